// Package d20 is fighting with any number of weapons, after "Two-Weapon &
// Multi-Weapon Fighting" on the FullPlate wiki. The d20 3.5 rules, with the
// weapon sizes of 3.0, stand in for that game's own core.
//
// Initiative is rolled once. In that order each combatant makes a full attack
// in every round: its base attacks, and one bonus attack for each off-hand
// weapon, which costs all of them a penalty. [Fighter.Attacks] lists them.
package d20
