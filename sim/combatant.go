package sim

// A Combatant is a member of a fight, with the struct that it was made from.
// Its methods are for the combatants that hooks are given.
type Combatant[F any] struct {
	Who     Who
	Fighter *F // read only

	house *House[F]
}

// Side returns the side that c is on.
func (c Combatant[F]) Side() Side { return c.house.fight.plan.Members[c.Who].Side }

// Allies lists the members of c's side, c among them, standing or not.
func (c Combatant[F]) Allies() []Combatant[F] { return c.house.sides[c.Side()] }

// Foes lists the members of the other side, standing or not.
func (c Combatant[F]) Foes() []Combatant[F] { return c.house.sides[c.Side().Foe()] }

// Member returns any member of c's fight.
func (c Combatant[F]) Member(who Who) Combatant[F] { return c.house.members[who] }

// Attack grants c one of its attacks, numbered from 0, to be made after the
// current step. It does nothing if c has no such attack.
func (c Combatant[F]) Attack(t Table, number int) {
	if c.house.game == nil {
		panic("this system cannot grant an attack")
	}
	if attacks := c.house.attacks[c.Who]; number < len(attacks) {
		t.Then(attacks[number])
	}
}

// Deal hurts a foe as a hit by c would, but with no roll: its Immune and Struck
// hooks apply.
func (c Combatant[F]) Deal(t Table, foe Who, damage int) {
	if !c.house.immune(t, c.Who, foe) {
		t.Hurt(foe, c.house.Struck(t, c.Who, foe, max(0, damage)))
	}
}

// A Hazard is what a saving throw is made against. Each system has its own
// throw for each.
type Hazard int

// The hazards.
const (
	Poison Hazard = iota // or death
	Wands
	Paralysis // or petrification
	Breath
	Spells
	Knockdown // by a charge or a bite
	Toppling  // by a weapon
)

// Saves makes a saving throw for c, and reports whether it succeeds. A system
// whose saves have a fixed number ignores the difficulty class.
func (c Combatant[F]) Saves(t Table, against Hazard, dc int) bool {
	h := c.house
	if h.game == nil || h.game.Save == nil {
		panic("this system has no saving throws")
	}
	bonus := 0
	for i := range h.hooks[c.Who] {
		if r := &h.hooks[c.Who][i]; r.Saving != nil && r.active(t) {
			bonus += r.Saving(t, against)
		}
	}
	return h.game.Save(t, c.Who, against, dc, bonus)
}
