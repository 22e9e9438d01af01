package workbench

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/keys"
)

func boutQuery(aimA, aimB int) string {
	return fmt.Sprintf("system=boxing&a.hp=1&a.aim=%d&b.hp=1&b.aim=%d", aimA, aimB)
}

func near(got, want float64) bool { return math.Abs(got-want) < 1e-9 }

func TestASideIsGivenByKeysOrAsText(t *testing.T) {
	f := start(t)
	for _, query := range []string{boutQuery(5, 3), "system=boxing&a=HP%3D1,+aim%3D4+lucky&b.hp=1&b.aim=4&b.gloves=heavy"} {
		d := f.answer(t, query).Duel
		if !near(d.Wins[0].Value, boutOdds(5, 3)) || d.Wins[0].Text != "90.9%" || d.Wins[1].Text != "9.1%" {
			t.Errorf("%s: wins are %+v, want 10 in 11", query, d.Wins)
		}
	}
}

func TestAnAddressReadsBackAsItsDuel(t *testing.T) {
	system := bx.System(deadly)
	want, err := system.Parse(`name="A&B = | +" hp=2d4+1 shield`, strings.Repeat("hp=3 | ", 10)+"hp=4 count=2", "crit=sum deadly")
	if err != nil {
		t.Fatal(err)
	}
	values, err := url.ParseQuery(addressOf(want).Encode())
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := address{values}.duel([]*keys.System{system})
	if err != nil || got.String() != want.String() {
		t.Errorf("read back %s, %v; want %s", got, err, want)
	}
}

func TestAFaultNamesItsField(t *testing.T) {
	f := start(t)
	const duel = "system=bx&a.hp=5&b.hp=5"
	for _, c := range []struct {
		query, says string
		want        fault
	}{
		{"system=bx&a.hp=1d&b.hp=5", "1d", fault{Side: new(sim.A), Key: "hp"}},
		{"system=bx&a.hp=5&b.ac=5", "required", fault{Side: new(sim.B), Key: "hp"}},
		{duel + "&b2.hp=3&b2.level=99", "99", fault{Side: new(sim.B), Member: 1, Key: "level"}},
		{duel + "&a.hp=6", "twice", fault{Side: new(sim.A), Key: "hp"}},
		{duel + "&b99999999999999999999.hp=1", "limit is 100", fault{Side: new(sim.B)}},
		{duel + "&rule.crit=maybe", "maybe", fault{Rule: true, Key: "crit"}},
		{duel + "&pin.system=bx&pin.a.hp=x", "pinned", fault{Pin: true}},
		{"system=bx&a.hp=5&b.hp=9000&b.count=3", "limit of 20,000", fault{}},
		{duel + "&rule.broken=on", "oops", fault{}},
		{duel + "&fight=first", "whole number", fault{Field: "fight"}},
		{duel + "&view=sweep", "nothing is varied", fault{Axis: new(0)}},
		{duel + "&view=sweep&vary=a.hp=1..3&vary=b.acc=1", "acc", fault{Axis: new(1)}},
		{duel + "&view=sweep&vary=a.hp=1..51&vary=b.hp=1..50", "limit is 2,500", fault{Axis: new(1)}},
		{duel + "&view=balance&vary=a.hp=1..3&vary=b.hp=1..3", "varies one key", fault{}},
		{duel + "&view=sweep&vary=a.hp=1&vary=b.hp=1&vary=a.ac=1", "limit here is 2", fault{}},
		{duel + "&view=tactics", "second weapon", fault{Key: "stance", Field: "best", Blank: true}},
		{duel + "&view=sweep&vary=a.hp=1,2&over=3", "whole fight", fault{Field: "over"}},
		{duel + "&view=check", "paste a table", fault{Field: "table", Blank: true}},
		{duel + "&view=check&table=1", "rows and columns", fault{Field: "rows", Blank: true}},
		{"view=compare&system=bx&arg=hp=1&arg=hp=1|hp=x&against=hp=1", "build 2", fault{Field: "arg1", Member: 1, Key: "hp"}},
		{"view=compare&system=bx&arg=hp=1&against=hp=1+ac=x", "Against", fault{Field: "against", Key: "ac"}},
		{"view=rate&system=bx&arg=hp=1", "set against", fault{Field: "against", Blank: true}},
		{"view=tournament&system=bx&arg=hp=1&arg=ac=1", "required", fault{Field: "arg1", Key: "hp"}},
		{"view=tournament&system=bx&roster=name,hp%0ABo,x", "Roster", fault{Field: "roster", Key: "hp"}},
		{"view=gauntlet&system=bx&arg=hp=1&arg=hp=1&rest=x", "Rest", fault{Field: "rest"}},
		{duel + "&view=dance", "it has duel, ", fault{}},
		{"system=chess", "it has bx, boxing and d6", fault{}},
		{"view=studies&study=none", "it has aim", fault{}},
	} {
		got := f.ask(t, c.query).Fault
		if got == nil || !strings.Contains(got.Message, c.says) {
			t.Errorf("%s: got %+v, want a fault that says %q", c.query, got, c.says)
			continue
		}
		got.Message, got.Cause = "", ""
		if diff := cmp.Diff(c.want, *got); diff != "" {
			t.Errorf("%s: (-want +got)\n%s", c.query, diff)
		}
	}
}

