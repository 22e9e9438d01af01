package scenarios

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// An effort is how hard a matchup is simulated, when the caller leaves that open.
type effort int

const (
	solveOnly effort = iota // unless it is too large
	sampled                 // as one of many cases
	inFull
)

// How many are simulated by default. A first round in full is enough to show a
// mistake of 1 on a d20; whole fights in full are left to the engine.
const (
	sampledTrials    = 10_000
	firstRoundTrials = 40_000
)

// A task is one matchup that studies need, shared by all that need it.
type task struct {
	matchup sim.Matchup
	name    string // see engine.Job.Name
	span
	byDice bool
	mark   engine.MarkName
	effort effort
	curves bool
	result engine.Result
}

// A span is how much of a fight is played, as in [engine.Job]. The zero value is all of it.
type span struct {
	firstRound bool
	over       int
	forHits    bool
}

// A taskKey is equal for readings that can share a task.
type taskKey struct {
	system *keys.System
	name   string
	text   string
	span
	byDice bool
	mark   engine.MarkName
	own    *reading // for a matchup that no system can write
}

// A batch is all the work of a run. It is fixed before any of it is done, so
// that it can be sharded and resumed.
type batch struct {
	tasks []*task
	byKey map[taskKey]*task
}

func keyOf(system *keys.System, r *reading) taskKey {
	matchup, byDice := unmarked(r.matchup)
	key := taskKey{span: span{r.metric.firstRound, r.over, r.metric == hitOverMetric}, byDice: byDice, mark: r.metric.mark}
	if d, ok := matchup.(keys.Duel); ok && d.System() != nil {
		key.system, key.text = d.System(), d.String()
		return key
	}
	if system != nil {
		if d, err := system.From(matchup); err == nil {
			key.system, key.name, key.text = system, d.String(), string(appendFields([]byte(d.String()), reflect.ValueOf(matchup)))
			return key
		}
	}
	key.own = r
	return key
}

// appendFields adds what a duel's text may leave out: fields that have no key, and
// which house rule it is, of several with one name. The duel's task keeps it
// alive, so an address cannot come to mean something else.
func appendFields(text []byte, v reflect.Value) []byte {
	if v.CanInterface() && v.Type() == reflect.TypeFor[dice.Expr]() {
		return append(append(text, ' '), v.Interface().(dice.Expr).String()...)
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			text = appendFields(text, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		text = strconv.AppendInt(append(text, '['), int64(v.Len()), 10)
		for i := range v.Len() {
			text = appendFields(text, v.Index(i))
		}
	case reflect.Pointer:
		// What a system hides behind a pointer, its text has to say.
		if v.CanInterface() && !v.IsNil() {
			return appendFields(append(text, '&'), v.Elem())
		}
		text = append(text, '*')
	case reflect.Func:
		if v.CanAddr() {
			text = fmt.Appendf(text, " %x", v.UnsafeAddr())
		}
	default:
		text = fmt.Appendf(text, " %#v", v)
	}
	return text
}

// add returns the task for a reading, with at least this effort.
func (b *batch) add(system *keys.System, r *reading, e effort) *task {
	key := keyOf(system, r)
	t := b.byKey[key]
	if t == nil {
		t = &task{name: key.name, span: key.span, mark: key.mark}
		t.matchup, t.byDice = unmarked(r.matchup)
		b.byKey[key] = t
		b.tasks = append(b.tasks, t)
	}
	t.effort = max(t.effort, e)
	return t
}

// jobs returns a task's work. A verdict rests on the exact value wherever there is
// one, so the caller's method says only how to simulate beside it.
func (t *task) jobs(s engine.Settings) []engine.Job {
	job := engine.Job{Matchup: t.matchup, Settings: s, FirstRound: t.firstRound, Over: t.over, ForHits: t.forHits, Brief: !t.curves, Mark: t.mark, Name: t.name}
	whole := t.span == span{}
	if !whole {
		job.Within = 0
	}
	if job.Fights == 0 && job.Within == 0 {
		switch {
		case t.effort == sampled:
			job.Fights = sampledTrials
		case !whole:
			job.Fights = firstRoundTrials
		}
	}
	switch {
	case t.byDice:
		job.Method = engine.Dice
	case s.Method == engine.Exact || t.effort == solveOnly:
		job.Method = engine.Either
	case s.Method == engine.Dice:
		solve := job
		solve.Method = engine.Exact
		return []engine.Job{job, solve}
	default:
		job.Method = engine.Auto
	}
	return []engine.Job{job}
}

// run does the work, and leaves each task its result.
func (b *batch) run(ctx context.Context, o engine.Options) error {
	var jobs []engine.Job
	var owners []*task
	for _, t := range b.tasks {
		for _, job := range t.jobs(o.Settings) {
			jobs, owners = append(jobs, job), append(owners, t)
		}
	}
	results, err := engine.RunAll(ctx, jobs, o)
	if err != nil {
		return err
	}
	for i, r := range results {
		if i > 0 && owners[i] == owners[i-1] {
			owners[i].addSolution(r)
		} else {
			owners[i].result = r
		}
	}
	return nil
}

// addSolution sets the exact values, if there are any, beside the simulated ones.
func (t *task) addSolution(r engine.Result) {
	switch {
	case t.result.Err != nil || errors.Is(r.Err, engine.ErrTooLarge):
	case r.Err != nil:
		t.result.Err = r.Err
	case t.firstRound:
		t.result.FirstRound.Exact = r.FirstRound.Exact
	case t.over > 0:
		t.result.FirstRounds.Exact = r.FirstRounds.Exact
	default:
		t.result.Exact = r.Exact
		if r.Totals != nil {
			t.result.Totals.Exact = r.Totals.Exact
		}
	}
}

// count adds the task's work to a study's.
func (t *task) count(c *Counts) {
	r := t.result
	if r.Exact != nil || r.FirstRound != nil && r.FirstRound.Exact != nil || r.FirstRounds != nil && r.FirstRounds.Exact != nil {
		c.Solved++
	}
	if r.Simulated != nil {
		c.Fights += r.Simulated.Fights
		c.Rounds += r.Simulated.Rounds
	}
	if r.FirstRound != nil {
		c.Rounds += r.FirstRound.Fights
	}
	if r.FirstRounds != nil {
		c.Rounds += r.FirstRounds.Fights * int64(t.over)
	}
}
