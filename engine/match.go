package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
)

// saved is the merged parts of one origin.
type saved struct {
	*partData
	takers []int // the jobs that have its print

	usedExact, usedSim bool // guarded by the pool's lock
}

// A candidate is saved work that has a job's print. Fights that differ can share
// a print, so task.resume decides whether it is the job's own.
type candidate struct {
	*saved
	brief    bool    // its exact answer lacks the lists
	inPlace  bool    // it is at the job's index, in a batch in which nothing has moved
	shared   bool    // other jobs, of this batch or of its own, have the print too
	disputed bool    // the saved work with this print is of more than one fight
	witness  *answer // the exact answer to the fight that it was played for
}

// A matching pairs saved work with the jobs of a batch, by what they are.
type matching struct {
	jobs       []Job
	ids        []*identity // by job; nil until needed
	all        []*saved
	byPrint    map[string][]*saved
	candidates map[int][]candidate // by job
	// oldJobs is the size of the batch that recorded the parts of revision 0.
	oldJobs int
}

// matchParts finds the candidates for each job among o.Resume.
func matchParts(ctx context.Context, jobs []Job, o Options) (*matching, error) {
	merged, err := mergeByOrigin(o.Resume)
	if err != nil || len(merged) == 0 {
		return &matching{}, err
	}
	m := &matching{
		jobs: jobs, ids: make([]*identity, len(jobs)), oldJobs: len(jobs),
		byPrint: map[string][]*saved{}, candidates: map[int][]candidate{},
	}
	places := map[int]bool{}
	for _, data := range merged {
		s := &saved{partData: data}
		m.all, m.byPrint[s.Print] = append(m.all, s), append(m.byPrint[s.Print], s)
		if s.Job >= 0 && s.Job < len(jobs) {
			places[s.Job] = true
		}
	}
	// Nearly always the batch is unchanged, and no other job need be declared.
	if err := identify(ctx, jobs, slices.Sorted(maps.Keys(places)), o.workers(), m.ids); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(m.all, func(s *saved) bool { return !m.fitsPlace(s) }) {
		for _, s := range m.all {
			m.offer(s, s.Job, jobs[s.Job].Brief)
		}
		m.judgeCandidates()
		return m, nil
	}
	var rest []int
	for i := range jobs {
		if !places[i] {
			rest = append(rest, i)
		}
	}
	if err := identify(ctx, jobs, rest, o.workers(), m.ids); err != nil {
		return nil, err
	}
	m.findOldJobs()
	m.offerByPrint()
	m.judgeCandidates()
	return m, m.checkRules()
}

// batchOf returns how many jobs were in the batch that recorded s.
func (m *matching) batchOf(s *saved) int {
	if s.Revision == 0 {
		return m.oldJobs
	}
	return s.Jobs
}

// fitsPlace reports whether s has the print of the job at its own index, in a batch
// of its own size.
func (m *matching) fitsPlace(s *saved) bool {
	if m.batchOf(s) != len(m.jobs) || s.Job < 0 || s.Job >= len(m.jobs) {
		return false
	}
	id := m.ids[s.Job]
	if s.Revision == 0 {
		return id.print != "" && s.Print == id.oldPrint(m.oldJobs, m.jobs[s.Job].Brief)
	}
	return id.print != "" && s.Print == id.print
}

// findOldJobs sets oldJobs. Revision 0 hashed that number and did not store it, so
// sizes are tried outwards from this batch's, until a job has a saved print.
func (m *matching) findOldJobs() {
	const maxPrints = 10_000_000 // about a second
	least := 0
	for _, s := range m.all {
		if s.Revision == 0 {
			least = max(least, s.Job+1)
		}
	}
	now := len(m.jobs)
	for step := 0; least > 0 && step < min(maxPrints/(3*now+1), 4096+now); step++ {
		for _, size := range [...]int{now - step, now + step, least + step} {
			if size >= least && m.anyOldPrint(size) {
				m.oldJobs = size
				return
			}
		}
	}
}

func (m *matching) anyOldPrint(size int) bool {
	for i, id := range m.ids {
		if id.print != "" && m.byPrint[id.oldPrint(size, m.jobs[i].Brief)] != nil {
			return true
		}
	}
	return false
}

func (m *matching) offerByPrint() {
	for job, id := range m.ids {
		if id.print == "" {
			continue
		}
		for _, s := range m.byPrint[id.print] {
			m.offer(s, job, s.Brief)
		}
		for _, brief := range [...]bool{false, true} {
			for _, s := range m.byPrint[id.oldPrint(m.oldJobs, brief)] {
				m.offer(s, job, brief)
			}
		}
	}
}

