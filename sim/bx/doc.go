// Package bx is Basic/Expert combat, with the two-weapon stances and optional
// rules of "Double Trouble" (Clerics Wear Ringmail, 2020).
//
// A [Duel] or a [Battle] is a plain struct that the engine runs. [System] reads
// the same structs from typed keys and from pasted stat lines.
package bx
