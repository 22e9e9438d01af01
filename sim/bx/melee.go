package bx

import "github.com/riposte-sim/riposte/sim"

func declare(*sim.Fight, []Fighter, Rules) {}
