package ask

import (
	"cmp"
	"slices"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
)

// OffScale says why an entrant has no rating, but only a bound.
type OffScale string

// The ways to be off the scale, or not.
const (
	OnScale    OffScale = ""
	OverScale  OffScale = "over"   // it is more than a match for the most that a side may have
	UnderScale OffScale = "under"  // the most that a side may have of it are no match for one
	Unhurt     OffScale = "unhurt" // the yardstick cannot hurt it
)

// A rating is a fair number, or if it is off the scale, the end of the scale.
type rating struct {
	engine.Estimate
	off       OffScale
	stalls    bool  // the round limit bears on it
	offLevels []int // on Arena's scale
}

func (x rating) isExact() bool { return x.off == OnScale && estimate.IsExact(x.Estimate) }

// figures returns those that a program may rely on. The rest are nil.
func (x rating) figures() (value, low, high *float64) {
	switch x.off {
	case OnScale:
		return &x.Value, &x.Low, &x.High
	case OverScale:
		low = &x.Value
	case UnderScale:
		high = &x.Value
	case Unhurt:
	}
	return nil, low, high
}

// A RateResult is the [Answer] to a [Rate]. Its lists are by entrant, in the order given.
type RateResult struct {
	Names []string `json:"names"` // all different
	// Ratings is nil where OffScale is not empty.
	Ratings  []*float64 `json:"ratings"`
	OffScale []OffScale `json:"off_scale"`
	// Low and High are the ends of each rating's interval, unless all are exact. An
	// entrant that is over the scale has only Low, and one that is under it only High.
	Low  []*float64 `json:"low,omitempty"`
	High []*float64 `json:"high,omitempty"`
	// LeftOut names the abilities that a rating does not allow for.
	LeftOut [][]string `json:"left_out"`
	// Stalls marks a rating for which over 1% of fights reach the round limit, and count as draws.
	Stalls []bool `json:"stalls"`
	// OffScaleLevels lists, on Arena's scale, the levels at which an entrant is off the scale.
	OffScaleLevels [][]int `json:"off_scale_levels,omitempty"`
	Ranking        []int   `json:"ranking"` // indexes of entrants, the strongest first

	ratings   []rating
	entrants  []string // as text
	arena     bool
	yardstick string
	about     About
}

func (r *RateResult) add(x rating, leftOut []string) {
	r.Ranking, r.ratings = append(r.Ranking, len(r.ratings)), append(r.ratings, x)
	value, low, high := x.figures()
	r.Ratings, r.Low, r.High = append(r.Ratings, value), append(r.Low, low), append(r.High, high)
	r.OffScale, r.Stalls, r.LeftOut = append(r.OffScale, x.off), append(r.Stalls, x.stalls), append(r.LeftOut, leftOut)
	if r.arena {
		r.OffScaleLevels = append(r.OffScaleLevels, append([]int{}, x.offLevels...))
	}
}

func (r *RateResult) finish() {
	if !slices.ContainsFunc(r.ratings, func(x rating) bool { return !x.isExact() }) {
		r.Low, r.High = nil, nil
	}
	order := []OffScale{Unhurt, OverScale, OnScale, UnderScale}
	slices.SortStableFunc(r.Ranking, func(i, j int) int {
		x, y := r.ratings[i], r.ratings[j]
		return cmp.Or(slices.Index(order, x.off)-slices.Index(order, y.off), byValue(y.Estimate, x.Estimate))
	})
}
