package houserules_test

import "math"

// A blow is the chance of each damage from one attack, 0 for a miss included.
type blow [200]float64

// faces gives a blow that hits with some chance, for any of these damages alike.
func faces(hit float64, damages ...int) blow {
	b := blow{0: 1 - hit}
	for _, damage := range damages {
		b[damage] += hit / float64(len(damages))
	}
	return b
}

// upTo counts all damage above most as most.
func (b blow) upTo(most int) []float64 {
	for _, p := range b[most+1:] {
		b[most] += p
	}
	return b[:most+1]
}

// A standing is a fighter's hit points, and second winds left.
type standing struct{ hp, winds int }

// after lists what may come of breathing 0 or 1 times, all equally likely.
func (s standing) after(breaths, full int) (all []standing) {
	if breaths == 0 || s.winds == 0 {
		return []standing{s}
	}
	for face := 1; face <= 6; face++ {
		all = append(all, standing{hp: min(full, s.hp+face)})
	}
	return all
}

// bruteForce gives A's score in a B/X duel, and shares no code with the engine.
// Each pass looks one round further ahead from every state.
func bruteForce(fullA, fullB int, byA, byB blow, secondWind bool) float64 {
	winds := 0
	if secondWind {
		winds = 1
	}
	dealtByA, dealtByB := byA.upTo(fullB), byB.upTo(fullA)
	var states [][2]standing
	for a := range fullA * (winds + 1) {
		for b := range fullB * (winds + 1) {
			states = append(states, [2]standing{{1 + a%fullA, a / fullA}, {1 + b%fullB, b / fullB}})
		}
	}
	atStart, atBlows := map[[2]standing]float64{}, map[[2]standing]float64{}
	for change := 1.0; change > 1e-14; {
		change = 0
		for _, s := range states {
			score := 0.0
			for toB, p := range dealtByA {
				for toA, q := range dealtByB {
					a, b := standing{s[0].hp - toA, s[0].winds}, standing{s[1].hp - toB, s[1].winds}
					switch {
					case a.hp > 0 && b.hp > 0:
						score += p * q * atStart[[2]standing{a, b}]
					case a.hp > 0:
						score += p * q
					case b.hp <= 0: // either may be first, and a tie counts half
						score += p * q / 2
					}
				}
			}
			atBlows[s] = score
		}
		for _, s := range states {
			var payoff [2][2]float64
			for pair := range 4 {
				as, bs := s[0].after(pair/2, fullA), s[1].after(pair%2, fullB)
				for _, a := range as {
					for _, b := range bs {
						payoff[pair/2][pair%2] += atBlows[[2]standing{a, b}] / float64(len(as)*len(bs))
					}
				}
			}
			change = max(change, math.Abs(value(payoff)-atStart[s]))
			atStart[s] = value(payoff)
		}
	}
	return atStart[[2]standing{{fullA, winds}, {fullB, winds}}]
}

// value solves a game in which A picks the row and B the column.
func value(payoff [2][2]float64) float64 {
	a, b, c, d := payoff[0][0], payoff[0][1], payoff[1][0], payoff[1][1]
	if floor, ceiling := max(min(a, b), min(c, d)), min(max(a, c), max(b, d)); ceiling-floor < 1e-15 {
		return floor
	}
	return a - (a-b)*(a-c)/(a-b-c+d)
}
