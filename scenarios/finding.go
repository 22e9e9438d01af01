package scenarios

import (
	"fmt"
	"slices"
	"strings"
)

// findings returns the study's findings, in the order of its topics.
func (e *Evidence) findings() []Finding {
	findings := []Finding{}
	for _, s := range e.study.sections {
		for _, f := range e.sectionFindings(s) {
			f.Detail = s.Detail && f.Verdict.severity() <= Holds.severity()
			findings = append(findings, f)
		}
	}
	if len(e.duels) > 0 && len(e.study.Topics) == 0 {
		findings = append(findings, e.duelsFinding())
	}
	return findings
}

func (e *Evidence) sectionFindings(s section) []Finding {
	if e.explains(s) {
		return []Finding{e.explain(s)}
	}
	var findings []Finding
	for i, table := range s.Tables {
		findings = append(findings, e.tableFinding(e.Table(table.ID), s.cells[i]))
	}
	for _, c := range s.Claims {
		findings = append(findings, e.claimFinding(c))
	}
	return findings
}

// newFinding returns a finding with its claims and its verdict filled in.
func (e *Evidence) newFinding(claims ...Claim) Finding {
	var f Finding
	for _, c := range claims {
		result := e.Claim(c.ID)
		f.Claims = append(f.Claims, result.ID)
		if !c.Question {
			f.Verdict = worse(f.Verdict, result.Verdict)
		}
	}
	return f
}

func (e *Evidence) explain(s section) Finding {
	f := e.newFinding(s.allClaims()...)
	for _, table := range s.Tables {
		f.Tables = append(f.Tables, table.ID)
	}
	f.Headline, f.Text = s.Explain(e)
	if e.whole && s.Draw != nil {
		for _, figure := range s.Draw(e) {
			figure.Chart = e.withCaseNames(figure.Chart)
			f.Figures = append(f.Figures, figure)
		}
	}
	return f
}

func (e *Evidence) claimFinding(c Claim) Finding {
	f, result := e.newFinding(c), e.Claim(c.ID)
	says := strings.TrimSuffix(c.Says, ".")
	subject, verdicts := "The claim", map[Verdict]string{Holds: "holds", Refuted: "is refuted", Inconclusive: "is inconclusive"}
	if c.Question {
		subject, verdicts = "The guess", map[Verdict]string{Holds: "is right", Refuted: "is wrong", Inconclusive: "is too close to call"}
	}
	verdict := verdicts[result.Verdict]
	// A headline is read alone, so it must not assert what did not hold.
	switch {
	case result.Cases > 1:
		f.Headline = fmt.Sprintf("%s: true in %d of %d cases", says, result.Held, result.Cases)
	case result.Verdict == Holds:
		f.Headline = fmt.Sprintf("%s: %s", says, result.Found)
	default:
		f.Headline = fmt.Sprintf("“%s” %s: %s", says, verdict, result.Found)
	}
	if c.Over != "" {
		verdict += " over " + c.Over
	}
	f.Text = fmt.Sprintf("%s “%s” %s. %s", subject, says, verdict, result.Note)
	if e.whole && c.Kind == BalanceClaim && result.Cases <= maxChartRows {
		f.Figures = []Figure{{Name: c.ID, Chart: e.claimChart(c)}}
	}
	return f
}

func (e *Evidence) tableFinding(t TableResult, cells []Claim) Finding {
	f := e.newFinding(cells...)
	f.Tables = []string{t.ID}
	f.Headline = fmt.Sprintf("%s: %d of %d cells hold", t.Title, t.Count(Holds), len(cells))
	f.Text = fmt.Sprintf("Each cell of the table “%s” was worked out from the rules. Of %d, %d hold and %d are refuted.",
		t.Title, len(cells), t.Count(Holds), t.Count(Refuted))
	if t.Pattern != nil {
		f.Text += " " + t.Pattern.String()
	}
	if e.whole {
		f.Figures = []Figure{{Name: t.ID, Chart: t.Chart()}}
	}
	return f
}

func (e *Evidence) duelsFinding() Finding {
	duels := e.study.Duels
	byScore := func(a, b NamedDuel) int {
		return int((e.Duel(a.Name).Score().Value - e.Duel(b.Name).Score().Value) / roundoff)
	}
	score := func(d NamedDuel) string { return FormatChanceEstimate(e.Duel(d.Name).Score()) }
	low, high := slices.MinFunc(duels, byScore), slices.MaxFunc(duels, byScore)
	f := Finding{
		Headline: fmt.Sprintf("Side A scores from %s to %s in %d duels", score(low), score(high), len(duels)),
		Text:     fmt.Sprintf("Side A does best in “%s”, scoring %s. It does worst in “%s”, scoring %s.", high.Name, score(high), low.Name, score(low)),
	}
	if len(duels) == 1 {
		f.Headline = fmt.Sprintf("%s: side A scores %s", low.Name, score(low))
		f.Text = fmt.Sprintf("In “%s”, side A scores %s. A fair fight scores 50%%.", low.Name, score(low))
	}
	if len(duels) <= maxChartRows {
		var rows []ScoreRow
		for _, d := range duels {
			rows = append(rows, ScoreRow{Duel: d.Name, Label: d.Name})
		}
		f.Figures = []Figure{{Name: "duels", Chart: e.ScoreChart(e.study.Title, rows...)}}
	}
	return f
}

// nameFigures puts the study's name before each figure's, and numbers repeats.
func (e *Evidence) nameFigures(figures []Figure, taken map[string]bool) {
	for i := range figures {
		f := &figures[i]
		if !slug.MatchString(f.Name) || f.Chart == nil {
			e.fail(fmt.Errorf("figure %q needs a Chart, and its Name %s", f.Name, slugRule))
		}
		base := e.study.Name + "-" + f.Name
		f.Name = base
		for n := 2; taken[f.Name]; n++ {
			f.Name = fmt.Sprintf("%s-%d", base, n)
		}
		taken[f.Name] = true
	}
}
