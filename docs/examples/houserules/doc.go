// Package houserules is seven house rules, each in a file to copy and change.
//
// Give them to a system, as in bx.System(houserules.SecondWind), and each is a
// rule that commands turn on with --rule NAME=on. In a struct, put them in
// Rules.House.
package houserules
