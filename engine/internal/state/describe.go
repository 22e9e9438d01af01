package state

import (
	"fmt"
	"strings"

	"github.com/riposte-sim/riposte/sim"
)

// Describe puts in words what a key holds besides hit points.
func (s *State) Describe(l Layout) string {
	var parts []string
	if l.Clock {
		parts = append(parts, fmt.Sprint("round ", s.Round))
	}
	if s.Pending() {
		if place := s.Places[sim.Step(s.Next().Step()+1)]; place != "" {
			parts = append(parts, place)
		}
	}
	for who, m := range s.Members {
		if l.Full && m.HP.Min() < m.HP.Max() {
			parts = append(parts, fmt.Sprint(m.Name, " began at ", s.full[who]))
		}
		switch s.hp[who] {
		case hpOf(sim.Fled):
			parts = append(parts, m.Name+" fled")
		case hpOf(sim.Dead):
			parts = append(parts, m.Name+" dead")
		}
	}
	for i, value := range s.marks {
		text := s.Marks[i].Name
		if names := s.ValueNames[sim.Mark(i+1)]; uint(value) < uint(len(names)) {
			text = names[value]
		} else if value == 0 {
			continue
		} else if value != 1 {
			text = fmt.Sprint(text, " ", value)
		}
		if text == "" {
			continue
		}
		if owner := s.Marks[i].Owner; owner != sim.Nobody {
			text = s.Members[owner].Name + " " + text
		}
		parts = append(parts, text)
	}
	if first := s.order[0]; first != 0 {
		parts = append(parts, s.Members[first-1].Name+" acts first")
	}
	return strings.Join(parts, ", ")
}
