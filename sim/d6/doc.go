// Package d6 is fighting with a weapon in each hand, after the house rule "Two
// Weapon Fighting" for Star Wars D6, Revised & Expanded.
//
// Every roll is a pool of dice, which shrinks with each action, reaction, wound
// and stun. [Fighter.Pools] lists the pools of a round. A combatant has three
// wounds in place of hit points, and results count what is left of those.
package d6
