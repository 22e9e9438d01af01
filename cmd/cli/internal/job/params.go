package job

import (
	"math"
	"strconv"

	"github.com/riposte-sim/riposte/cmd/cli/internal/number"
	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/scenarios/ask"
)

// To add a parameter, give [Job] a field, describe it below, and add it to params.

// params lists every parameter, in the order of a copied command.
var params = []*Param{Against, Rule, Vary, Table, Rows, Columns, Minus, Tolerance, Measure, Over, By, Roster, SkipBadRows, Wild, Scale, Rest, Method, Within, Fights, Seed, MaxRounds, Log}

// The parameters that only some questions take.
var (
	Rule = &Param{
		Name: "rule", Usage: "set an optional `RULE=VALUE`; repeats",
		value: list(func(j *Job) *[]string { return &j.Rules }),
	}
	Vary = &Param{
		Name: "vary", Usage: "a `KEY=VALUES` to vary, such as a.ac=2..9",
		value: list(func(j *Job) *[]string { return &j.Vary }),
	}
	Measure = &Param{
		Name: "measure", Usage: "the `FIGURE` of side A to give: score (the default), wins, rounds, losses, damage or hit",
		Control: Control{Kind: KindWord, Label: "Measure", Default: "score", Help: "Of side A. A score is wins plus half of draws."},
		Choices: ask.MetricNames(),
		value:   text(func(j *Job) *string { return &j.Measure }),
	}
	Over = &Param{
		Name: "over", Usage: "measure damage or hit over the first `R` rounds (default 1)",
		Control: Control{Kind: KindText, Label: "Rounds", Default: "1", Help: "How many first rounds count, for damage or hit."},
		value:   count(func(j *Job) *int { return &j.Over }, 0, 1, engine.MaxOver),
	}
	Against = &Param{
		Name: "against", Usage: "the `FOE`, typed like any side",
		Control: Control{Kind: KindSide, Label: "Against"},
		value:   text(func(j *Job) *string { return &j.Against }),
	}
	By = &Param{
		Name: "by", Usage: "break damage down by `WHAT`: round, or total for its distribution",
		Control: Control{Kind: KindWord, Label: "Damage by", Help: "Breaks damage down by round, or gives the distribution of its total."},
		Choices: []string{string(ask.ByRound), string(ask.ByTotal)},
		value:   text(func(j *Job) *string { return &j.By }),
	}
	Table = &Param{
		Name: "table", Usage: "the `FILE` with the table: CSV, TSV, Markdown or pasted text; - is standard input",
		Control: Control{
			Kind: KindFile, Label: "Table", Default: ",9,8,7\n19,55%,50%,45%\n17,65%,60%,55%",
			Help: "Paste it from a spreadsheet or a page, with its heads. It is judged for the two sides as they are set, but for the keys that its rows and columns vary.",
		},
		Extensions: []string{"csv", "tsv", "md", "txt"},
		value:      file(func(j *Job) **File { return &j.Table }),
	}
	Rows = &Param{
		Name: "rows", Usage: "the `PATH` that the rows vary, such as a.thac0; add =VALUES if the heads are labels",
		Control: Control{Kind: KindPath, Label: "Rows"},
		value:   text(func(j *Job) *string { return &j.Rows }),
	}
	Columns = &Param{
		Name: "columns", Usage: "the `PATH` that the columns vary, such as b.ac or b.ac=9..2",
		Control: Control{Kind: KindPath, Label: "Columns"},
		value:   text(func(j *Job) *string { return &j.Columns }),
	}
	Minus = &Param{
		Name: "minus", Usage: "subtract the measure of another side A, this `BUILD`",
		Control: Control{Kind: KindSide, Label: "Subtract", Help: "For a table of differences: the side A whose measure is subtracted."},
		value:   text(func(j *Job) *string { return &j.Minus }),
	}
	Tolerance = &Param{
		Name: "tolerance", Usage: "a figure holds within `E` of the true value, such as 0.01 or 1%, and not by rounding",
		Control: Control{Kind: KindText, Label: "Tolerance", Default: "rounding", Help: "How far a figure may be from the true value, such as 0.01 or 1%."},
		value:   text(func(j *Job) *string { return &j.Tolerance }),
	}
	Roster = &Param{
		Name: "roster", Usage: "read entrants from a CSV or TSV `FILE`, with keys or a bestiary's fields as column heads; in 5e also JSON",
		Control:    Control{Kind: KindFile, Label: "Roster", Default: "name,hp\nOrc,5\nOgre,19", Help: "Paste rows from a spreadsheet, with keys or a bestiary's fields as column heads."},
		Extensions: []string{"csv", "tsv", "txt"},
		value:      file(func(j *Job) **File { return &j.Roster }),
	}
	SkipBadRows = &Param{
		Name: "skip-bad-rows", Usage: "report each row of the roster that cannot be read, and go on without it",
		Control: Control{Kind: KindFlag, Label: "Skip bad rows", Help: "Names each row of the roster that cannot be read, and goes on without it."},
		value:   scalar[bool]{at: func(j *Job) *bool { return &j.SkipBadRows }, parse: strconv.ParseBool, format: strconv.FormatBool},
	}
	Wild = &Param{
		Name: "wild", Usage: "read EXPR as a D6 code, whose wild die's 1 has this `READING`: add, drop or off",
		Control: Control{Kind: KindWord, Label: "Wild die", Help: "Reads each roll as a D6 code, such as 4D+2, with this reading of a 1."},
		Choices: []string{"add", "drop", "off"},
		value:   text(func(j *Job) *string { return &j.Wild }),
	}
	Scale = &Param{
		Name: "scale", Usage: "rate on a `SCALE` with yardsticks of its own: arena, in bx",
		Control: Control{Kind: KindWord, Label: "Scale", Excludes: "against", Help: "A scale with yardsticks of its own: arena, in bx."},
		Choices: []string{"arena"},
		value:   text(func(j *Job) *string { return &j.Scale }),
	}
	Rest = &Param{
		Name: "rest", Usage: "give each standing member `DICE` hit points between fights",
		Control: Control{Kind: KindText, Label: "Rest", Default: "0", Help: "Hit points that each standing member regains between fights, such as 1d3."},
		value:   text(func(j *Job) *string { return &j.Rest }),
	}
	Log = &Param{
		Name: "log", field: "fight", Usage: "show every roll of the `N`th fight that --method dice plays",
		value: count(func(j *Job) *int64 { return &j.Log }, 0, 1, engine.MaxFights),
	}
)

