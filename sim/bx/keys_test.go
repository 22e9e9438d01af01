package bx_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

var spellings = map[string]string{
	"HP=10, AC=7, Weapon=D8, Shield":                 "hp=10 ac=7 shield weapon=1d8",
	"hp=10 ac=−1 weapon=1d8 + 1":                     "hp=10 ac=-1 weapon=1d8+1",
	"hp = 2d8 - 1; armour-class=0; str=+1":           "hp=2d8-1 ac=0 str=1",
	"hp=4 weapon=1-4 / 1-4 / 2–8 slow":               "hp=4 weapon=1d4/1d4/2d4 slow",
	"weapon=Two Handed Sword hp=9":                   "hp=9 weapon=two-handed-sword",
	"hp=9 weapon=shortsword off-hand=hand axe":       "hp=9 weapon=short-sword offhand=hand-axe",
	"hp=9 offhand=d4 twice=−2 / −4":                  "hp=9 offhand=1d4 twice=-2/-4",
	"hp=9 offhand=d4 twice=+1/0":                     "hp=9 offhand=1d4 twice=1/0",
	"hp=9 offhand=dagger parry_at=0 break-at=3":      "hp=9 offhand=dagger parry-at=0 break-at=3",
	"hp=9 weapon=best(1d6, 1d4) shield":              "hp=9 shield weapon=best(1d6,1d4)",
	`name="Red Orc" hp=5 count=3 | hp=9 THACO=17`:    `name="Red Orc" hp=5 count=3 | hp=9 thac0=17`,
	`name="AC 5, HD 2" hp=5 aac=12 target=Weakest`:   `name="AC 5, HD 2" hp=5 aac=12 target=weakest`,
	"surprised missile hp=1 weapon=none level=15":    "hp=1 level=15 weapon=none missile surprised",
	"hp=9 offhand=none weapon=bow":                   "hp=9 weapon=bow offhand=none",
	"hp=9 offhand=club weapon=none stance=Best slow": "hp=9 weapon=none offhand=club stance=best slow",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		duel := parse(t, text, "hp=1", "")
		if got := duel.Side(sim.A).String(); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
		if _, err := duel.Fight(); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, key, says string }{
		{"ac=5", "hp", "required"},
		{"hp=0", "hp", "1 to 10000"},
		{"hp=10001", "hp", "1 to 10000"},
		{"hp=5 wepon=1d8", "", "did you mean weapon?"},
		{"hp=5 weapon=swrod", "weapon", "did you mean sword?"},
		{"hp=5 weapon=trebuchet", "weapon", "or dice such as 1d8"},
		{"hp=5 weapon=2 × 1d4", "weapon", "1d4/1d4"},
		{"hp=1,000", "hp", `hp cannot be "1,000": cannot read ",000"`},
		{"hp=5 weapon=1d4//1d4", "weapon", "each attack"},
		{"hp=5 weapon=1" + strings.Repeat("/1", 20), "weapon", "limit is 20"},
		{"hp=5 sword", "", "did you mean weapon=sword?"},
		{"hp=5 level=16", "level", "1 to 15"},
		{"hp=5 level=4 thac0=17", "thac0", "level and thac0"},
		{"hp=5 ac=7 aac=12", "aac", "ac and aac"},
		{"hp=5 offhand=dagger shield", "offhand", "shield"},
		{"hp=5 offhand=dagger missile", "offhand", "missile"},
		{"hp=5 offhand=dagger weapon=1d4/1d4", "offhand", "several attacks"},
		{"hp=5 offhand=1d4/1d4", "offhand", "several attacks"},
		{"hp=5 offhand=dagger weapon=polearm", "offhand", "two-handed"},
		{"hp=5 offhand=battle-axe", "offhand", "two-handed"},
		{"hp=5 shield weapon=bow", "shield", "two-handed"},
		{"hp=5 stance=strike", "stance", "offhand"},
		{"hp=5 parry-at=3", "parry-at", "offhand"},
		{"hp=5 twice=0/0", "twice", "offhand"},
		{"hp=5 offhand=dagger twice=-2", "twice", "-2/-4"},
		{"hp=5 offhand=dagger twice=0/0 stance=parry", "stance", "twice and stance"},
		{"hp=5 offhand=dagger stance=parry parry-at=3", "parry-at", "stance and parry-at"},
		{"hp=5 count=60 | hp=5 count=60", "count", "limit is 100"},
		{"hp=5 weapon=1000000 str=1", "weapon", "limit"},
	} {
		duel, err := system.Parse("hp=1", c.text)
		if err == nil {
			_, err = duel.Fight()
		}
		refusal, ok := errors.AsType[*keys.Error](err)
		if !ok || *refusal.Side != sim.B || refusal.Key != c.key || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %#v (%v), want key %q of side B, and %q", c.text, refusal, err, c.key, c.says)
		}
	}
}

