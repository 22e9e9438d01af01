package engine

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/riposte-sim/riposte/engine/internal/tally"
)

// A Part is finished work on one job of a batch. It is opaque, but for reading
// and writing as JSON, which later versions will still read.
type Part struct{ data partData }

type partData struct {
	Job int `json:"job"`
	// Print is a hash of the job: its fight, its settings and its batch's size.
	Print string  `json:"print"`
	Exact *answer `json:"exact,omitempty"`
	Sim   *sample `json:"sim,omitempty"`
}

// An answer is what the exact way made of a job. One of its fields is set.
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
	Tables   string `json:"tables,omitempty"`    // a hash of what they were made from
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

// Job gives the index of the part's job in its batch.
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

// Merge joins the parts of each job into one, in order of job. It refuses parts
// that overlap or belong to different work.
func Merge(parts []Part) ([]Part, error) {
	byJob, err := mergeByJob(parts)
	if err != nil {
		return nil, err
	}
	merged := make([]Part, 0, len(byJob))
	for _, job := range slices.Sorted(maps.Keys(byJob)) {
		merged = append(merged, Part{*byJob[job]})
	}
	return merged, nil
}

func mergeByJob(parts []Part) (map[int]*partData, error) {
	byJob := map[int]*partData{}
	for _, p := range parts {
		if byJob[p.data.Job] == nil {
			byJob[p.data.Job] = &partData{Job: p.data.Job, Print: p.data.Print}
		}
		if err := byJob[p.data.Job].add(p.data); err != nil {
			return nil, err
		}
	}
	return byJob, nil
}

func errOtherWork(job int) error {
	return refuse("the saved work on job %d was done with other rules, other settings or another version", job)
}

// add adds other work on the same job to p, sharing nothing that may change.
func (p *partData) add(other partData) error {
	if p.Print != other.Print {
		return errOtherWork(p.Job)
	}
	p.Exact = cmp.Or(p.Exact, other.Exact)
	from := other.Sim
	if from == nil {
		return nil
	}
	if p.Sim == nil {
		p.Sim = &sample{Way: from.Way, Tables: from.Tables}
	}
	to := p.Sim
	if to.Way != from.Way || to.Tables != from.Tables {
		return errOtherWork(p.Job)
	}
	for _, sp := range from.Spans {
		if !to.include(sp) {
			return refuse("fights %d to %d of job %d are there twice", sp[0]+1, sp[1], p.Job)
		}
	}
	to.Goal, to.TooLarge = max(to.Goal, from.Goal), cmp.Or(to.TooLarge, from.TooLarge)
	to.Counts.Add(&from.Counts)
	to.Totals.Add(&from.Totals)
	to.Damage.Add(&from.Damage)
	for side := range to.Rounds {
		to.Rounds[side].Add(&from.Rounds[side])
	}
	return nil
}

// include adds a span, joined to its neighbours, unless it overlaps one.
func (s *sample) include(sp span) bool {
	i, _ := slices.BinarySearchFunc(s.Spans, sp[0], func(old span, from int64) int { return cmp.Compare(old[0], from) })
	j := i
	if i > 0 && s.Spans[i-1][1] > sp[0] || j < len(s.Spans) && s.Spans[j][0] < sp[1] {
		return false
	}
	if i > 0 && s.Spans[i-1][1] == sp[0] {
		i--
		sp[0] = s.Spans[i][0]
	}
	if j < len(s.Spans) && s.Spans[j][0] == sp[1] {
		sp[1] = s.Spans[j][1]
		j++
	}
	s.Spans = slices.Replace(s.Spans, i, j, sp)
	return true
}

// missing gives the parts of a span that are not yet counted.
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