func TestASweepStreamsProgressAndGivesItsNumbers(t *testing.T) {
	r := start(t).ask(t, boutQuery(1, 1)+"&view=sweep&vary=a.aim=1..6&vary=b.aim=1..6")
	if len(r.percents) < 10 || !slices.IsSorted(r.percents) {
		t.Errorf("progress was %v", r.percents)
	}
	records, err := csv.NewReader(strings.NewReader(r.Answer.CSV)).ReadAll()
	if err != nil || len(records) != 37 {
		t.Fatalf("%d records, %v; want a header and 36", len(records), err)
	}
	column := slices.IndexFunc(records[0], func(header string) bool { return strings.HasSuffix(header, "a_score") })
	for i, record := range records[1:] {
		if got, _ := strconv.ParseFloat(record[column], 64); !near(got, boutOdds(i/6+1, i%6+1)) {
			t.Errorf("%v: want a score of %v", record, boutOdds(i/6+1, i%6+1))
		}
	}
}

func TestAPinnedDuelIsCompared(t *testing.T) {
	pin := "&pin." + strings.ReplaceAll(boutQuery(3, 3), "&", "&pin.")
	a := start(t).answer(t, boutQuery(6, 4)+"&rule.slippery=on"+pin)
	pinned := a.Duel.Pinned
	if diff := cmp.Diff([]string{"a.aim: 3 → 6", "b.aim: 3 → 4", "rule.slippery: off → on"}, pinned.Changes); diff != "" {
		t.Error(diff)
	}
	// 10/11 less 2/3 is 8/33.
	if diff := cmp.Diff([][]string{{"A wins", "66.7%", "90.9%", "+24.2 points"}, {"B wins", "33.3%", "9.1%", "−24.2 points"}}, pinned.Table.Rows[:2]); diff != "" {
		t.Error(diff)
	}
	if headers := a.Charts[0].Table.Headers; len(headers) != 5 || !strings.HasSuffix(headers[4], "pinned") {
		t.Errorf("the survival chart has %q, want both sides of both duels", headers)
	}
}

func TestADifferenceClaimsNoMoreThanIsKnown(t *testing.T) {
	chance := func(value, margin float64) figure { return figure{Value: value, margin: margin, chance: true} }
	for _, c := range []struct {
		was, is figure
		want    string
	}{
		{chance(0.5, 0), chance(0.5+1e-13, 0), "no change"},
		{chance(0.5, 0.03), chance(0.54, 0.04), "too close to call"},
		{chance(0.5, 0.03), chance(0.4, 0.04), "−10.0 points ± 5.0 points"},
		{figure{Value: 4}, figure{Value: 5.25}, "+1.25"},
	} {
		if got := difference(c.was, c.is); got != c.want {
			t.Errorf("from %+v to %+v: got %q, want %q", c.was, c.is, got, c.want)
		}
	}
}

func TestALongLogIsCutShort(t *testing.T) {
	story := abridge(engine.Story{Rounds: slices.Repeat([][]string{make([]string, 99)}, 50), Ending: "A wins."})
	if len(story.Rounds) != 11 || story.Ending != "The log is cut short after round 11. A wins." {
		t.Errorf("kept %d rounds, and ends %q", len(story.Rounds), story.Ending)
	}
}

func TestAHouseRuleSaysWhyItCannotBeCopiedAsGo(t *testing.T) {
	read := start(t).ask(t, "system=bx&a.hp=5&b.hp=5&rule.deadly=on").Understood
	if read.Go != "" || !strings.Contains(read.NoGo, "deadly") || read.Command != "mygame duel bx hp=5 hp=5 --rule deadly=on" {
		t.Errorf("understood %+v", read)
	}
}

