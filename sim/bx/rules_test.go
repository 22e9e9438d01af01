package bx_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/dice"
)

// Against one hit point, the chance to win in round 1 is the chance to land a hit.
func TestChanceToLandAHit(t *testing.T) {
	const parrier = "offhand=dagger stance=parry "
	for _, c := range []struct {
		name, a, b, rules string
		want              float64
	}{
		{"needs 10", "", "", "", .55},
		{"level 3", "level=3", "", "", .55},
		{"level 4", "level=4", "ac=2", "", .30},
		{"level 7", "level=7", "ac=2", "", .45},
		{"level 12", "level=12", "ac=2", "", .55},
		{"level 13", "level=13", "ac=2", "", .65},
		{"armour class 0 is real", "", "ac=0", "", .10},
		{"ascending", "", "aac=19", "", .10},
		{"a 20 always hits", "", "ac=-9", "", .05},
		{"a 1 always misses", "hit=20", "", "", .95},
		{"str and hit", "str=2 hit=1", "", "", .70},
		{"a missile gets no str", "str=2 hit=1 missile", "", "", .60},
		{"striking", "offhand=dagger", "", "", .60},
		{"an empty off hand does not strike", "offhand=none", "", "", .55},
		{"a parrier gets no bonus", parrier, "", "", .55},
		{"parry-at above", "offhand=dagger parry-at=4", "", "", .60},
		{"parry-at at", "offhand=dagger parry-at=5", "", "", .55},
		{"a striker gets no cover", "", "offhand=dagger", "sacrifice=any", .55},
		{"parried", "", parrier, "", .50},
		{"a missile is not parried", "weapon=bow", parrier, "sacrifice=any", .55},
		{"a shield covers from a missile, and is not sundered", "weapon=bow", "shield", "sunder=on", .50},
		{"twice", "offhand=dagger twice=-2/-4", "", "", 1 - .55*.65},
		{"three attacks", "weapon=1/1/1", "", "", 1 - .45*.45*.45},

		{"sundered", "", "shield", "sunder=on", 0},
		{"a shield is not a sacrifice", "", "shield", "sacrifice=any", .50},
		{"a weapon is not sundered", "", parrier, "sunder=on", .50},
		{"the shield is gone for the next blow", "weapon=1/1", "shield", "sunder=on", .50 * .55},
		{"the parry is gone for the next blow", "weapon=1/1", parrier, "sacrifice=any", .50 * .55},
		{"so is one by parry-at", "weapon=1/1", "offhand=dagger parry-at=1", "sacrifice=any", .50 * .55},
		{"above break-at", "", "shield break-at=0", "sunder=on", .50},
		{"at break-at", "", "shield break-at=1", "sunder=on", 0},
		{"an exact hit is cancelled", "", parrier, "sacrifice=exact", .45},
		{"a 20 that was needed is exact", "", parrier + "ac=0", "sacrifice=exact", 0},
		{"a 20 when 21 was needed is not", "", parrier + "ac=-1", "sacrifice=exact", .05},
		{"a 2 that was needed is exact", "hit=9", parrier, "sacrifice=exact", .90},
		{"a 2 when 1 was needed is not", "hit=10", parrier, "sacrifice=exact", .95},
		{"twice has no stance to cancel with", "", "offhand=dagger twice=0/0", "sacrifice=any", .55},

		{"surprised", "surprised", "", "", 0},
		{"a surprised foe has no stance", "", parrier + "surprised", "sacrifice=any", .55},
		{"nor by best play", "", "offhand=dagger stance=best surprised", "", .55},
		{"a surprised shield is still sundered", "", "shield surprised", "sunder=on", 0},
		{"both surprised is neither", "surprised", parrier + "surprised", "", .50},
		{"one surprised member holds up the side", "| hp=1 surprised", "", "", 0},
		{"rolled surprise", "", "", "surprise=roll", 7. / 9 * .55},
		{"rolled surprise cancels a given one", "surprised", "", "surprise=roll", .55 / 3},
		{"rolled surprise takes a stance away", "", parrier, "surprise=roll", 5./9*.50 + 2./9*.55},
	} {
		duel := parse(t, "hp=5 "+c.a, "hp=1 weapon=none "+c.b, c.rules)
		near(t, c.name, solve(t, duel, 1).AWins, c.want)
	}
}

func TestMeanDamage(t *testing.T) {
	const striker = "weapon=sword offhand=dagger "
	const bestOf8And4 = 154. / 32
	for _, c := range []struct {
		name, a, b, rules string
		want              float64
	}{
		{"the default weapon", "", "", "", .55 * 3.5},
		{"str", "weapon=sword str=2", "", "", .65 * 6.5},
		{"at least 1", "weapon=dagger str=-2", "", "", .45 * 1.25},
		{"a missile gets no str", "weapon=bow str=2", "", "", .55 * 3.5},
		{"each of twice has its own weapon", striker + "twice=0/-2 str=1", "", "crit=sum offhand-damage=on", .60*5.5 + .50*3.5},
		{"off-hand damage, with str", striker + "str=1", "", "offhand-damage=on", .60*5.5 + .05*3.5},
		{"not for a parrier", striker + "stance=parry", "", "offhand-damage=strict crit=sum", .55 * 4.5},
		{"on spares a need of 20", striker, "ac=-2", "offhand-damage=on", .05 * 4.5},
		{"strict does not", striker, "ac=-2", "offhand-damage=strict", .05 * 2.5},
		{"a need of 21 is never exact", striker, "ac=-3", "offhand-damage=strict", .05 * 4.5},
		{"a need of 1 is never exact", striker + "hit=8", "", "offhand-damage=strict", .95 * 4.5},
		{"a critical adds str once", striker + "str=1", "", "crit=sum", .60*5.5 + .05*8},
		{"the best of two", striker, "", "crit=best", .55*4.5 + .05*bestOf8And4},
		{"a critical overrides off-hand damage", striker, "ac=-2", "crit=sum offhand-damage=strict", .05 * 7},
	} {
		near(t, c.name, offence(t, parse(t, "hp=5 "+c.a, "hp=50 weapon=none "+c.b, c.rules)).Damage, c.want)
	}
}

