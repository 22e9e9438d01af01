package dice

// Single returns the sides of e and the number added, if e is one plain die.
// Otherwise sides is 0. It lets a caller roll the commonest dice by itself.
func (e Expr) Single() (sides, plus int) {
	if e.n == nil || e.n.count != 1 {
		return 0, 0
	}
	return e.n.sides, e.n.plus
}
