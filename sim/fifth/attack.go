package fifth

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/dice"
	"github.com/riposte-sim/riposte/sim/keys"
)

var d20 = dice.D(1, 20)

// The blows that an attack can score, as indexes of sim.Strike.Blows.
const (
	normalBlow = iota
	criticalBlow
)

// damages returns what each of a fighter's attacks deals on an ordinary hit.
func (f *Fighter) damages() []dice.Expr {
	var all []dice.Expr
	for range max(1, f.Attacks) {
		for _, weapon := range f.Weapon.orPlain().attacks {
			all = append(all, f.Style.weaponDice(weapon).Plus(f.Mod+f.Plus).Add(f.Extra))
		}
	}
	for _, weapon := range f.OffHand.attacks {
		all = append(all, weapon.Plus(f.Style.offHandModifier(f.Mod)+f.Plus).Add(f.Extra))
	}
	return all
}

// checkDamage refuses dice that are within their limits only until they are
// doubled and added up.
func (f *Fighter) checkDamage() error {
	for _, damage := range f.damages() {
		if err := critical(damage.Add(f.Sneak).Add(f.Smite)).Err(); err != nil {
			return keys.Refuse("weapon", "the weapon cannot be rolled with its style, all that is added, and critical hits: %w", err)
		}
	}
	return nil
}

// critical returns damage with every die rolled twice.
func critical(damage dice.Expr) dice.Expr { return damage.RepeatDice(2) }

// onHit returns a function that gives dice as they are added to a hit.
func onHit(damage dice.Expr) func(attack) dice.Expr {
	doubled := critical(damage)
	return func(a attack) dice.Expr {
		if a.Critical {
			return doubled
		}
		return damage
	}
}

// arms returns a member's attacks. A natural 1 misses, and a critical always hits.
func (m melee) arms(who sim.Who) sim.Arms {
	x := &m[who]
	arms, crit := sim.Arms{Target: x.Target}, cmp.Or(x.Crit, 20)
	for number, damage := range x.damages() {
		modifier, hand := x.proficiency()+x.Mod, ""
		if len(x.Hit) > 0 {
			modifier += x.Hit[number%len(x.Hit)]
		}
		if number >= x.mainAttacks() {
			hand = " with the off hand"
		}
		arms.Strikes = append(arms.Strikes, sim.Strike{
			Name: fmt.Sprintf("attacks at %+d%s", modifier, hand),
			Blows: []sim.Blow{
				normalBlow:   {What: "damage", Damage: damage},
				criticalBlow: {What: "critical damage", Damage: critical(damage), Critical: true},
			},
			Roll: func(t sim.Table, foe sim.Who, die dice.Expr, bonus int) (sim.Roll, int) {
				roll := t.Roll("to hit", die)
				hit := roll.AtLeast(min(max(m[foe].armorClass()-modifier-bonus, 2), crit))
				t.Attacked(who, hit)
				switch {
				case !hit:
					return roll, sim.Missed
				case roll.AtLeast(crit):
					return roll, criticalBlow
				}
				return roll, normalBlow
			},
		})
	}
	return arms
}
