package engine

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// revision numbers the engine's way of working, and is 0 in the first release's
// parts. Raise it in a release that adds a tally or changes enumeration: within
// one revision, other tables mean other rules.
const revision = 1

// A Part is finished work on one job of a batch. It is opaque, but for reading
// and writing as JSON, which later versions will still read.
type Part struct{ data partData }

type partData struct {
	origin
	// Print is a hash of the job: see Job.print and, for revision 0, Job.oldPrint.
	Print string  `json:"print"`
	Exact *answer `json:"exact,omitempty"`
	Sim   *sample `json:"sim,omitempty"`
}

// An origin says where a part was recorded. Parts of one origin merge into one.
// Those of revision 0 have only Job.
type origin struct {
	Job      int    `json:"job"`
	Jobs     int    `json:"jobs,omitempty"` // in the batch
	Revision int    `json:"revision,omitempty"`
	Name     string `json:"name,omitempty"` // see Job.nameHash
	Brief    bool   `json:"brief,omitempty"`
	// Carried marks fights that finish what another revision began by dice,
	// and that this one might have played on tables.
	Carried bool `json:"carried,omitempty"`
}

// An answer is the outcome of solving a job. One of its fields is set.
type answer struct {
	Solved     *Solved            `json:"solved,omitempty"`
	FirstRound *Exchange[float64] `json:"first_round,omitempty"`
	Output     *Output[float64]   `json:"output,omitempty"`
	TooLarge   string             `json:"too_large,omitempty"`
	Sums       *Sums[float64]     `json:"sums,omitempty"` // beside Solved
}

// A sample is some of a job's simulated fights.
type sample struct {
	Way      Way    `json:"way"`
	TooLarge string `json:"too_large,omitempty"` // for tables, or for a first round
	Tables   string `json:"tables,omitempty"`    // a hash, which must change with the seeds of their chunks
	// Goal is how many fights the job needs, as far as is known.
	Goal   int64               `json:"goal"`
	Spans  []span              `json:"spans"` // the fights that are counted, in order
	Counts tally.Counts[int64] `json:"counts,omitzero"`
	Rounds [2]tally.Rounds     `json:"rounds,omitzero"` // for a job with FirstRound or Over
	Damage tally.Damage        `json:"damage,omitzero"` // for one with Over, unless it is brief
	Totals tally.Totals        `json:"totals,omitzero"` // of some of the fights
}

// A span is the fights numbered from its first element up to its second.
type span [2]int64

func (s *sample) fights() (n int64) {
	for _, sp := range s.Spans {
		n += sp[1] - sp[0]
	}
	return n
}

// Job returns the index of the part's job in the batch that recorded it.
func (p Part) Job() int { return p.data.Job }

// MarshalJSON writes the part.
func (p Part) MarshalJSON() ([]byte, error) { return json.Marshal(p.data) }

// UnmarshalJSON reads a part, and refuses one that does not add up.
func (p *Part) UnmarshalJSON(text []byte) error {
	p.data = partData{}
	if err := json.Unmarshal(text, &p.data); err != nil {
		return err
	}
	s := p.data.Sim
	if s == nil {
		return nil
	}
	var end int64
	for _, sp := range s.Spans {
		if sp[0] < end || sp[1] <= sp[0] || sp[1] > min(s.Goal, MaxFights) {
			return refuse("job %d has fights that are out of order or out of range", p.data.Job)
		}
		end = sp[1]
	}
	if total := s.Counts.Total(); total != 0 && total != s.fights() {
		return refuse("the tallies of job %d do not add up to its fights", p.data.Job)
	}
	return nil
}

// Merge joins the parts of each job into one, in order of job. Parts from before
// and after a change to the batch or the engine stay apart. It refuses parts that
// overlap, or that were played for one job under different rules.
func Merge(parts []Part) ([]Part, error) {
	joined, err := mergeByOrigin(parts)
	if err != nil {
		return nil, err
	}
	merged := make([]Part, len(joined))
	for i, data := range joined {
		merged[i] = Part{*data}
	}
	return merged, nil
}

