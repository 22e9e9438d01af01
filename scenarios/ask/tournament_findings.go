package ask

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/scenarios/internal/estimate"
	"github.com/riposte-sim/riposte/scenarios/internal/wording"
)

// Findings implements [Answer].
func (r *TournamentResult) Findings() []string {
	if len(r.Ranking) < 2 {
		return nil
	}
	findings := []string{r.leader()}
	if len(r.Labels) > 2 {
		findings = append(findings, r.dominated(), r.cycleFinding())
	}
	findings = append(findings, r.stalemates.findings("pairing")...)
	if n := len(r.TooClose); n > 0 {
		pairs := make([]string, n)
		for i, pair := range r.TooClose {
			pairs[i] = r.spoken(pair[0]) + " against " + r.spoken(pair[1])
		}
		findings = append(findings, "Too close to call: "+listed(pairs)+".")
	}
	return findings
}

// spoken returns a label for a sentence, in quotes if it is made of keys.
func (r *TournamentResult) spoken(entrant int) string {
	if r.unnamed[entrant] {
		return "“" + r.Labels[entrant] + "”"
	}
	return r.Labels[entrant]
}

func (r *TournamentResult) namesOf(entrants []int) []string {
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		names[i] = r.Labels[entrant]
	}
	return names
}

func (r *TournamentResult) leader() string {
	top := r.Ranking[0]
	var level []string
	sure := true
	for _, s := range r.Ranking {
		if s.Mean.High > top.Mean.Low-estimate.Roundoff {
			level, sure = append(level, r.spoken(s.Entrant)), sure && estimate.IsExact(s.Mean)
		}
	}
	mean := wording.ChanceEstimate(top.Mean)
	switch {
	case len(level) == 1:
		return fmt.Sprintf("%s ranks first, with a mean score of %s, and beats %s of %s.",
			level[0], mean, wording.Number(float64(top.Wins)), wording.Count(len(r.Labels)-1, "foe"))
	case sure:
		return fmt.Sprintf("%s share first place, with a mean score of %s.", listed(level), mean)
	}
	return fmt.Sprintf("First place is too close to call between %s. The best mean score is %s.", listed(level), mean)
}

func (r *TournamentResult) dominated() string {
	var parts []string
	for _, s := range slices.Backward(r.Ranking) {
		// Only the best of those who dominate it is named.
		if by := slices.IndexFunc(r.Ranking, func(t Standing) bool { return slices.Contains(s.DominatedBy, t.Entrant) }); by >= 0 {
			parts = append(parts, r.spoken(s.Entrant)+" (by "+r.spoken(r.Ranking[by].Entrant)+")")
		}
	}
	switch {
	case len(parts) > 0:
		return "Dominated, since another entrant beats it and does at least as well against every foe: " + listed(parts) + "."
	case r.Low != nil:
		return "No entrant is dominated beyond doubt."
	}
	return "No entrant is dominated: none is outdone by one rival against every foe."
}

func (r *TournamentResult) cycleFinding() string {
	if len(r.Cycles) == 0 {
		if len(r.TooClose) > 0 {
			return "The clear results hold no cycle in which A beats B, B beats C and C beats A."
		}
		return "There is no cycle in which A beats B, B beats C and C beats A."
	}
	cycle := r.Cycles[0]
	links := make([]string, len(cycle))
	for k, i := range cycle {
		j := cycle[(k+1)%len(cycle)]
		links[k] = fmt.Sprintf("%s beats %s (%s)", r.spoken(i), r.spoken(j), formatScore(r.score(i, j)))
	}
	if len(r.Cycles) == 1 {
		return "There is a cycle: " + listed(links) + "."
	}
	return fmt.Sprintf("There are at least %s. In one, %s.", wording.Count(len(r.Cycles), "cycle"), listed(links))
}
