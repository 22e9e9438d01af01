package dice

// keepHighest returns the sum of the highest keep of count dice, each like d.
//
// It splits the throws by the face of the lowest die kept, and by how many dice
// are above that face. Those few are summed freely; of the rest, enough must
// show the face to fill the places, and none may pass it.
func (d *Distribution) keepHighest(count, keep int) *Distribution {
	ways := pascal(count)
	p := make([]float64, keep*(len(d.P)-1)+1)
	on, under := make([]float64, count+1), make([]float64, count+1)
	below := 0.0
	for face, chance := range d.P {
		fillPowers(on, chance)
		fillPowers(under, below)
		below += chance

		higher := d.P[face+1:]
		sums := []float64{1}
		for above := 0; above < keep && (above == 0 || len(higher) > 0); above++ {
			if above > 0 {
				sums = convolve(higher, sums, 1)
			}
			rest, filled := count-above, 0.0
			for n := keep - above; n <= rest; n++ {
				filled += float64(ways[rest][n] * on[n] * under[rest-n])
			}
			addScaled(p[keep*face+above:], sums, ways[count][above]*filled)
		}
	}
	return &Distribution{Min: keep * d.Min, P: p, Cut: float64(float64(count) * d.Cut)}
}

// keepWork is about how many multiplications keepHighest makes.
func keepWork(faces, count, keep int) int {
	if keep == 1 {
		return 4 * faces * count
	}
	return faces * (4*keep*count + keep*keep*faces + (keep-1)*(keep-2)*faces*faces/6)
}

// keepMiddle returns the sum of keep of count dice, each like d, that come next
// above the lowest skip.
//
// It deals the dice out to the faces from the lowest up, so that each die's rank
// is known as it is dealt. sums[n] is the distribution so far with n dealt.
func (d *Distribution) keepMiddle(count, skip, keep int) *Distribution {
	ways := pascal(count)
	keptAmong := func(dealt int) int { return min(max(dealt-skip, 0), keep) }
	sums := make([][]float64, count+1)
	for n := range sums {
		sums[n] = make([]float64, keptAmong(n)*(len(d.P)-1)+1)
	}
	sums[0][0] = 1
	on := make([]float64, count+1)
	for face, chance := range d.P {
		fillPowers(on, chance)
		for n := count - 1; n >= 0; n-- { // downward, so that no face is dealt twice
			for more := 1; n+more <= count; more++ {
				shift := face * (keptAmong(n+more) - keptAmong(n))
				addScaled(sums[n+more][shift:], sums[n], ways[count-n][more]*on[more])
			}
		}
	}
	return &Distribution{Min: keep * d.Min, P: sums[count], Cut: float64(float64(count) * d.Cut)}
}

// keepMiddleWork is at most how many multiplications keepMiddle makes.
func keepMiddleWork(faces, count, keep int) int {
	return faces * count * (count + 1) / 2 * keep * faces
}

// pascal returns the ways to choose k of n as [n][k], for n up to last.
func pascal(last int) [][]float64 {
	rows := [][]float64{{1}}
	for n := range last {
		rows = append(rows, convolve(rows[n], []float64{1, 1}, 1))
	}
	return rows
}

func fillPowers(powers []float64, base float64) {
	power := 1.0
	for i := range powers {
		powers[i] = power
		power *= base
	}
}