func mergeByOrigin(parts []Part) (merged []*partData, err error) {
	byOrigin := map[origin]*partData{}
	for _, p := range parts {
		to := byOrigin[p.data.origin]
		if to == nil {
			to = &partData{origin: p.data.origin, Print: p.data.Print}
			byOrigin[to.origin], merged = to, append(merged, to)
		}
		if err := to.add(p.data); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(merged, func(a, b *partData) int { return cmp.Compare(a.Job, b.Job) })
	return merged, nil
}

func errOtherRules(job int) error {
	return refuse("the saved work on job %d was done with other rules or other settings", job)
}

// add adds other work on the same job to p, sharing nothing that may change.
func (p *partData) add(other partData) error {
	if p.Print != other.Print {
		return errOtherRules(p.Job)
	}
	p.Exact = cmp.Or(p.Exact, other.Exact)
	from := other.Sim
	if from == nil {
		return nil
	}
	if p.Sim == nil {
		p.Sim = &sample{Way: from.Way, Tables: from.Tables}
	}
	if !p.Sim.sameForm(from) {
		return errOtherRules(p.Job)
	}
	if sp, ok := p.Sim.overlap(from); ok {
		return refuse("fights %d to %d of job %d are there twice", sp[0]+1, sp[1], p.Job)
	}
	p.Sim.add(from)
	return nil
}

// sameForm reports whether two samples were played in one way, on the same tables.
func (s *sample) sameForm(other *sample) bool { return s.Way == other.Way && s.Tables == other.Tables }

// overlap returns a span of other that has fights which s counts too.
func (s *sample) overlap(other *sample) (span, bool) {
	for _, sp := range other.Spans {
		if !slices.Equal(s.missing(sp), []span{sp}) {
			return sp, true
		}
	}
	return span{}, false
}

// add adds a sample that does not overlap s.
func (s *sample) add(other *sample) {
	for _, sp := range other.Spans {
		s.include(sp)
	}
	s.Goal, s.TooLarge = max(s.Goal, other.Goal), cmp.Or(s.TooLarge, other.TooLarge)
	s.Counts.Add(&other.Counts)
	s.Damage.Add(&other.Damage)
	s.Totals.Add(&other.Totals)
	for side := range s.Rounds {
		s.Rounds[side].Add(&other.Rounds[side])
	}
}

// countsOf returns the tallies that an earlier revision kept too. The others
// would cover only some of the fights of a sample that it began.
func (s *sample) countsOf(revision int) *tally.Counts[int64] {
	c := &s.Counts
	if revision == 0 {
		return &tally.Counts[int64]{Ended: c.Ended, Left: c.Left, Standing: c.Standing, Survived: c.Survived}
	}
	return c
}

// include adds a span, joined to its neighbours.
func (s *sample) include(sp span) {
	i, _ := slices.BinarySearchFunc(s.Spans, sp[0], func(old span, from int64) int { return cmp.Compare(old[0], from) })
	j := i
	if i > 0 && s.Spans[i-1][1] == sp[0] {
		i--
		sp[0] = s.Spans[i][0]
	}
	if j < len(s.Spans) && s.Spans[j][0] == sp[1] {
		sp[1] = s.Spans[j][1]
		j++
	}
	s.Spans = slices.Replace(s.Spans, i, j, sp)
}

// missing returns the stretches of a span that are not yet counted.
func (s *sample) missing(want span) (gaps []span) {
	for _, have := range s.Spans {
		if end := min(have[0], want[1]); want[0] < end {
			gaps = append(gaps, span{want[0], end})
		}
		want[0] = max(want[0], have[1])
	}
	if want[0] < want[1] {
		gaps = append(gaps, want)
	}
	return gaps
}
