package workbench

import (
	"net/url"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
)

func TestMessagesNameControlsAndNotFlags(t *testing.T) {
	f := start(t)
	const (
		check    = "view=check&system=bx&a=hp=1&b=hp=1&rows=a.ac&table=ac,score%0A5,50%25"
		gauntlet = "view=gauntlet&system=bx&arg=hp=1&arg=hp=1"
	)
	bestiary := "view=rate&system=bx&against=hp=1" + strings.Repeat("&arg="+url.QueryEscape(ghoul+" hp=1"), 9)
	for query, want := range map[string]string{
		"view=tournament&system=bx&roster=name,hp%0ABo,x":                        "pass over such rows with “Skip bad rows”",
		"view=dice&arg=4D%2B2":                                                   "set “Wild die” to add, drop or off",
		"view=dice&arg=2d6ro":                                                    "or 2d6ro<=2»",
		"view=dice&arg=1d6&arg=1d8&arg=1d8":                                      "«»",
		"view=sweep&system=boxing&" + boutQuery(1, 1) + "&vary=a.aim=1,2&over=3": "«Rounds counts",
		"view=compare&system=bx&arg=hp=1&against=hp=1&by=round":                  "«Damage by round",
		check + "&over=x":                                                        `«Rounds "x"`,
		check + "&minus=hp=x":                                                    "«Subtract: hp",
		check + "&tolerance=x":                                                   "«Tolerance",
		gauntlet + "&rest=-1":                                                    "«Rest is -1",
		bestiary:                                                                 "the CSV of the card “Numbers” names them",
	} {
		var said string
		if r := f.ask(t, query); r.Fault != nil {
			said = r.Fault.Message + "|" + r.Fault.Cause
		} else {
			said = strings.Join(r.Answer.Warnings, "|")
		}
		if !strings.Contains("«"+said+"»", want) || strings.Contains(said, "--") || strings.Contains(said, "shell") {
			t.Errorf("%s: got %q, want %q and no flag", query, said, want)
		}
	}
}

func TestNoControlsHelpNamesAFlag(t *testing.T) {
	for _, q := range question.All {
		for _, p := range listQuestion(q).Params {
			if strings.Contains(q.Summary+p.Label+p.Help, "--") {
				t.Errorf("%s: %+v", q.Name, p)
			}
		}
	}
}
