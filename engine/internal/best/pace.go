package best

import (
	"math"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/chain"
)

// endsWithin reports whether the fight is all but certain to end within so many
// rounds, however both sides choose. It is a quick bound, and may say no wrongly.
//
// A fight passes through at most depth loops, and in each round leaves its loop
// with a chance of at least leave. Hoeffding's inequality bounds the chance that
// it does so too seldom.
func (s *solver) endsWithin(rounds int) bool {
	loopOf, depths := make([]int32, len(s.Kinds)), make([]int32, len(s.loops))
	stays := make([]float64, len(s.Kinds)) // the most chance of beginning the next round in the same loop
	leave := 1.0
	for i, loop := range s.loops {
		for _, n := range loop {
			loopOf[n] = int32(i)
		}
		for _, n := range loop {
			for e := s.First[n]; e < s.First[n+1]; e++ {
				to := s.To[e]
				if loopOf[to] != int32(i) {
					depths[i] = max(depths[i], depths[loopOf[to]])
					continue
				}
				stay := stays[to]
				if s.Kinds[to] == chain.Start {
					stay = 1
				}
				if s.forkOf[n] >= 0 {
					stays[n] = max(stays[n], stay)
				} else {
					stays[n] += float64(s.P[e] * stay)
				}
			}
			if s.Kinds[n] == chain.Start {
				leave = min(leave, 1-stays[n])
			}
		}
		if s.Kinds[loop[len(loop)-1]] == chain.Start {
			depths[i]++
		}
	}
	spare := float64(float64(rounds)*leave) - float64(slices.Max(depths))
	return spare > 0 && 2*spare*spare/float64(rounds) > -math.Log(negligible/100)
}
