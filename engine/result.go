package engine

import "github.com/riposte-sim/riposte/sim"

// A Result is what is known of one matchup. A part that was not computed is nil.
type Result struct {
	Members    []Member    `json:"members,omitempty"`
	Unit       string      `json:"unit,omitempty"` // what the game calls hit points
	Exact      *Solved     `json:"exact,omitempty"`
	Simulated  *Simulated  `json:"simulated,omitempty"`
	FirstRound *FirstRound `json:"first_round,omitempty"`
	Totals     *Totals     `json:"totals,omitempty"`
	// FirstRounds is the only part of the result of a job with Over.
	FirstRounds *FirstRounds `json:"first_rounds,omitempty"`
	// Notes say which ways the fight was too large for.
	Notes []string `json:"notes,omitempty"`

	// Kernel is the one that ran, if any. It changes no figure.
	Kernel Kernel `json:"-"`
	// Err is why RunAll has no figures for this job: ErrInput or ErrTooLarge.
	Err error `json:"-"`
}

// A Member is one combatant of a result.
type Member struct {
	Side sim.Side `json:"side"`
	Name string   `json:"name"`
}

// Score returns side A's score: the exact one, with an interval of no width, if
// there is one, and otherwise the simulated one.
func (r Result) Score() Estimate {
	switch {
	case r.Exact != nil:
		return Estimate{Value: r.Exact.AScore, Low: r.Exact.AScore, High: r.Exact.AScore}
	case r.Simulated != nil:
		return r.Simulated.AScore
	}
	return Estimate{Value: 0.5, Low: 0, High: 1}
}

// An Estimate is a simulated figure with its 95% interval. For a chance that
// never came up, High is still above 0.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Odds are the figures of a matchup, as exact numbers or as estimates.
type Odds[T float64 | Estimate] struct {
	AWins      T `json:"a_wins"`
	BWins      T `json:"b_wins"`
	BothDown   T `json:"both_down"`
	Unresolved T `json:"unresolved"`
	// AScore is A's wins, plus half of BothDown and Unresolved.
	AScore T `json:"a_score"`

	// Of a fight's length, which is the round limit if it is unresolved.
	MeanRounds   T `json:"mean_rounds"`
	MedianRounds T `json:"median_rounds"`
	P10Rounds    T `json:"p10_rounds"`
	P90Rounds    T `json:"p90_rounds"`
	P99Rounds    T `json:"p99_rounds"`

	// The mean of a side's hit points when it wins; nil if it never does, or
	// too rarely for the mean to be known.
	AMeanLeft *T `json:"a_mean_left,omitempty"`
	BMeanLeft *T `json:"b_mean_left,omitempty"`

	// By round, from 0: the chance that a side has someone standing after it,
	// and that it is the last.
	AStanding []T `json:"a_standing,omitempty"`
	BStanding []T `json:"b_standing,omitempty"`
	LastRound []T `json:"last_round,omitempty"`

	// By hit points, from 0: the chance that a side wins with that many left.
	ALeft []T `json:"a_left,omitempty"`
	BLeft []T `json:"b_left,omitempty"`

	// For groups: the chance that each of Result.Members stands at the end,
	// and that 0, 1, 2 and so on of a side do.
	Survival   []T `json:"survival,omitempty"`
	ASurvivors []T `json:"a_survivors,omitempty"`
	BSurvivors []T `json:"b_survivors,omitempty"`

	// The chance that each of Result.Members has fled by the end, is dead and not
	// just down, or took no part. Each is nil if that never happens to anyone.
	Fled   []T `json:"fled,omitempty"`
	Dead   []T `json:"dead,omitempty"`
	Absent []T `json:"absent,omitempty"`
	// Down is the chance that each is down and not dead. It is nil if the three
	// above are, since all who do not stand are then down.
	Down []T `json:"down,omitempty"`
	// Routs is nil unless someone can flee.
	Routs *Routs[T] `json:"routs,omitempty"`

	// The chance that at least one of a side is down or dead at the end. They are
	// nil only in results that were stored without them.
	ALosses *T `json:"a_losses,omitempty"`
	BLosses *T `json:"b_losses,omitempty"`
}

// Routs are the parts of each outcome in which a side has nobody standing, and at
// least one of that side has fled.
type Routs[T float64 | Estimate] struct {
	AWins    T `json:"a_wins"`
	BWins    T `json:"b_wins"`
	BothDown T `json:"both_down"`
}

// Solved is the exact way's answer.
type Solved struct {
	Odds[float64]
	// Cut bounds the chance of the fights that were not followed in full: far
	// tails of exploding dice, and the last 1e-12 still fighting. An outcome
	// whose whole chance is in those last fights is given as 1e-300, not as 0.
	Cut float64 `json:"cut"`
}

// Simulated is the answer of many fights.
type Simulated struct {
	Fights int64  `json:"fights"`
	Rounds int64  `json:"rounds"`
	Seed   uint64 `json:"seed"`
	Way    Way    `json:"way"`
	Odds[Estimate]
}

// A Way is how fights were simulated.
type Way string

// The ways to simulate.
const (
	ByTables Way = "tables" // the fast path
	ByDice   Way = "dice"
)

// FirstRound is what each side does in round 1 if no damage is applied, so that
// nobody falls and all attacks are made.
type FirstRound struct {
	Exact     *Exchange[float64]  `json:"exact,omitempty"`
	Simulated *Exchange[Estimate] `json:"simulated,omitempty"`
	Fights    int64               `json:"fights,omitempty"` // rounds simulated
}

// An Exchange is both sides' offence.
type Exchange[T float64 | Estimate] struct {
	A Offense[T] `json:"a"`
	B Offense[T] `json:"b"`
}

// Offense is the means of what one side does in a round.
type Offense[T float64 | Estimate] struct {
	Attacks T `json:"attacks"`
	// HitChance is hits over attacks; nil if there are no attacks.
	HitChance *T `json:"hit_chance,omitempty"`
	Damage    T  `json:"damage"`
	// Rolls counts the rolls made in this side's actions.
	Rolls T `json:"rolls"`
}
