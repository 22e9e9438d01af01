package workbench

import (
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/cmd/cli/internal/listed"
	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A catalog is all that the page knows of the systems, studies and questions.
type catalog struct {
	Program   string           `json:"program"`
	Systems   []listedSystem   `json:"systems"`
	Studies   []listedStudy    `json:"studies"`
	Questions []listedQuestion `json:"questions"`
	FileBytes int              `json:"file_bytes"` // the limit on a file that is opened
}

type listedQuestion struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	Group   string        `json:"group"`
	Summary string        `json:"summary"`
	Help    string        `json:"help"`
	System  bool          `json:"system"`         // whether it has one
	Args    []string      `json:"args,omitempty"` // with none, it has the sides a and b
	Axes    [2]int        `json:"axes"`           // the least and the most keys that it varies
	Log     bool          `json:"log"`
	Params  []listedParam `json:"params"`
}

type listedParam struct {
	Name  string   `json:"name"` // of its field
	Words []string `json:"words,omitempty"`
	job.Control
}

type listedSystem struct {
	listed.System
	Pastes  bool   `json:"pastes"`
	Groups  bool   `json:"groups"`  // whether a side may list several members
	Example string `json:"example"` // the address of a ready duel
}

type listedStudy struct {
	listed.Study
	Duels []listedDuel `json:"duels,omitempty"`
}

type listedDuel struct {
	Name    string `json:"name"`
	Address string `json:"address,omitempty"` // empty if no system on offer can write it
	Score   string `json:"score,omitempty"`   // once the study has been run
}

func newCatalog(c Config) (catalog, error) {
	all := catalog{Program: c.Program, Studies: []listedStudy{}, FileBytes: maxFileBytes}
	for _, system := range c.Systems {
		example, err := system.Example()
		if err != nil {
			return catalog{}, fmt.Errorf("the example of %s: %w", system.Name(), err)
		}
		all.Systems = append(all.Systems, listedSystem{
			System: listed.SystemOf(system), Pastes: system.Pastes(), Groups: takesGroups(example), Example: addressOf(example).Encode(),
		})
	}
	for _, study := range c.Studies {
		all.Studies = append(all.Studies, listStudy(study, c.Systems))
	}
	for _, q := range question.All {
		all.Questions = append(all.Questions, listQuestion(q))
	}
	slices.SortStableFunc(all.Questions, func(x, y listedQuestion) int {
		return slices.Index(question.Groups, x.Group) - slices.Index(question.Groups, y.Group)
	})
	return all, nil
}

func listQuestion(q question.Question) listedQuestion {
	listed := listedQuestion{
		Name: q.Name, Title: q.Page.Title, Group: q.Page.Group, Summary: q.Summary, Help: q.Help,
		System: q.Form != question.NoSystem, Args: q.Page.Args, Axes: [2]int{q.Page.LeastAxes, q.Page.MostAxes},
		Log: q.Takes(job.Log), Params: []listedParam{},
	}
	for _, p := range q.Params {
		if p.Control.Kind != "" {
			listed.Params = append(listed.Params, listedParam{Name: p.Field(), Words: p.Choices, Control: p.Control})
		}
	}
	return listed
}

// takesGroups tries the example's first member twice over. With no example to
// try, it leaves the answer to the system's own error.
func takesGroups(example keys.Duel) bool {
	member := example.Side(sim.A).Members()[0]
	_, err := example.System().Side(member, member)
	return err == nil || len(member) == 0
}

func listStudy(study scenarios.Study, systems []*keys.System) listedStudy {
	entry := listedStudy{Study: listed.StudyOf(study)}
	for _, named := range study.Duels {
		entry.Duels = append(entry.Duels, listDuel(named.Name, named.Matchup, systems))
	}
	return entry
}

func listDuel(name string, m sim.Matchup, systems []*keys.System) listedDuel {
	for _, system := range systems {
		if duel, err := system.From(m); err == nil {
			return listedDuel{Name: name, Address: addressOf(duel).Encode()}
		}
	}
	return listedDuel{Name: name}
}
