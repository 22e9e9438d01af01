package d20

import (
	"cmp"

	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A blow is what one of a combatant's weapons does when it hits, before the
// target's damage reduction.
type blow struct {
	threat           int
	normal, critical dice.Expr
}

func (c *combatant) blow(w Weapon, strength int) blow {
	once := w.Damage.Plus(strength)
	finish := func(damage dice.Expr) dice.Expr {
		if damage.Min() < 1 {
			damage = dice.Best(damage, dice.Number(1))
		}
		return damage.Add(c.Extra)
	}
	return blow{threat: w.threat(), normal: finish(once), critical: finish(once.Repeat(w.multiplier()))}
}

// checkBlows refuses dice that are within their limits only until they are
// multiplied and added up.
func (c *combatant) checkBlows() error {
	for weapon, b := range c.blows {
		switch err := cmp.Or(b.normal.Err(), b.critical.Err()); {
		case err == nil:
		case len(c.FullAttack) > 0:
			return keys.Refuse("full-attack", "full-attack deals too much, with extra and critical hits: %w", err)
		case weapon >= len(c.weapons):
			return keys.Refuse("natural", "natural deals too much, with str, extra and critical hits: %w", err)
		default:
			return keys.Refuse("weapon", "weapon %v deals too much, with str, extra and critical hits: %w", c.weapons[weapon], err)
		}
	}
	return nil
}

func (c *combatant) strengthDamage(weapon int) int {
	switch {
	case c.Str < 0:
		return c.Str
	case weapon != mainHand:
		return c.Str / 2
	case c.weapons[weapon].TwoHanded:
		return c.Str * 3 / 2
	}
	return c.Str
}

// mean is the mean damage of an attack that needs a number on the d20.
func (b blow) mean(need int) float64 {
	need = lowestHit(need)
	hit := float64(21-need) / 20
	critical := float64(float64(21-max(need, b.threat)) / 20 * hit)
	return float64((hit-critical)*meanDealt(b.normal)) + float64(critical*meanDealt(b.critical))
}

// meanDealt is the mean of damage that counts as 0 where it is negative.
func meanDealt(damage dice.Expr) float64 {
	mean := 0.0
	d := damage.Distribution()
	for i, p := range d.P {
		mean += float64(p * float64(max(0, d.Min+i)))
	}
	return mean
}
