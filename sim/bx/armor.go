package bx

import "fmt"

// Armor is an armour class, counted in steps better than clothing so that the
// zero value is no armour. Write a printed one with [AC] or [AAC].
type Armor int

// The armours.
const (
	Clothing Armor = 0 // AC 9
	Leather  Armor = 2 // AC 7
	Mail     Armor = 4 // AC 5
	Plate    Armor = 6 // AC 3
)

// The two scales of armour class.
const (
	unarmored = 9  // descending
	bothACs   = 19 // what a descending class and its ascending twin add up to
)

// AC gives the armour of a descending armour class.
func AC(class int) Armor { return Armor(unarmored - class) }

// AAC gives the armour of an ascending armour class.
func AAC(class int) Armor { return AC(bothACs - class) }

// AC gives the descending armour class.
func (a Armor) AC() int { return unarmored - int(a) }

func (a Armor) aac() int { return bothACs - a.AC() }

// GoString gives the armour as it is written in Go.
func (a Armor) GoString() string {
	if name, ok := map[Armor]string{Clothing: "Clothing", Leather: "Leather", Mail: "Mail", Plate: "Plate"}[a]; ok {
		return "bx." + name
	}
	return fmt.Sprintf("bx.AC(%d)", a.AC())
}
