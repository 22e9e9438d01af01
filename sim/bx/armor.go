package bx

import "fmt"

// Armor is an armour class. The zero value is no armour. Write a printed class
// with [AC] or [AAC]: a bare number could mean either, and is refused.
type Armor int

// point is one point better than clothing. No class that is written as a bare
// number is a multiple of it, but for 0.
const point Armor = 1000

// The armours.
const (
	Clothing Armor = 0         // AC 9
	Leather        = 2 * point // AC 7
	Mail           = 4 * point // AC 5
	Plate          = 6 * point // AC 3
)

// The two scales of armour class.
const (
	unarmored = 9  // descending
	bothACs   = 19 // what a descending class and its ascending twin add up to
)

// AC returns the armour of a descending armour class.
func AC(class int) Armor { return Armor(unarmored-min(max(class, -1e6), 1e6)) * point }

// AAC returns the armour of an ascending armour class.
func AAC(class int) Armor { return AC(bothACs - class) }

// AC returns the descending armour class.
func (a Armor) AC() int { return unarmored - int(a/point) }

func (a Armor) aac() int { return bothACs - a.AC() }

// GoString returns the armour as it is written in Go.
func (a Armor) GoString() string {
	if name, ok := map[Armor]string{Clothing: "Clothing", Leather: "Leather", Mail: "Mail", Plate: "Plate"}[a]; ok {
		return "bx." + name
	}
	return fmt.Sprintf("bx.AC(%d)", a.AC())
}