func TestStructsAreCheckedLikeText(t *testing.T) {
	hp := dice.Number(5)
	for says, duel := range map[string]bx.Duel{
		"hp is required":      {},
		"hp cannot be":        {A: bx.Fighter{HP: dice.D(1, 0)}},
		"level cannot be":     {A: bx.Fighter{HP: hp, Level: -1}},
		"ac cannot be":        {A: bx.Fighter{HP: hp, Armor: bx.AC(99)}},
		"weapon cannot be":    {A: bx.Fighter{HP: hp, Weapon: bx.Damage(dice.Expr{})}},
		"offhand cannot be":   {A: bx.Fighter{HP: hp, OffHand: bx.Damage(dice.Of("1d0"))}},
		"stance cannot be":    {A: bx.Fighter{HP: hp, OffHand: bx.Dagger, Stance: 7}},
		"target cannot be":    {A: bx.Fighter{HP: hp, Target: -1}},
		"name cannot be":      {A: bx.Fighter{HP: hp, Name: "a\nb"}},
		"thac0 and level":     {A: bx.Fighter{HP: hp, Level: 1, THAC0: 19}},
		"stance and parry-at": {A: bx.Fighter{HP: hp, OffHand: bx.Dagger, Stance: bx.Parry, ParryAt: new(0)}},
		"crit cannot be":      {A: bx.Fighter{HP: hp}, Rules: bx.Rules{Crit: 3}},
	} {
		duel.B.HP = hp
		if _, err := duel.Fight(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

// Every field is set here, so the literal and the text are held to each other.
func TestTextAndGoSayTheSame(t *testing.T) {
	battle := bx.Battle{
		A: []bx.Fighter{
			{Name: "Ann", HP: dice.Number(10), Level: 4, Armor: bx.Leather, Str: 1, Hit: -1, Weapon: bx.ShortSword, OffHand: bx.Dagger, Stance: bx.Best},
			{HP: dice.Of("2d8"), THAC0: 18, Armor: bx.AC(0), Shield: true, BreakAt: new(0), Slow: true, Missile: true, Surprised: true},
		},
		B: []bx.Fighter{
			{HP: dice.Number(4), Weapon: bx.Damage(dice.Of("1d4"), dice.Of("1d8")), Count: 2, Target: sim.Spread},
			{HP: dice.Number(4), OffHand: bx.Club, Twice: new(bx.Twice{Main: -2, Off: -4})},
			{HP: dice.Number(4), Weapon: bx.None, OffHand: bx.Club, ParryAt: new(2)},
		},
		Rules: bx.Rules{OffHandDamage: bx.OffHandStrict, Crit: bx.CritBest, Sacrifice: bx.SacrificeAny, Sunder: true, NoSlow: true, RerollTies: true, RollSurprise: true},
	}
	const source = `bx.Battle{
	A: []bx.Fighter{
		{Name: "Ann", HP: dice.Number(10), Level: 4, Armor: bx.Leather, Str: 1, Hit: -1, Weapon: bx.ShortSword, OffHand: bx.Dagger, Stance: bx.Best},
		{HP: dice.Of("2d8"), THAC0: 18, Armor: bx.AC(0), Shield: true, BreakAt: new(0), Slow: true, Missile: true, Surprised: true},
	},
	B: []bx.Fighter{
		{HP: dice.Number(4), Weapon: bx.Damage(dice.Of("1d4"), dice.Of("1d8")), Count: 2, Target: sim.Spread},
		{HP: dice.Number(4), OffHand: bx.Club, Twice: new(bx.Twice{Main: -2, Off: -4})},
		{HP: dice.Number(4), Weapon: bx.None, OffHand: bx.Club, ParryAt: new(2)},
	},
	Rules: bx.Rules{OffHandDamage: bx.OffHandStrict, Crit: bx.CritBest, Sacrifice: bx.SacrificeAny, Sunder: true, NoSlow: true, RerollTies: true, RollSurprise: true},
}`
	typed := parse(t,
		"name=Ann hp=10 level=4 ac=7 str=1 hit=-1 weapon=short-sword offhand=dagger stance=best"+
			" | hp=2d8 thac0=18 ac=0 shield break-at=0 slow missile surprised",
		"hp=4 weapon=1d4/1d8 count=2 target=spread | hp=4 offhand=club twice=-2/-4 | hp=4 weapon=none offhand=club parry-at=2",
		"offhand-damage=strict crit=best sacrifice=any sunder=on slow=off ties=reroll surprise=roll")

	if from, err := system.From(battle); err != nil || from.String() != typed.String() {
		t.Errorf("the struct as text: %v\n got %v\nwant %v", err, from, typed)
	}
	got, err := typed.Go()
	if err != nil || got.Expr != source {
		t.Errorf("the text as Go: %v\n%s", err, got.Expr)
	}
	const root = "github.com/riposte-sim/riposte/sim"
	if want := []string{root, root + "/bx", root + "/dice"}; !slices.Equal(got.Imports, want) {
		t.Errorf("imports: got %q, want %q", got.Imports, want)
	}
}

func TestNamedWeapons(t *testing.T) {
	var got []string
	for _, w := range system.Weapons() {
		got = append(got, w.Name+" "+w.Means)
	}
	want := []string{
		"dagger 1d4", "club 1d4", "short-sword 1d6", "hand-axe 1d6", "mace 1d6", "spear 1d6", "sword 1d8",
		"battle-axe 1d8, two-handed, slow", "polearm 1d10, two-handed, slow", "two-handed-sword 1d10, two-handed, slow",
		"bow 1d6, missile, two-handed", "none makes no attack",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestTheExampleFights(t *testing.T) {
	duel, err := system.Example()
	if err != nil {
		t.Fatal(err)
	}
	near(t, "score", solve(t, duel, 0).AScore, 0.515919677054)
}

// BenchmarkSweepCell is all that a sweep spends on a cell before the engine has it.
func BenchmarkSweepCell(b *testing.B) {
	base := parse(b, "hp=10 ac=7 weapon=1d8 offhand=1d4", "hp=10 ac=7 weapon=1d10", "")
	for i := 0; b.Loop(); i++ {
		duel, _ := base.With("a.hp", strconv.Itoa(1+i%100))
		duel, _ = duel.With("b.ac", strconv.Itoa(i%10))
		if _, err := duel.Fight(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkBattle shows that an attack costs the same in a fight of any size.
func BenchmarkBattle(b *testing.B) {
	for _, count := range []string{"1", "10", "100"} {
		b.Run(count, func(b *testing.B) {
			side := "hp=10 ac=7 weapon=sword target=random count=" + count
			duel := parse(b, side, side, "")
			options := engine.Options{Settings: engine.Settings{Method: engine.Dice, Fights: 1000}, Workers: 1}
			for b.Loop() {
				if _, err := engine.Run(b.Context(), duel, options); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// The saves are those of a 13th-level fighter in the Expert book.
func TestAVariedTHAC0KeepsTheSavesOfALevel(t *testing.T) {
	d, err := parse(t, "hp=9 level=13 | hp=9 level=13 save=15 | hp=9", "hp=9", "").With("a.thac0", "12")
	const want = "hp=9 thac0=12 save=4/5/6/5/8 | hp=9 thac0=12 save=15 | hp=9 thac0=12"
	if got := d.Side(0).String(); err != nil || got != want {
		t.Errorf("got %s, %v, want %s", got, err, want)
	}
}

func TestValuesThatMayMeanSomethingElse(t *testing.T) {
	for text, want := range map[string]string{
		"str=16": "modifier of +16", "thac0=+2": "thac0=17", "weapon=(2d6+3)/3": "write ((2d6+3)/3)", "weapon=8d6/2": "write (8d6/2)",
		"str=3": "", "str=+16": "", "thac0=2": "", "weapon=1d6/1": "", "weapon=2/3": "", "weapon=1d6/2-8": "",
	} {
		got := strings.Join(parse(t, "hp=9 "+text, "hp=9", "").Warnings(), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s has the warnings %q, want %q", text, got, want)
		}
	}
}

func TestVaryingAKeyNamesTheOneThatItReplaces(t *testing.T) {
	d := parse(t, "hp=9 level=13 | hp=9", "hp=9", "")
	if got := d.PathWarnings("a1.thac0"); len(got) != 1 || !strings.Contains(got[0], "takes the place of level=13 on side A, which keeps its save") {
		t.Errorf("a1.thac0 has the warnings %q", got)
	}
	for _, path := range []string{"a2.thac0", "b.thac0", "a1.level"} {
		if got := d.PathWarnings(path); len(got) != 0 {
			t.Errorf("%s has the warnings %q", path, got)
		}
	}
}
