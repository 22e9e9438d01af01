// Package listed describes a program's systems and studies as JSON, for the list
// command and the workbench's catalog alike.
package listed

import (
	"cmp"

	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A System is a rule system's description.
type System struct {
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	About    string        `json:"about"`
	Keys     []keys.Info   `json:"keys,omitempty"`
	Rules    []keys.Info   `json:"rules,omitempty"`
	Weapons  []keys.Weapon `json:"weapons,omitempty"`
	Readings []string      `json:"readings,omitempty"`
}

// SystemOf returns the description of s.
func SystemOf(s *keys.System) System {
	return System{s.Name(), s.Title(), s.About(), s.Keys(), s.Rules(), s.Weapons(), s.Readings()}
}

// A Study is a study's description.
type Study struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Source string `json:"source,omitempty"`
}

// StudyOf returns the description of s.
func StudyOf(s scenarios.Study) Study { return Study{s.Name, cmp.Or(s.Title, s.Name), s.Source} }
