// Package branch enumerates a fight: it replays each step along every one of its
// branches, and merges the states that they lead to.
package branch

import (
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
)

// negligible is the chance below which a branch is cut. It ends the loops that
// rules may have, such as rolling again on a tie.
const negligible = 1e-18

// A question is what a step asked at a fork. A replay must ask the same.
type question struct {
	odds *odds
	n, m int
}

// A fork is a question with several answers, one of which is being followed.
type fork struct {
	question
	many   []float64  // the weight of each answer; if nil, two has them
	two    [2]float64 // no, yes
	scale  float64    // turns a weight into the chance of the whole path
	answer int
	p      float64 // of the path with this answer
}

// A script steers a step down each of its paths in turn, depth first.
type script struct {
	path []fork
	at   int // how many forks this replay has passed
	cut  float64

	// A script with dice follows one path at random. Width is then the product
	// of the numbers of answers on the way.
	random *stream.Stream
	width  float64
}

// abandoned is the panic that leaves a path whose every answer is negligible.
type abandoned struct{}

// replay returns the recorded answer, if this replay has not yet passed the end
// of the path.
func (s *script) replay(q question) (answer int, ok bool) {
	if s.at == len(s.path) {
		return 0, false
	}
	f := &s.path[s.at]
	if f.question != q {
		state.Complain(state.Impure)
	}
	s.at++
	return f.answer, true
}

// chance returns that of the path so far.
func (s *script) chance() float64 {
	if s.at == 0 {
		return 1
	}
	return s.path[s.at-1].p
}

// extend adds a fork whose weights sum to total, and gives its first answer.
func (s *script) extend(f fork, total float64) int {
	f.scale, f.answer = s.chance()/total, -1
	if s.random != nil {
		s.draw(&f, total)
	} else if !s.advance(&f) {
		panic(abandoned{})
	}
	s.path = append(s.path, f)
	s.at++
	return f.answer
}

// either forks two ways.
func (s *script) either(q question, no, yes float64) bool {
	return s.extend(fork{question: q, two: [2]float64{no, yes}}, no+yes) == 1
}

// among forks by a list of weights, which must outlive the enumeration.
func (s *script) among(q question, weights []float64) int {
	if answer, ok := s.replay(q); ok {
		return answer
	}
	return s.extend(fork{question: q, many: weights}, sum(weights))
}

func (f *fork) weights() []float64 {
	if f.many == nil {
		return f.two[:]
	}
	return f.many
}

// draw answers a fork at random.
func (s *script) draw(f *fork, total float64) {
	u, answers := float64(s.random.Float64()*total), 0.0
	for answer, weight := range f.weights() {
		if weight <= 0 {
			continue
		}
		if answers++; u >= 0 {
			f.answer, u = answer, u-weight
		}
	}
	// Few states of a graph roll hit points, though every fight of a sample does.
	if f.m != hpQuestion {
		s.width *= answers
	}
}

func (s *script) advance(f *fork) bool {
	weights := f.weights()
	for f.answer++; f.answer < len(weights); f.answer++ {
		if f.p = float64(f.scale * weights[f.answer]); f.p >= negligible {
			return true
		}
		s.cut += f.p
	}
	return false
}

// next moves to the next path, and says whether there is one.
func (s *script) next() bool {
	for len(s.path) > 0 {
		if s.advance(&s.path[len(s.path)-1]) {
			return true
		}
		s.path = s.path[:len(s.path)-1]
	}
	return false
}

func sum(list []float64) float64 {
	var total float64
	for _, x := range list {
		total += x
	}
	return total
}
