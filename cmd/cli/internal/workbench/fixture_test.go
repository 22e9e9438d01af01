package workbench

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// forever is how long a test waits for what must happen.
const forever = 2 * time.Minute

// A boxer belongs to a system that the page has never heard of.
type boxer struct {
	Name   string
	HP     dice.Expr
	Aim    int
	Lucky  bool
	Gloves int
}

type ring struct{ Slippery bool }

// In a bout A and then B punch for one hit point, with a chance of Aim in 6.
type bout struct {
	A, B  boxer
	Rules ring
}

var boxing = keys.Spec[boxer, ring]{
	Name: "boxing", Title: "Boxing",
	Example: [2]string{"name=Al hp=1 aim=3", "name=Bo hp=1 aim=3"},
	Keys: []keys.Key[boxer]{
		keys.Name(func(b *boxer) *string { return &b.Name }),
		keys.Dice("hp", "punches to fall", func(b *boxer) *dice.Expr { return &b.HP }).Required(),
		keys.Number("aim", "chances in 6 to land a punch", 1, 6, func(b *boxer) *int { return &b.Aim }).Required(),
		keys.Flag("lucky", "aim better by 1", func(b *boxer) *bool { return &b.Lucky }),
		keys.Word("gloves", "heavy ones spoil the aim by 1", func(b *boxer) *int { return &b.Gloves }, "light", "heavy"),
	},
	Rules: []keys.Key[ring]{keys.Switch("slippery", "all aim worse by 1", func(r *ring) *bool { return &r.Slippery })},
	Duel:  bout{},
	HP:    func(b boxer) dice.Expr { return b.HP },
}

func (b bout) Fight() (*sim.Fight, error) {
	return boxing.Fight([]boxer{b.A}, []boxer{b.B}, b.Rules, declareBout)
}

func declareBout(f *sim.Fight, boxers []boxer, rules ring, _ *sim.House[boxer]) error {
	for i, boxer := range boxers {
		me, need, die := sim.Who(i), 7-boxer.Aim+boxer.Gloves, dice.D(1, 6)
		if boxer.Lucky {
			need--
		}
		if rules.Slippery {
			need++
		}
		f.EachRound(f.Action(me, "punches", func(t sim.Table) {
			if t.Roll("to hit", die).AtLeast(need) {
				t.Hurt(t.Target(me, sim.First), 1)
			}
		}))
	}
	return nil
}

// boutOdds is A's chance in a bout of one punch.
func boutOdds(aimA, aimB int) float64 {
	p, q := float64(aimA)/6, float64(aimB)/6
	return p / (1 - (1-p)*(1-q))
}

var (
	deadly = sim.HouseRule[bx.Fighter]{
		Name: "deadly", About: "any hit kills",
		Hooks: func(*sim.Fight, sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
			return sim.Hooks[bx.Fighter]{Struck: func(sim.Table, sim.Combatant[bx.Fighter], int) int { return 100 }}
		},
	}
	broken = sim.HouseRule[bx.Fighter]{
		Name: "broken", About: "has a mistake",
		Hooks: func(*sim.Fight, sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] { panic("oops") },
	}
	// dawdle makes work last without keeping a core busy.
	dawdle = sim.HouseRule[bx.Fighter]{
		Name: "dawdle", About: "changes nothing, slowly",
		Hooks: func(*sim.Fight, sim.Combatant[bx.Fighter]) sim.Hooks[bx.Fighter] {
			time.Sleep(50 * time.Millisecond)
			return sim.Hooks[bx.Fighter]{}
		},
	}
	linger = sim.HouseRule[bx.Fighter]{Name: "linger", About: "doubles the time of dawdle", Hooks: dawdle.Hooks}
)

// longSweep takes two minutes.
const longSweep = "view=sweep&system=bx&a.hp=1&b.hp=1&rule.dawdle=on&vary=a.hit=1..50&vary=b.hit=1..50"

func testConfig() Config {
	system := boxing.System()
	sharp := bout{A: boxer{HP: dice.Number(1), Aim: 5}, B: boxer{HP: dice.Number(1), Aim: 3}}
	return Config{
		Program: "mygame",
		Systems: []*keys.System{bx.System(deadly, broken, dawdle, linger), system, d6.System()},
		Studies: []scenarios.Study{{
			Name: "aim", Title: "What aim is worth", System: system,
			Duels:  []scenarios.NamedDuel{{Name: "solved", Matchup: sharp}, {Name: "rolled", Matchup: scenarios.ByDice(sharp)}},
			Claims: []scenarios.Claim{{Says: "Aim wins", Measure: scenarios.Score(sharp), Want: scenarios.Above(0.9)}},
		}},
		Hosts: []string{"bench.test"},
	}
}

// A fixture is a workbench that serves on loopback until its test ends.
type fixture struct {
	*Server
	url string
}

func start(t *testing.T, adjust ...func(*Server)) fixture {
	t.Helper()
	s, err := New(testConfig())
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range adjust {
		change(s)
	}
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- s.Serve(t.Context(), l) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return fixture{s, "http://" + l.Addr().String()}
}

func (f fixture) post(ctx context.Context, query string) (*http.Response, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, f.url+"/api/answer", strings.NewReader(query))
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(r)
}

// A reply is all the events of one request.
type reply struct {
	event
	percents []int
}

func readReply(body io.Reader) (r reply, err error) {
	for events := json.NewDecoder(body); ; {
		r.Percent = 0
		if err := events.Decode(&r.event); errors.Is(err, io.EOF) {
			return r, nil
		} else if err != nil {
			return r, err
		}
		if r.Percent != 0 {
			r.percents = append(r.percents, r.Percent)
		}
	}
}

func (f fixture) ask(t *testing.T, query string) reply {
	t.Helper()
	response, err := f.post(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	r, err := readReply(response.Body)
	if err != nil {
		t.Fatalf("%s: status %d: %v", query, response.StatusCode, err)
	}
	return r
}

func (f fixture) answer(t *testing.T, query string) *answer {
	t.Helper()
	r := f.ask(t, query)
	if r.Answer == nil {
		t.Fatalf("%s: no answer: %+v", query, r.Fault)
	}
	return r.Answer
}

// awaitIdle fails unless all work stops, long before a long sweep could have ended.
func (f fixture) awaitIdle(t *testing.T) {
	t.Helper()
	stacks := make([]byte, 1<<20)
	for deadline := time.Now().Add(forever / 4); ; time.Sleep(20 * time.Millisecond) {
		running := string(stacks[:runtime.Stack(stacks, true)])
		if len(f.atWork) == 0 && !strings.Contains(running, "riposte/engine.") {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%d requests are still at work:\n%s", len(f.atWork), running)
		}
	}
}
