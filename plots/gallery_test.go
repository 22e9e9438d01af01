package plots

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The gallery holds made-up charts of every kind, usual and awkward. To see them:
//
//	go test ./plots -run TestGallery -artifacts -outputdir DIR

const method = "Exact odds, and 1,000,000 simulated fights with 95% intervals"

var (
	fair     = Band{Label: "fair (45% to 55%)", Low: 0.45, High: 0.55}
	score    = Axis{Label: "Score of side A", Unit: Percent}
	statLine = "level=9 hp=48 armor=plate weapon=sword offhand=dagger stance=parry bonus=+"
)

func count(first, n int) []string {
	return generate(n, func(i int) string { return strconv.Itoa(first + i) })
}

func generate[T any](n int, item func(int) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func survival(title string, rounds int, floor float64) Lines {
	c := Lines{
		Title: title, Subtitle: method, Steps: true,
		X: Axis{Label: "Round"}, Y: Axis{Label: "Still standing", Unit: Percent, Max: 1},
		Marks: []Mark{{X: 4, Label: "printed: round 4"}},
	}
	for side, name := range []string{"Sword and dagger", "Two-handed sword"} {
		end := []float64{floor, 1 - floor}[side]
		curve := func(width float64) []Point {
			return generate(rounds+1, func(i int) Point {
				y := end + (1-end)*math.Exp(-math.Pow(float64(3*i)/float64(rounds), 1.6))
				if width == 0 {
					return Point{X: float64(i), Y: y}
				}
				return Point{X: float64(i), Y: y, Low: y - width*(1-y), High: y + width*(1-y)}
			})
		}
		c.Series = append(c.Series, Series{Name: name, Points: curve(0)}, Series{Name: name, Points: curve(0.03), BandOnly: true})
	}
	return c
}

func sweep(series int, name string) Lines {
	return Lines{
		Title: "Score by attack bonus", Subtitle: method, X: Axis{Label: "a.bonus"}, Y: score, Band: fair,
		Marks: []Mark{{X: 1.4, Label: "fair at +1.4"}},
		Series: generate(series, func(s int) Series {
			return Series{Name: name + strconv.Itoa(s+1), Points: generate(13, func(i int) Point {
				y := logistic((float64(i)-5.4)/4 + float64(s)/4)
				return Point{X: float64(i - 4), Y: y, Low: y - 0.012, High: y + 0.012, Missing: s == 1 && (i == 8 || i == 10)}
			})}
		}),
	}
}

func heat(x, y []string, cell func(r, c int) Cell) Heatmap {
	return Heatmap{
		Title: "Score by level and armour class", Subtitle: method, Value: score, Center: 0.5,
		X: Axis{Label: "Armour class", Names: x}, Y: Axis{Label: "Level", Names: y},
		MarkLabel: "too close to call", MissingLabel: "forbidden",
		Cells: generate(len(y), func(r int) []Cell { return generate(len(x), func(c int) Cell { return cell(r, c) }) }),
	}
}

func slope(rows, columns int, shift float64) Heatmap {
	c := heat(count(1, columns), count(1, rows), func(r, c int) Cell {
		v := logistic(2*float64(r)/float64(rows) - 2*float64(c)/float64(columns) + shift)
		return Cell{Value: v, Marked: math.Abs(v-0.5) < 0.01, Missing: r > rows*3/4 && c > columns*3/4}
	})
	c.Upward = true
	return c
}

func tournament(names []string) Heatmap {
	c := heat(names, names, func(r, c int) Cell { return Cell{Value: logistic(float64(c-r) / 7), Missing: r == c} })
	c.X.Label, c.Y.Label = "Opponent", "Entrant"
	return c
}

func tactics(title string, n int) CategoryMap {
	return CategoryMap{
		Title: title, Subtitle: "Solved exactly", Upward: true,
		X: Axis{Label: "Foe's hit points", Names: count(1, n)}, Y: Axis{Label: "Own hit points", Names: count(1, n)},
		Categories: []Category{{Name: "strike"}, {Name: "parry"}, {Name: "mixed"}, {Name: "unreachable", Muted: true}},
		Cells: generate(n, func(r int) []int {
			return generate(n, func(c int) int {
				switch {
				case r == n-2:
					return 3
				case r == c/2:
					return 2
				case r < c/2:
					return 1
				}
				return 0
			})
		}),
	}
}

func variants(labels, series []string) Intervals {
	return Intervals{
		Title: "Win rate by rule variant", Subtitle: method, X: score, Band: fair,
		Estimates: generate(len(labels)*len(series), func(i int) Estimate {
			v := 0.52 + 0.17*math.Sin(float64(i*i))
			return Estimate{
				Label: labels[i/len(series)], Series: series[i%len(series)],
				Value: v, Low: v - 0.015, High: v + 0.015, Exact: v + 0.004, HasExact: len(series) > 1,
			}
		}),
	}
}

func bell(n int) Bars {
	return Bars{
		Title: "Totals of a roll", Subtitle: "Exact", X: Axis{Label: "Total"}, Y: Axis{Label: "Chance", Unit: Percent},
		Marks: []Mark{{X: 2.5 + float64(n)/2, Label: "mean"}},
		Points: generate(n, func(i int) Point {
			return Point{X: float64(i + 3), Y: 2 / float64(n) * math.Exp(-math.Pow((float64(i)+0.5)/float64(n)*4-2, 2))}
		}),
	}
}

func gallery() map[string]Chart {
	armours := []string{"none", "leather", "chain", "plate", "plate and shield"}
	loadouts := generate(12, func(i int) string {
		return []string{"Sword and dagger", "Two-handed sword", "Sword and shield"}[i%3] + ", " + armours[i/3]
	})
	statLines := generate(60, func(i int) string { return statLine + strconv.Itoa(i) })
	long := strings.Repeat("A very long-winded way to put it, ", 20)

	crowded := sweep(10, statLine)
	crowded.Title, crowded.Subtitle, crowded.X.Label, crowded.Y.Label = long, long, long, long
	crowded.Marks = []Mark{{-4, "at the very edge"}, {1, "first crossing"}, {1.2, "second crossing"}, {1.4, "third crossing"}, {8, "at the other edge"}}
	named := Lines{Title: "Score by armour", X: Axis{Label: "Armour", Names: armours}, Y: score, Band: fair, Series: []Series{{
		Points: generate(5, func(i int) Point {
			y := 0.4 + float64(i)/20
			return Point{X: float64(i), Y: y, Low: y - 0.02, High: y + 0.02, Missing: i == 3}
		}),
	}}}
	printed := heat(count(-3, 26), count(1, 14), func(r, c int) Cell {
		if r > 4 && c > 12 {
			return Cell{Value: float64(r-9) / 20, Text: "4.25", Note: "3.90", Marked: true}
		}
		return Cell{Text: "2.45"}
	})
	printed.Center, printed.Value, printed.MarkLabel = 0, Axis{Label: "Printed less true"}, "refuted: printed above, true below"

	builds := Lines{Title: "Damage by armour", Subtitle: method, X: Axis{Label: "Armour", Names: armours}, Y: Axis{Label: "Damage per round"}}
	builds.Marks = []Mark{{X: 1.4, Label: "build 12 passes build 11"}}
	dice := Lines{Title: "Three rolls", X: Axis{Label: "Total"}, Y: Axis{Label: "Chance", Unit: Percent, Max: 0.01}}
	for i, name := range loadouts {
		builds.Series = append(builds.Series, Series{Name: name, Points: generate(5, func(x int) Point {
			return Point{X: float64(x), Y: 6 + float64(i)/2 - float64(x*(i*i%7+i))/8}
		})})
		if x := float64(4*i) / float64(i*i%7+i); x <= 4 { // where it meets the first, which is level
			builds.Crossings = append(builds.Crossings, Crossing{X: x, Y: 6})
		}
		if i < 3 {
			dice.Series = append(dice.Series, Series{Name: fmt.Sprintf("roll %d", i+1), Points: bell(11 + 7*i).Points})
		}
	}
	entrants := Intervals{Title: "The entrants, ranked", Subtitle: method, X: score, Band: fair, Estimates: generate(2000, func(i int) Estimate {
		v := logistic(math.Tan(1.2 - float64(i)/833))
		return Estimate{Label: fmt.Sprintf("Monster %c%d", 'A'+i%26, i), Value: v, Low: v - 0.02, High: v + 0.02}
	})}

	return map[string]Chart{
		"builds":        builds,
		"dice-several":  dice,
		"ranking-2000":  entrants,
		"survival":      survival("Who is still standing", 16, 0.56),
		"survival-long": survival("A fight that drags on", 10000, 0.56),
		"sweep":         sweep(3, "level "),
		"crowded":       crowded,
		"named":         named,
		"one-point":     Lines{Y: score, Series: []Series{{Points: []Point{{X: 3, Y: 1}}}}},
		"printed":       printed,
		"heat":          slope(8, 10, 0),
		"heat-one":      slope(1, 1, 0),
		"heat-large":    slope(200, 200, 0),
		"tournament":    tournament(loadouts),
		"tournament-60": tournament(statLines),
		"tournament-4":  tournament(statLines[:4]),
		"tactics":       tactics("Strike or parry", 20),
		"variants":      variants(loadouts, []string{"one weapon", "sword and shield", "two-handed weapon"}),
		"ranking":       variants(append([]string{long}, statLines[:5]...), []string{""}),
		"dice":          bell(16),
		"dice-many":     bell(20000),
		"ratios": Bars{
			Title: "Speed against plain C", X: Axis{Names: []string{"Python", "plain Go", "tuned C with tables", "AVX2"}}, Y: Axis{Unit: Ratio},
			Points: []Point{{X: 0, Y: 0.011}, {X: 1, Y: 2.4}, {X: 2, Y: 3.1}, {X: 3, Y: 15.2, Low: 14.8, High: 15.9}},
		},
		"panels-lines": Panels{Title: "Six duels", Subtitle: method, Charts: generate(6, func(i int) Chart {
			return survival(loadouts[i], 12+2*i, 0.3+float64(i)/15)
		})},
		"panels-heat": Panels{Title: "Three axes", Subtitle: method, Charts: generate(5, func(i int) Chart {
			c := slope(6, 7, float64(i-2)/3)
			c.Title = "armour: " + armours[i]
			return c
		})},
		"panels-tactics": Panels{Title: "Tactics by mode", Charts: generate(2, func(i int) Chart {
			return tactics(fmt.Sprint(statLine, i), 60-45*i)
		})},
	}
}
