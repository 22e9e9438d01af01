package dice

import "strings"

// A pick rolls two or more sums, and takes the highest or the lowest.
type pick struct {
	options []sum
	lowest  bool
}

func (p pick) better(a, b int) int {
	if p.lowest {
		return min(a, b)
	}
	return max(a, b)
}

func (p pick) String() string { return p.write(sum.String) }

func (p pick) write(show func(sum) string) string {
	shown := make([]string, len(p.options))
	for i, option := range p.options {
		shown[i] = show(option)
	}
	if p.lowest {
		return "worst(" + strings.Join(shown, ",") + ")"
	}
	return "best(" + strings.Join(shown, ",") + ")"
}

func (p pick) measure() (size, error) {
	whole := size{parts: 1}
	for i, option := range p.options {
		part, err := option.measure()
		if err != nil {
			return size{}, err
		}
		if i == 0 {
			whole.min, whole.max = part.min, part.max
		}
		whole.include(part)
		whole.work += 4 * (whole.span() + part.span())
		whole.min, whole.max = p.better(whole.min, part.min), p.better(whole.max, part.max)
	}
	return whole, whole.check()
}

func (p pick) distribution() *Distribution {
	d := p.options[0].distribution()
	for _, option := range p.options[1:] {
		if p.lowest {
			d = d.negate().higher(option.distribution().negate()).negate()
		} else {
			d = d.higher(option.distribution())
		}
	}
	return d
}

func (p pick) roll(src Source) int {
	total := p.options[0].roll(src)
	for _, option := range p.options[1:] {
		total = p.better(total, option.roll(src))
	}
	return total
}

func (p pick) tell(src Source) (int, string) {
	total, first := 0, true
	shown := p.write(func(option sum) string {
		value, faces := option.tell(src)
		if first {
			total, first = value, false
		}
		total = p.better(total, value)
		return faces
	})
	return total, shown
}
