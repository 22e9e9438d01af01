package roll

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/riposte-sim/riposte/engine/internal/tally"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
)

// maxLines bounds a log, which is held in memory.
const maxLines = 20_000

// A logTable is a table that writes down what each step does. It rolls the same
// dice as the table that it wraps.
type logTable struct {
	*table
	clauses []*clause // of the current step
	lines   []string  // of the current round
	total   int
}

// A clause is one thing that happened. A roll's also notes the first number that
// it reached, and the lowest that it did not.
type clause struct {
	text         string
	roll         sim.Roll
	reached, not int
}

func (c *clause) Total() int { return c.roll.Total() }

func (c *clause) AtLeast(n int) bool {
	if c.roll.AtLeast(n) {
		if c.reached == math.MinInt {
			c.reached = n
		}
		return true
	}
	c.not = min(c.not, n)
	return false
}

func (c *clause) String() string {
	switch {
	case c.reached > math.MinInt:
		return fmt.Sprintf("%s, reaching %d", c.text, c.reached)
	case c.not < math.MaxInt:
		return fmt.Sprintf("%s, short of %d", c.text, c.not)
	}
	return c.text
}

// tell plays the fight that is set up on a table, and returns its log.
func tell(ctx context.Context, on *table, maxRounds int) (_ Telling, err error) {
	var rounds [][]string
	t := &logTable{table: on}
	defer t.guard(&err)
	t.tell = t.tellRoll
	t.play(t, t.endStep)
	for side := range t.Sides {
		t.lines = append(t.lines, fmt.Sprintf("Side %v: %s.", sim.Side(side), t.roster(side)))
	}
	for rounds = append(rounds, t.lines); t.goesOn(maxRounds) && ctx.Err() == nil; {
		t.lines = []string{}
		t.nextRound()
		t.play(t, t.endStep)
		if len(t.lines) > 0 || t.total <= maxLines {
			rounds = append(rounds, t.lines)
		}
	}
	return Telling{rounds, t.ending()}, ctx.Err()
}

func (t *logTable) endStep() {
	clauses := t.clauses
	if t.clauses = nil; len(clauses) == 0 {
		return
	}
	if t.total++; t.total > maxLines {
		return
	}
	texts := make([]string, len(clauses))
	for i, c := range clauses {
		texts[i] = c.String()
	}
	name := t.StepName()
	texts[0] = strings.TrimPrefix(texts[0], name+" ")
	t.lines = append(t.lines, name+": "+strings.Join(texts, "; ")+".")
}

func (t *logTable) ending() string {
	var text string
	switch outcome := t.Outcome(); outcome {
	case tally.Unresolved:
		text = fmt.Sprintf("Unresolved after round %d, the limit.", t.Round)
	case tally.BothDown:
		if text = fmt.Sprintf("Both sides are down in round %d.", t.Round); t.Count(sim.A, sim.Fled)+t.Count(sim.B, sim.Fled) > 0 {
			text = fmt.Sprintf("Nobody is left standing in round %d.", t.Round)
		}
	default:
		text = fmt.Sprintf("Side %v wins in round %d: %s.", sim.Side(outcome), t.Round, t.roster(int(outcome)))
	}
	text += t.allWith(sim.Fled, "Fled") + t.allWith(sim.Dead, "Dead")
	if t.total > maxLines {
		text += fmt.Sprintf(" The log stops at its limit of %d lines.", maxLines)
	}
	return text
}

// allWith lists those who have a status, as a sentence. It is empty if none has.
func (t *logTable) allWith(status sim.Status, label string) string {
	var names []string
	for who, m := range t.Members {
		if t.Status(sim.Who(who)) == status {
			names = append(names, m.Name)
		}
	}
	if names == nil {
		return ""
	}
	return " " + label + ": " + strings.Join(names, ", ") + "."
}

// roster lists those of a side who stand.
func (t *logTable) roster(side int) string {
	var list []string
	for _, who := range t.Sides[side] {
		if t.Standing(who) {
			list = append(list, fmt.Sprintf("%s at %d", t.name(who), t.HP(who)))
		}
	}
	if list == nil {
		return "nobody stands"
	}
	return strings.Join(list, ", ") + " (" + t.Unit + " left)"
}

