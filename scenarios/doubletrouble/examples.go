package doubletrouble

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/internal/prose"
	"github.com/riposte-sim/riposte/sim/bx"
)

func (g game) workedExamples() scenarios.Topic {
	claims := slices.Concat(g.levelFourFigures(), g.remarks(), g.ruleFigures())
	return scenarios.Topic{
		Claims: claims, Detail: true,
		Explain: func(e *scenarios.Evidence) (string, string) {
			held, faults := prose.Audit(e, claims)
			share := prose.Share(held, len(claims))
			return fmt.Sprintf("The worked examples hold in %s figures", share),
				fmt.Sprintf("The examples and remarks in the prose are right in %s figures. At level 4 against mail a sword deals %s a round, "+
					"a striker's sword %s, and a two-handed sword %s.%s",
					share, e.Claim("sword").Found, e.Claim("striker").Found, e.Claim("two-hander").Found, faults)
		},
	}
}

// levelFourFigures are those of the examples of a level 4 fighter against mail.
func (g game) levelFourFigures() []scenarios.Claim {
	const row = 1
	var (
		sword       = g.damage(attacker(row, d8), mailColumn)
		struck      = g.damage(striker(row, d8), mailColumn)
		short       = g.damage(attacker(row, d6), mailColumn)
		shortStruck = g.damage(striker(row, d6), mailColumn)
		great       = g.damage(attacker(row, d10), mailColumn)
		battleAxe   = g.damage(attacker(row, die{weapon: bx.BattleAxe}), mailColumn)
	)
	claim := func(id, says, printed string, m scenarios.Measure) scenarios.Claim {
		return prose.Figure(id, "At level 4 against mail, "+says, printed, m)
	}
	return []scenarios.Claim{
		claim("sword", "a sword's damage per round", "2.025", sword),
		claim("two-hander", "a two-handed sword's damage per round", "2.475", great),
		claim("sword-gap", "the two-handed sword's lead over a sword", "0.45", great.Minus(sword)),
		claim("sword-gap-share", "that lead as a share", "18%", great.Minus(sword).Over(great)),
		claim("striker", "a striking sword's damage per round", "2.25", struck),
		claim("striker-as-leather", "the same as a plain sword's against leather and shield", "2.25", g.damage(attacker(row, d8), leatherColumn+1)),
		claim("striker-gap", "the two-handed sword's lead over a striking sword", "0.225", great.Minus(struck)),
		claim("striker-gap-share", "that lead as a share", "9%", great.Minus(struck).Over(great)),
		prose.Implied("striker-gap-halved", "At level 4 against mail, the part of the lead that striking leaves", 0.5, great.Minus(struck).Over(great.Minus(sword))),
		claim("d6", "a d6 weapon's damage per round", "1.575", short),
		claim("d6-striker", "a striking d6 weapon's damage per round", "1.75", shortStruck),
		claim("d6-gap", "the two-handed sword's lead over a d6", "0.9", great.Minus(short)),
		claim("d6-gap-share", "that lead as a share", "36%", great.Minus(short).Over(great)),
		claim("d6-striker-gap", "the two-handed sword's lead over a striking d6", "0.725", great.Minus(shortStruck)),
		claim("d6-striker-gap-share", "that lead as a share", "29%", great.Minus(shortStruck).Over(great)),
		claim("d6-gain-share", "what striking adds to a d6, as a share of the two-handed sword", "7%", shortStruck.Minus(short).Over(great)),
		claim("axe", "a battle axe's damage per round", "2.025", battleAxe),
		claim("axe-gap", "the axe's lead over a d6", "0.45", battleAxe.Minus(short)),
		claim("axe-striker-gap", "the axe's lead over a striking d6", "0.275", battleAxe.Minus(shortStruck)),
		claim("d6-gain", "what striking adds to a d6", "0.175", shortStruck.Minus(short)),
		claim("d6-gain-axe-share", "that as a share of the axe", "9%", shortStruck.Minus(short).Over(battleAxe)),
	}
}

