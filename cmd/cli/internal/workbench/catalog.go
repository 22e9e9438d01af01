package workbench

import (
	"cmp"
	"fmt"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A catalog is all that the page knows of the systems and studies.
type catalog struct {
	Program string         `json:"program"`
	Systems []listedSystem `json:"systems"`
	Studies []listedStudy  `json:"studies"`
}

type listedSystem struct {
	Name    string        `json:"name"`
	Title   string        `json:"title"`
	About   string        `json:"about"`
	Keys    []keys.Info   `json:"keys"`
	Rules   []keys.Info   `json:"rules,omitempty"`
	Weapons []keys.Weapon `json:"weapons,omitempty"`
	Pastes  bool          `json:"pastes"`
	Groups  bool          `json:"groups"`  // whether a side may list several members
	Example string        `json:"example"` // the address of a ready duel
}

type listedStudy struct {
	Name   string       `json:"name"`
	Title  string       `json:"title"`
	Source string       `json:"source,omitempty"`
	Duels  []listedDuel `json:"duels,omitempty"`
}

type listedDuel struct {
	Name    string `json:"name"`
	Address string `json:"address,omitempty"` // empty if no system on offer can write it
	Score   string `json:"score,omitempty"`   // once the study has been run
}

func newCatalog(c Config) (catalog, error) {
	all := catalog{Program: c.Program, Studies: []listedStudy{}}
	for _, system := range c.Systems {
		example, err := system.Example()
		if err != nil {
			return catalog{}, fmt.Errorf("the example of %s: %w", system.Name(), err)
		}
		all.Systems = append(all.Systems, listedSystem{
			Name: system.Name(), Title: system.Title(), About: system.About(),
			Keys: system.Keys(), Rules: system.Rules(), Weapons: system.Weapons(),
			Pastes: system.Pastes(), Groups: takesGroups(example), Example: addressOf(example).Encode(),
		})
	}
	for _, study := range c.Studies {
		all.Studies = append(all.Studies, listStudy(study, c.Systems))
	}
	return all, nil
}

// takesGroups tries the example's first member twice over. With no example to
// try, it leaves the answer to the system's own error.
func takesGroups(example keys.Duel) bool {
	member := example.Side(sim.A).Members()[0]
	_, err := example.System().Side(member, member)
	return err == nil || len(member) == 0
}

func listStudy(study scenarios.Study, systems []*keys.System) listedStudy {
	listed := listedStudy{Name: study.Name, Title: cmp.Or(study.Title, study.Name), Source: study.Source}
	for _, named := range study.Duels {
		listed.Duels = append(listed.Duels, listDuel(named.Name, named.Matchup, systems))
	}
	return listed
}

func listDuel(name string, m sim.Matchup, systems []*keys.System) listedDuel {
	for _, system := range systems {
		if duel, err := system.From(m); err == nil {
			return listedDuel{Name: name, Address: addressOf(duel).Encode()}
		}
	}
	return listedDuel{Name: name}
}