func TestTheCacheKeepsWhatWasUsedLast(t *testing.T) {
	var r lruCache[int]
	worked := 0
	get := func(key string, err error) {
		_, _ = r.get(key, func() (int, error) {
			worked++
			return 0, err
		})
	}
	get("pinned", errors.New("cancelled"))
	for i := range 3 * cacheSize {
		get(strconv.Itoa(i), nil)
		get("pinned", nil)
	}
	if want := 3*cacheSize + 2; worked != want || len(r.kept) != cacheSize {
		t.Errorf("worked %d times and kept %d, want %d and %d", worked, len(r.kept), want, cacheSize)
	}
}

func TestEachFormOfQuestionHasAView(t *testing.T) {
	f := start(t)
	for _, c := range []struct{ query, command, finds, warns string }{
		{"view=dice&arg=2d6&vary=a.hp=1", "mygame dice 2d6", "7", ""},
		{
			"view=tournament&system=bx&rule.crit=sum&arg=name%3DAda+hp%3D9&roster=" + url.QueryEscape("name,hp,Notes\nBo,2,shy\n"),
			"printf %s 'name,hp,Notes\nBo,2,shy\n' | mygame tournament bx 'name=Ada hp=9' --rule crit=sum --roster -", "Ada", "Notes",
		},
		{
			"view=sweep&system=bx&a.hp=5&vary=A.HP=1..2&b=" + url.QueryEscape("AC 7; HD 1; hp 5; #AT 1; D 1-3 + gibberish"),
			"--vary a.hp=1..2", "score", "gibberish",
		},
	} {
		r := f.ask(t, c.query)
		if r.Answer == nil {
			t.Errorf("%s: %+v", c.query, r.Fault)
			continue
		}
		if !strings.HasSuffix(r.Understood.Command, c.command) || !strings.Contains(strings.Join(r.Answer.Findings, " "), c.finds) ||
			!strings.Contains(strings.Join(r.Answer.Warnings, " "), c.warns) {
			t.Errorf("%s: command %q, findings %q, warnings %q", c.query, r.Understood.Command, r.Answer.Findings, r.Answer.Warnings)
		}
	}
}

func TestChangesFollowTheFighters(t *testing.T) {
	const party = "name=Ana hp=9 ac=4 | name=Bo hp=5 shield | name=Cy hp=3 weapon=dagger"
	for _, c := range []struct {
		was, is [2]string
		want    string
	}{
		{[2]string{party, "hp=1"}, [2]string{"name=Bo hp=5 shield | name=Cy hp=4 weapon=dagger", "hp=1"}, "Ana removed; a2.hp: 3 → 4"},
		{[2]string{"name=Bo hp=5 shield", "hp=1"}, [2]string{party, "hp=1"}, "Ana added; Cy added"},
		{[2]string{"hp=1", "hp=1 | hp=1"}, [2]string{"hp=1", "hp=1"}, "B2 removed"},
		{[2]string{party, "hp=1"}, [2]string{"hp=2", party}, "sides swapped: each is compared with itself; a.hp: 1 → 2"},
		{[2]string{"hp=5", "hp=6"}, [2]string{"hp=6", "hp=7"}, "a.hp: 5 → 6; b.hp: 6 → 7"},
		{
			[2]string{"name=Al hp=5 ac=3", "name=Bo hp=6 ac=7"}, [2]string{"name=Bo hp=5 ac=3", "name=Al hp=6 ac=7"},
			"sides swapped: each is compared with itself; a.hp: 6 → 5; a.ac: 7 → 3; b.hp: 5 → 6; b.ac: 3 → 7",
		},
	} {
		system := bx.System()
		was, wasErr := system.Parse(c.was[0], c.was[1])
		is, isErr := system.Parse(c.is[0], c.is[1])
		if err := errors.Join(wasErr, isErr); err != nil {
			t.Fatal(err)
		}
		if got, _ := changes(was, is); strings.Join(got, "; ") != c.want {
			t.Errorf("from %s to %s: got %q, want %q", was, is, got, c.want)
		}
	}
}

func TestOnlyWorkThatWillOverrunIsCalledSlow(t *testing.T) {
	for _, c := range []struct {
		spent time.Duration
		done  float64
		want  string
	}{
		{time.Second, 0.001, ""}, // too soon to tell
		{10 * time.Second, 0.1, ""},
		{10 * time.Second, 0.02, "about 9 minutes"}, // 500 seconds
	} {
		if got := tooSlow(c.spent, c.done, maxTime); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%v for %v: got %q, want %q", c.spent, c.done, got, c.want)
		}
	}
}
