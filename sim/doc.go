// Package sim is what rules are written in.
//
// A rule is plain Go, cut into small steps that ask a [Table] for dice and
// change the state through it. The engine runs the same steps three ways: it
// rolls them, it replays them along every branch for exact odds, and it
// compiles those branches to tables.
//
// That works only for pure steps. Given the same state and the same answers, a
// step must do the same thing, so whatever one step leaves for another goes in
// a [Mark], never in a Go variable. The engine checks this, and names the step
// that breaks it.
package sim
