// Package fifth is weapon combat in the fifth edition, typed as 5e. It follows the
// System Reference Documents 5.1 and 5.2 (Wizards of the Coast, CC BY 4.0).
// Everyone is in reach, and there are no reactions.
//
// A [Duel] or a [Battle] is a plain struct that the engine runs. [System] reads
// the same structs from text. Each rule is a file, on the hooks of a house rule.
package fifth