// remarks are the figures that the prose draws from the tables.
func (g game) remarks() []scenarios.Claim {
	first, top := attacker(0, d8), attacker(len(tiers)-1, d8)
	inMail := g.damage(first, mailColumn)
	return []scenarios.Claim{
		prose.Figure("shield-share", "The damage that a shield saves one in mail from a first-level attacker", "14.29%",
			inMail.Minus(g.damage(first, mailColumn+1)).Over(inMail)),
		prose.Figure("d8-leather", "A first-level d8's damage per round against leather", "2.025", g.damage(first, leatherColumn)),
		prose.Figure("d8-leather-shield", "A first-level d8's damage per round against leather and shield", "1.8", g.damage(first, leatherColumn+1)),
		prose.Figure("d6-leather", "A first-level d6's damage per round against leather", "1.575", g.damage(attacker(0, d6), leatherColumn)),
		prose.Figure("d6-leather-shield", "A first-level d6's damage per round against leather and shield", "1.4", g.damage(attacker(0, d6), leatherColumn+1)),
		prose.Figure("top-tier-need", "The roll that a top-tier fighter needs against clothing and shield", "2",
			scenarios.Derive(func(p []float64) float64 { return 21 - 20*p[0] }, g.hitChance(top, target(clothingColumn+1)))),
		{
			ID: "top-tier-no-gain", Kind: scenarios.ProseClaim, Says: "A top-tier fighter gains nothing by +1 against clothing and shield",
			Measure: g.gain(len(tiers)-1, clothingColumn+1, d8), Want: scenarios.Between(0, 0),
		},
		{
			ID: "gain-any-die", Kind: scenarios.ProseClaim, Says: "The gain from +1 is the same share for a d6 as for a d8",
			Over: everyCell, Want: scenarios.Between(0, 0),
			Cases: cells(func(row, column int) scenarios.Measure { return g.gain(row, column, d6).Minus(g.gain(row, column, d8)) }),
		},
	}
}

// ruleFigures are the figures in the statement of the rules.
func (g game) ruleFigures() []scenarios.Claim {
	faces := func(chance scenarios.Measure) scenarios.Measure {
		return scenarios.Derive(func(p []float64) float64 { return 20 * p[0] }, chance)
	}
	plain, strikes, mail := attacker(0, d8), striker(0, d8), target(mailColumn)
	parrier := parrier(mailColumn)
	surprised := parrier
	surprised.Surprised = true

	lost := g.damage(strikes, mailColumn).Minus(scenarios.Damage(g.duel(strikes, mail, bx.Rules{OffHandDamage: bx.OffHandOn})))
	perHit := g.damage(plain, mailColumn).Minus(g.damage(attacker(0, d4), mailColumn)).Over(g.hitChance(plain, mail))
	sacrifices := scenarios.HitChance(g.duel(plain, parrier, bx.Rules{Sacrifice: bx.SacrificeExact}))
	return []scenarios.Claim{
		prose.Figure("strike-bonus", "The bonus to hit for striking", "1", faces(g.hitChance(strikes, mail).Minus(g.hitChance(plain, mail)))),
		prose.Figure("parry-bonus", "The bonus to armour class for parrying", "1", faces(g.hitChance(plain, mail).Minus(g.hitChance(plain, parrier)))),
		prose.Implied("surprised-bonus", "The bonus to armour class for parrying when surprised", 0, faces(g.hitChance(plain, mail).Minus(g.hitChance(plain, surprised)))),
		prose.Implied("off-hand-rolls", "The rolls in twenty that deal off-hand damage, by that option", 1, faces(lost.Over(perHit))),
		prose.Implied("sacrifice-rolls", "The rolls in twenty that a sacrifice can cancel, by that option", 1, faces(g.hitChance(plain, parrier).Minus(sacrifices))),
	}
}