func (t *logTable) name(who sim.Who) string {
	t.CheckMember(who)
	return t.Members[who].Name
}

func (t *logTable) say(format string, args ...any) {
	t.clauses = append(t.clauses, &clause{text: fmt.Sprintf(format, args...), reached: math.MinInt, not: math.MaxInt})
}

func (t *logTable) last() *clause { return t.clauses[len(t.clauses)-1] }

func (t *logTable) tellRoll(what string, e dice.Expr) int {
	sum, shown := e.Tell(&t.dice)
	if text := fmt.Sprintf("%s %v [%s]", what, e, shown); what == against {
		t.last().text += " " + text
	} else {
		t.say("%s", text)
	}
	return sum
}

func (t *logTable) Roll(what string, e dice.Expr) sim.Roll {
	roll := t.table.Roll(what, e)
	t.last().roll = roll
	return t.last()
}

func (t *logTable) RollOrder(what string, entrants []sim.Entrant) {
	t.rollOrder(entrants, func(e sim.Entrant) int { return t.throw(t.name(e.Who)+" "+what, e.Roll) })
	names := make([]string, len(entrants))
	for place := range names {
		names[place] = t.name(t.InOrder(place))
	}
	t.say("the order is %s", strings.Join(names, ", "))
}

func (t *logTable) Meets(what string, e dice.Expr, s sim.Seal, plus int) bool {
	t.Held(s)
	return t.Roll(what, e).AtLeast(t.sealed[s-1] + plus)
}

func (t *logTable) Target(attacker sim.Who, policy sim.Targeting) sim.Who {
	target := t.table.Target(attacker, policy)
	if t.Groups && target != sim.Nobody {
		t.say("at %s", t.name(target))
	}
	return target
}

func (t *logTable) Targets(attacker sim.Who, policy sim.Targeting, n int) []sim.Who {
	targets := t.table.Targets(attacker, policy, n)
	if t.Groups && len(targets) > 0 {
		names := make([]string, len(targets))
		for i, who := range targets {
			names[i] = t.name(who)
		}
		t.say("at %s", strings.Join(names, ", "))
	}
	return targets
}

func (t *logTable) Choose(c sim.Choice) int {
	option := t.table.Choose(c)
	choice := t.Choices[c-1]
	t.say("%s chooses %s", t.name(choice.Chooser), choice.Options[option])
	return option
}

func (t *logTable) Hurt(who sim.Who, damage int) {
	if t.table.Hurt(who, damage); t.Standing(who) {
		t.say("%s takes %d and has %d left", t.name(who), damage, t.HP(who))
	} else {
		t.say("%s takes %d and is down", t.name(who), damage)
	}
}

func (t *logTable) Heal(who sim.Who, points int) {
	before := t.HP(who)
	// Regeneration at full hit points is no news.
	if t.table.Heal(who, points); t.HP(who) > before || len(t.clauses) > 0 {
		t.say("%s regains %d and has %d", t.name(who), t.HP(who)-before, t.HP(who))
	}
}

func (t *logTable) Remove(who sim.Who, as sim.Status) {
	before := t.Status(who)
	if t.table.Remove(who, as); t.Status(who) != before {
		t.say("%s %s", t.name(who), [...]string{sim.Down: "is put out", sim.Fled: "flees", sim.Dead: "dies", sim.Absent: "is not there"}[as])
	}
}

func (t *logTable) Revive(who sim.Who, hp int) {
	before := t.Status(who)
	if t.table.Revive(who, hp); t.Status(who) != before {
		t.say("%s stands again with %d", t.name(who), t.HP(who))
	}
}

func (t *logTable) Attacked(_ sim.Who, hit bool) {
	if hit {
		t.say("a hit")
	} else {
		t.say("a miss")
	}
}

func (t *logTable) Note(who sim.Who, text string) {
	if who != sim.Nobody {
		text = t.name(who) + " " + text
	}
	t.say("%s", text)
}
