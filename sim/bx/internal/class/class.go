// Package class has the attack and saving throw tables of the B/X classes.
package class

import "fmt"

// Saves are the rolls that save against death, wands, paralysis, breath and spells.
type Saves [5]int

// String returns the saves as the key takes them.
func (s Saves) String() string { return fmt.Sprintf("%d/%d/%d/%d/%d", s[0], s[1], s[2], s[3], s[4]) }

// A Class improves once in so many levels, up to the end of its tables.
type Class struct {
	step   int
	thac0s []int
	saves  []Saves
}

// The classes. A halfling has a dwarf's tables.
var (
	Fighter = Class{3, []int{19, 17, 14, 12, 10}, []Saves{
		{12, 13, 14, 15, 16}, {10, 11, 12, 13, 14}, {8, 9, 10, 10, 12}, {6, 7, 8, 8, 10}, {4, 5, 6, 5, 8},
	}}
	Cleric = Class{4, []int{19, 17, 14, 12}, []Saves{
		{11, 12, 14, 16, 15}, {9, 10, 12, 14, 12}, {6, 7, 9, 11, 9}, {3, 5, 7, 8, 7},
	}}
	Thief = Class{4, []int{19, 17, 14, 12}, []Saves{
		{13, 14, 13, 16, 15}, {12, 13, 11, 14, 13}, {10, 11, 9, 12, 10}, {8, 9, 7, 10, 8},
	}}
	MagicUser = Class{5, []int{19, 17, 14}, []Saves{
		{13, 14, 13, 16, 15}, {11, 12, 11, 14, 12}, {8, 9, 8, 11, 8},
	}}
	Dwarf = Class{3, []int{19, 17, 14, 12}, []Saves{
		{8, 9, 10, 13, 12}, {6, 7, 8, 10, 10}, {4, 5, 6, 7, 8}, {2, 3, 4, 4, 6},
	}}
	Elf = Class{3, []int{19, 17, 14, 12}, []Saves{
		{12, 13, 13, 15, 15}, {10, 11, 11, 13, 12}, {8, 9, 9, 10, 10}, {6, 7, 8, 8, 8},
	}}
	NormalHuman = Class{1, []int{20}, []Saves{{14, 15, 16, 17, 18}}}
)

// THAC0 returns the roll that hits armour class 0 at a level.
func (c *Class) THAC0(level int) int { return c.thac0s[c.tier(level)] }

// Saves returns the saving throws at a level.
func (c *Class) Saves(level int) Saves { return c.saves[c.tier(level)] }

func (c *Class) tier(level int) int { return min(max(0, level-1)/c.step, len(c.saves)-1) }
