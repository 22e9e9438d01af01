package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/riposte-sim/riposte/engine/internal/best"
	"github.com/riposte-sim/riposte/engine/internal/branch"
	"github.com/riposte-sim/riposte/engine/internal/chain"
	"github.com/riposte-sim/riposte/engine/internal/exact"
	"github.com/riposte-sim/riposte/engine/internal/lanes"
	"github.com/riposte-sim/riposte/engine/internal/memory"
	"github.com/riposte-sim/riposte/engine/internal/roll"
	"github.com/riposte-sim/riposte/engine/internal/state"
	"github.com/riposte-sim/riposte/engine/internal/stream"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// A model is a declared fight, and what has been worked out about it so far.
type model struct {
	rules       *state.Rules
	fingerprint uint64
	settings    Settings

	enumerated bool
	tooLarge   error // why there is neither a duel nor a graph
	duel       *chain.Duel
	graph      *chain.Graph
	play       *best.Play // if there are choices
	chosen     *chosen
	earlier    *model     // the fight before this one in a row
	rounds     roundsPlay // in place of play, for a job with Over
}

// chosen is a matchup that several jobs have, so that they solve its choices once.
type chosen struct {
	sim.Matchup
	totals bool // keep the members' totals, whichever job solves the choices
	once   sync.Once
	play   *best.Play
	err    error
	row    rowWork
}

// doOnce does work that several jobs share. One that waits for another must hold
// no memory that the other may need.
func doOnce(ctx context.Context, once *sync.Once, work func()) {
	memory.Yield(ctx)
	once.Do(work)
}

// declare asks a matchup for its fight, and tries its steps.
func declare(matchup sim.Matchup, s Settings) (m *model, err error) {
	defer func() {
		if recovered := recover(); recovered != nil {
			err = fmt.Errorf("%w: declaring the fight panicked: %v", ErrRule, recovered)
		}
	}()
	shared, ok := matchup.(*chosen)
	if !ok {
		shared = &chosen{Matchup: matchup}
	}
	if shared.Matchup == nil {
		return nil, refuse("there is no matchup to run")
	}
	fight, err := matchup.Fight()
	if err != nil {
		return nil, marked{err, ErrInput}
	}
	plan, err := fight.Plan()
	if err != nil {
		return nil, marked{err, ErrInput}
	}
	m = &model{rules: state.NewRules(plan), settings: s, chosen: shared}
	if m.fingerprint, err = roll.Probe(m.rules); err == nil && m.rules.Follows() {
		return m, m.declareEarlier()
	}
	return m, blame(err)
}

func (m *model) members() []Member {
	members := make([]Member, len(m.rules.Members))
	for i, member := range m.rules.Members {
		members[i] = Member{Side: member.Side, Name: member.Name}
	}
	return members
}

// key names the random streams of this fight, so that no two fights of a batch
// share their luck, and none depends on its place there.
func (m *model) key(way Way) uint64 {
	return stream.Mix(stream.Mix(stream.Mix(0, m.settings.Seed), m.fingerprint), uint64(way[0]))
}

func (m *model) game() *best.Game {
	return &best.Game{Rules: m.rules, MaxRounds: m.settings.maxRounds()}
}

// choose solves the fight's choices, if it has any. No way can run without that.
func (m *model) choose(ctx context.Context) error {
	if m.earlier != nil {
		if err := m.earlier.choose(ctx); err != nil {
			return err
		}
	}
	if len(m.rules.Choices) == 0 {
		return nil
	}
	if m.rounds.over > 0 {
		if err := m.rounds.solve(ctx, m.rules); err != nil {
			return m.cannotChoose(err)
		}
		return nil
	}
	c := m.chosen
	doOnce(ctx, &c.once, func() {
		c.err = m.findArrivals(ctx)
		if large, ok := errors.AsType[chain.TooLarge](c.err); ok {
			c.err = "it needs the fights before it solved, where " + large
		} else if c.err == nil {
			c.play, c.err = m.game().Solve(ctx, best.Habit{})
		}
	})
	if c.err != nil {
		return m.cannotChoose(c.err)
	}
	m.enumerated, m.play, m.graph = true, c.play, c.play.Graph
	return nil
}

func (m *model) cannotChoose(err error) error {
	reason, err := overBudget(err)
	if err != nil {
		return blame(err)
	}
	c := m.rules.Choices[0]
	way := "write one option into the rule"
	if c.Instead != nil {
		way = "give " + phrase.Or(c.Instead)
	}
	return fmt.Errorf("best play for the %s of %s is %w: %s; or %s", c.Name, m.rules.Members[c.Chooser].Name, ErrTooLarge, reason, way)
}

func (m *model) policy() *state.Policy {
	if m.play == nil {
		return m.rounds.policy
	}
	return m.play.Policy()
}

func (m *model) diceWay() roll.Game {
	game := roll.Game{Rules: m.rules, Policy: m.policy(), Key: m.key(ByDice), MaxRounds: m.settings.maxRounds()}
	if m.earlier != nil {
		game.Earlier = new(m.earlier.diceWay())
	}
	return game
}

// enumerate finds the fight's branches, in the smallest form that holds them.
func (m *model) enumerate(ctx context.Context) error {
	if m.enumerated {
		return m.tooLarge
	}
	m.enumerated = true
	if m.rules.Watch.Mark == 0 { // only whole states have rewards
		if m.duel = branch.Duel(ctx, m.rules); m.duel != nil {
			return nil
		}
	}
	if m.rules.Row != nil {
		m.graph, m.tooLarge = m.rowGraph(ctx)
		return m.tooLarge
	}
	whole, err := branch.EnumerateWithin(ctx, m.rules, m.settings.MaxStates)
	if m.tooLarge = blame(err); err == nil {
		m.graph = &whole.Graph
	}
	return m.tooLarge
}

func (m *model) solve(ctx context.Context) (*exact.Solution, error) {
	switch err := m.enumerate(ctx); {
	case err != nil:
		return nil, err
	case m.play != nil:
		return m.play.Solution, nil
	case m.duel != nil:
		return exact.Duel(ctx, m.duel, m.settings.maxRounds())
	case m.rules.Row != nil:
		_, solution, err := m.solveRow(ctx)
		return solution, err
	}
	return exact.Graph(ctx, m.graph, m.settings.maxRounds(), nil)
}

func (m *model) compile(ctx context.Context) (*lanes.Program, error) {
	if err := m.enumerate(ctx); err != nil {
		return nil, err
	}
	if m.duel == nil {
		return lanes.FromGraph(m.graph, m.settings.maxRounds()), nil
	}
	race, err := m.duel.DamageRace(ctx)
	if err != nil {
		return nil, err
	}
	return lanes.FromDamageRace(race, m.settings.maxRounds()), nil
}

// branchPrint hashes the enumerated branches, if any. It tells apart rules that
// differ only in what the fingerprint's few fights did not meet.
func (m *model) branchPrint() (hash uint64) {
	graph := m.graph
	if m.duel != nil {
		graph = &m.duel.Graph
		for _, blow := range m.duel.Blows {
			hash = stream.Mix(hash, uint64(blow.Damage[0])<<32|uint64(blow.Damage[1]))
		}
	}
	for e := 0; graph != nil && e < len(graph.To); e++ {
		hash = stream.Mix(hash, uint64(graph.To[e])<<32|uint64(math.Float32bits(float32(graph.P[e]))))
	}
	return hash
}
