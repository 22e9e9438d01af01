package d20

import "fmt"

// A Size is the size category of a combatant or a weapon. The zero value is
// Medium for a combatant, and its wielder's size for a weapon.
type Size int

// The sizes.
const (
	Fine Size = iota + 1
	Diminutive
	Tiny
	Small
	Medium
	Large
	Huge
	Gargantuan
	Colossal
)

var (
	sizeNames = []string{"", "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"}
	sizeToHit = []int{Fine: 8, Diminutive: 4, Tiny: 2, Small: 1, Medium: 0, Large: -1, Huge: -2, Gargantuan: -4, Colossal: -8}
)

// String returns the size as it is typed, such as "large".
func (s Size) String() string {
	if s < Fine || s > Colossal {
		return fmt.Sprintf("Size(%d)", int(s))
	}
	return sizeNames[s]
}

// GoString returns the size as it is written in Go.
func (s Size) GoString() string { return goName(s.String()) }
