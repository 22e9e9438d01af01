package cli_test

import (
	"encoding/json"
	"errors"
	"math"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/riposte-sim/riposte/cmd/cli"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/d6twoweapon"
	"github.com/riposte-sim/riposte/scenarios/doubletrouble"
	"github.com/riposte-sim/riposte/scenarios/fifthweapons"
	"github.com/riposte-sim/riposte/scenarios/multiweapon"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/fifth"
	"github.com/riposte-sim/riposte/sim/keys"
)

// TestMain puts programs on the PATH. Only the last has the built-in studies, so
// that run is quick. The two games differ only in what a house rule does.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"riposte":  riposte().Main,
		"mygame":   houseGame(1).Main,
		"mygame-2": houseGame(2).Main,
		"riposte-as-released": func() {
			app := riposte()
			app.Studies = func() []scenarios.Study {
				return []scenarios.Study{doubletrouble.Study(), multiweapon.Study(), d6twoweapon.Study(), fifthweapons.Study()}
			}
			app.Main()
		},
	})
}

func riposte() cli.App {
	return cli.App{
		Systems: []*keys.System{bx.System(), d20.System(), d6.System(), fifth.System()},
		Studies: func() []scenarios.Study {
			return []scenarios.Study{shieldStudy("shields", scenarios.Above(0.5))}
		},
	}
}

func shieldStudy(name string, want scenarios.Want) scenarios.Study {
	plain := bx.Fighter{HP: dice.Number(6)}
	guard := bx.Fighter{HP: dice.Number(6), Shield: true}
	duel := bx.Duel{A: guard, B: plain}
	return scenarios.Study{
		Name: name, Title: "What a shield is worth", System: bx.System(),
		Duels:  []scenarios.NamedDuel{{Name: "shield against none", Matchup: duel}},
		Claims: []scenarios.Claim{{Says: "A shield helps", Measure: scenarios.Score(duel), Want: want}},
	}
}

// houseGame is a designer's program, with a false claim and a broken rule.
func houseGame(soak int) cli.App {
	type hooks = sim.Hooks[bx.Fighter]
	type combatant = sim.Combatant[bx.Fighter]
	onHit := func(name string, taken func(damage int) int) sim.HouseRule[bx.Fighter] {
		return sim.HouseRule[bx.Fighter]{Name: name, About: "a house rule", Hooks: func(*sim.Fight, combatant) hooks {
			return hooks{Struck: func(_ sim.Table, _ combatant, damage int) int { return taken(damage) }}
		}}
	}
	return cli.App{
		Name: "mygame",
		Systems: []*keys.System{bx.System(
			onHit("soak", func(damage int) int { return damage - soak }),
			onHit("broken", func(int) int { panic("oops") }),
		)},
		Studies: func() []scenarios.Study {
			return []scenarios.Study{shieldStudy("wishful", scenarios.Above(0.9))}
		},
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":   exits,
			"refuses": refuses,
			"field":   field,
		},
	})
}

// exits STATUS PROGRAM ARG... runs a program that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// refuses TEXT ARG... runs riposte, which must print nothing but one line with
// the text on standard error, and exit with status 2.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append([]string{"2", "riposte"}, args[1:]...))
	message := ts.ReadFile("stderr")
	if ts.ReadFile("stdout") != "" || strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]) {
		ts.Fatalf("want only one line, with %q", args[0])
	}
}

// field FILE PATH [VALUE] checks a field of a JSON file, such as cells/0/at/a.ac.
// Numbers need agree only to 1e-9.
func field(ts *testscript.TestScript, absent bool, args []string) {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &value))
	for step := range strings.SplitSeq(args[1], "/") {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[step]
		case []any:
			value = nil
			if i, err := strconv.Atoi(step); err == nil && i < len(parent) {
				value = parent[i]
			}
		default:
			value = nil
		}
	}
	if (value == nil) != absent {
		ts.Fatalf("%s is %v", args[1], value)
	}
	if len(args) < 3 {
		return
	}
	got, isNumber := value.(float64)
	want, err := strconv.ParseFloat(args[2], 64)
	if value != args[2] && (!isNumber || err != nil || math.Abs(got-want) > 1e-9) {
		ts.Fatalf("%s is %v, want %s", args[1], value, args[2])
	}
}