// offer makes s a candidate for a job. Only revision 0 needs to be told brief.
func (m *matching) offer(s *saved, job int, brief bool) {
	c := candidate{saved: s, brief: s.Brief || s.Revision == 0 && brief, witness: s.Exact}
	if solve := m.jobs[job]; s.Revision == 0 && solve.Method == Dice {
		// A study that is run by dice solves each fight as its next job.
		solve.Method = Exact
		id := identity{asked: solve.asked(), fingerprint: m.ids[job].fingerprint}
		for _, next := range m.byPrint[id.oldPrint(m.oldJobs, brief)] {
			if next.Job == s.Job+1 {
				c.witness = next.Exact
			}
		}
	}
	s.takers, m.candidates[job] = append(s.takers, job), append(m.candidates[job], c)
}

// moved returns the sizes of the saved batches in which some job has moved.
func (m *matching) moved() map[int]bool {
	sizes := map[int]bool{}
	for _, s := range m.all {
		if size := m.batchOf(s); size != len(m.jobs) || len(s.takers) > 0 && !slices.Contains(s.takers, s.Job) {
			sizes[size] = true
		}
	}
	return sizes
}

func (m *matching) judgeCandidates() {
	moved, disputed := m.moved(), map[string]bool{}
	for print, all := range m.byPrint {
		disputed[print] = len(all) > 1 && disagree(all)
	}
	for job, candidates := range m.candidates {
		for i := range candidates {
			c := &candidates[i]
			c.inPlace, c.disputed = c.Job == job && !moved[m.batchOf(c.saved)], disputed[c.Print]
			c.shared = len(c.takers) > 1 || slices.ContainsFunc(m.byPrint[c.Print], func(other *saved) bool {
				return other.Job != c.Job && other.Jobs == c.Jobs
			})
		}
	}
}

// disagree reports whether saved work has differing exact answers or tables.
func disagree(all []*saved) bool {
	var figures []float64
	var tables string
	for _, s := range all {
		if s.Exact != nil && figures == nil {
			figures = s.Exact.figures()
		}
		if s.Sim != nil {
			tables = cmp.Or(tables, s.Sim.Tables)
		}
		if s.Exact != nil && !sameFigures(figures, s.Exact.figures()) || s.Sim != nil && s.Sim.Tables != tables {
			return true
		}
	}
	return false
}

// checkRules refuses saved work for a job that is still asked for, and now plays
// differently. Work for a job that is gone is only left unused.
func (m *matching) checkRules() error {
	// Jobs can share a name, as when their house rules do. If a batch recorded
	// several of one name, and has fewer now, the others were removed.
	type batchName struct {
		jobs int
		name string
	}
	asked, served := map[string]int{}, map[batchName]map[int]bool{}
	for _, id := range m.ids {
		asked[id.name]++
	}
	for _, s := range m.all {
		if key := (batchName{s.Jobs, s.Name}); len(s.takers) > 0 {
			if served[key] == nil {
				served[key] = map[int]bool{}
			}
			served[key][s.Job] = true
		}
	}
	moved := m.moved()
	for _, s := range m.all {
		var edited bool
		switch {
		case len(s.takers) > 0:
		case s.Name != "":
			edited = asked[s.Name] > len(served[batchName{s.Jobs, s.Name}])
		default: // without a name, a job is known by its place while nothing has moved
			edited = len(m.candidates) == 0 || !moved[m.batchOf(s)]
		}
		if edited {
			return errOtherRules(s.Job)
		}
	}
	return nil
}

// reuse sums up what became of the saved work.
func (m *matching) reuse(computed Work) Reuse {
	r := Reuse{Computed: computed}
	into := func(used bool) *Work {
		if used {
			return &r.Used
		}
		return &r.Unused
	}
	for _, s := range m.all {
		if s.Exact != nil {
			into(s.usedExact).Solutions++
		}
		if s.Sim != nil {
			into(s.usedSim).Fights += s.Sim.fights()
		}
	}
	return r
}

// markUsed notes the saved work that a prepared task has taken.
func (m *matching) markUsed(t *task) {
	for _, s := range t.sources {
		s.usedSim = true
	}
	for _, c := range m.candidates[t.work.Job] {
		c.usedExact = c.usedExact || c.Exact == t.work.Exact
	}
}
