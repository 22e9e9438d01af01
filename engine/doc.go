// Package engine runs a fight three ways: it rolls every die, it solves the fight
// exactly, and it compiles the fight to tables that run in vector lanes. It
// knows no rule system, only the steps of package sim.
//
// One seed gives the same result on any number of workers, on any kernel, and
// however the work is sharded or resumed.
package engine