// Settings lists the parameters that every question takes, in the order of help.
var Settings = []*Param{Method, Fights, Within, Seed, MaxRounds}

// The parameters that fill [engine.Settings].
var (
	Method = &Param{
		Name: "method", Usage: "the `WAY` to work: auto (the default), exact, sim, or dice to roll every die",
		Choices: []string{"auto", "exact", "sim", "dice"},
		value: scalar[engine.Method]{
			at:     func(j *Job) *engine.Method { return &j.Settings.Method },
			usual:  engine.Auto,
			format: engine.Method.String,
			parse: func(word string) (m engine.Method, err error) {
				err = m.UnmarshalText([]byte(word))
				return m, err
			},
		},
	}
	Fights = &Param{
		Name: "fights", Usage: "simulate `N` fights of each matchup (default 1e6 on the fast path)",
		value: count(func(j *Job) *int64 { return &j.Settings.Fights }, 0, 1, engine.MaxFights),
	}
	Within = &Param{
		Name: "within", Usage: "simulate until each outcome is known within `E`, such as 0.1%",
		value: scalar[float64]{
			at:     func(j *Job) *float64 { return &j.Settings.Within },
			parse:  number.Share,
			format: func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) },
		},
	}
	Seed = &Param{
		Name: "seed", Usage: "the `SEED` of all dice (default 1)",
		value: count(func(j *Job) *uint64 { return &j.Settings.Seed }, DefaultSeed, 0, math.MaxUint64),
	}
	MaxRounds = &Param{
		Name: "max-rounds", Usage: "call a fight unresolved after `N` rounds (default 1000)",
		value: count(func(j *Job) *int { return &j.Settings.MaxRounds }, DefaultMaxRounds, 1, engine.MaxRounds),
	}
)