func TestACancelledHitIsAMiss(t *testing.T) {
	got := offence(t, parse(t, "hp=5 weapon=1/1", "hp=5 shield", "sunder=on"))
	near(t, "attacks", got.Attacks, 2)
	near(t, "chance to hit", *got.HitChance, .50*.55/2)
}

func TestOrderOfBlows(t *testing.T) {
	const (
		p, q      = .55, .45
		lead, tie = 15. / 36, 6. / 36
		level     = lead*p + (lead+tie)*p*q
	)
	for _, c := range []struct {
		name, a, b, rules string
		aWins, bothDown   float64
	}{
		{"level", "", "", "", level, tie * p * p},
		{"ties rolled again", "", "", "ties=reroll", (p + q*p) / 2, 0},
		{"slow", "slow", "", "", q * p, 0},
		{"a slow weapon", "", "weapon=polearm", "", p, 0},
		{"both slow", "slow", "weapon=battle-axe", "", level, tie * p * p},
		{"both slow, ties rolled again", "slow", "slow", "ties=reroll", (p + q*p) / 2, 0},
		{"nobody slow", "slow", "", "slow=off", level, tie * p * p},
		{"a slow fighter still beats a surprised one", "slow", "surprised", "", p, 0},
		{
			"one who falls on a tie makes all attacks", "", "weapon=1/1", "",
			lead*p + (lead+tie)*p*q*q, tie * p * (1 - q*q),
		},
	} {
		got := solve(t, parse(t, "hp=1 "+c.a, "hp=1 "+c.b, c.rules), 1)
		near(t, c.name+": A wins", got.AWins, c.aWins)
		near(t, c.name+": both down", got.BothDown, c.bothDown)
	}
}

func TestTheSlowWhoFallOnATieDoNotAttack(t *testing.T) {
	// A's quick member makes initiative matter. Whoever leads, B's blow comes
	// before that of A's slow member, who is its target.
	const p, q = .55, .45
	got := solve(t, parse(t, "hp=1 slow | hp=1", "hp=1", ""), 1)
	near(t, "B falls", 1-got.BStanding[1], p+q*q*p)
}

func TestTargets(t *testing.T) {
	const p = .55
	for target, firstFalls := range map[string]float64{
		"first":   p * p,
		"weakest": 0,
		"spread":  0,
		"random":  p / 2 * p / 2,
	} {
		got := solve(t, parse(t, "hp=1 weapon=1/1 target="+target, "hp=2 weapon=none | hp=1 weapon=none", ""), 1)
		near(t, target, 1-got.Survival[1], firstFalls)
	}
}

func TestHouseRulesReachEveryHook(t *testing.T) {
	type hooks = sim.Hooks[bx.Fighter]
	type combatant = sim.Combatant[bx.Fighter]
	advantage := dice.Best(dice.D(1, 20), dice.D(1, 20))
	for name, c := range map[string]struct {
		hooks hooks
		want  float64
	}{
		"a bonus": {hooks{AttackRoll: func(_ sim.Table, _ combatant, roll dice.Expr) (dice.Expr, int) { return roll, 2 }}, .65 * 3.5},
		"other dice to hit": {
			hooks{AttackRoll: func(sim.Table, combatant, dice.Expr) (dice.Expr, int) { return advantage, 0 }},
			(1 - .45*.45) * 3.5,
		},
		"other damage": {hooks{Damage: func(_ sim.Table, _ combatant, roll dice.Expr) dice.Expr { return roll.Exploding() }}, .55 * 4.2},
		"reduction":    {hooks{Struck: func(_ sim.Table, _ combatant, damage int) int { return damage - 2 }}, .55 * 10 / 6},
	} {
		rule := sim.HouseRule[bx.Fighter]{Name: "test", Hooks: func(*sim.Fight, combatant) hooks { return c.hooks }}
		fighter := bx.Fighter{HP: dice.Number(10)}
		duel := bx.Duel{A: fighter, B: fighter, Rules: bx.Rules{House: []sim.HouseRule[bx.Fighter]{rule}}}
		near(t, name, offence(t, duel).Damage, c.want)
	}
}

func TestTheLogTellsEachRule(t *testing.T) {
	duel := parse(t, "name=Ann hp=20 weapon=sword offhand=dagger parry-at=10", "name=Bo hp=20 shield",
		"sunder=on sacrifice=any crit=sum offhand-damage=on surprise=roll")
	var all strings.Builder
	for n := range int64(40) {
		story, err := engine.Log(t.Context(), duel, engine.Settings{Seed: 1}, n+1)
		if err != nil {
			t.Fatal(err)
		}
		all.WriteString(story.String())
	}
	for _, want := range []string{
		"Ann is surprised", "Ann strikes", "Ann parries", "side B acts first", "both sides act at once", "critical damage",
		"off-hand damage", "Bo cancels the hit, and loses the shield", "Ann cancels the hit, and loses the off-hand weapon",
	} {
		if !strings.Contains(all.String(), want) {
			t.Errorf("no log says %q", want)
		}
	}
}
