package bx

// OffHandDamage says whether a striker's exact hit deals the off-hand weapon's
// damage. A hit is exact when the natural roll is just what was needed.
type OffHandDamage int

// The readings of off-hand damage.
const (
	OffHandOff    OffHandDamage = iota
	OffHandOn                   // unless the hit needed a 20
	OffHandStrict               // even then
)

// GoString returns the rule as it is written in Go.
func (o OffHandDamage) GoString() string {
	return constant(o, "OffHandDamage", "OffHandOff", "OffHandOn", "OffHandStrict")
}

// applies reports whether a striker's hit was made with the off-hand weapon.
func (o OffHandDamage) applies(hit swing) bool {
	return (o == OffHandStrict || o == OffHandOn && hit.need != alwaysHits) && hit.exact()
}
