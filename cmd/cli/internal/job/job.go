// Package job holds what decides a command's result, apart from how the work is
// done and where the result goes.
package job

import (
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/engine"
)

// The settings of a command that is given none.
const (
	DefaultSeed      = 1
	DefaultMaxRounds = 1000
)

// A Job is a command with its arguments and parameters. Once its question has read
// it, it is canonical: two spellings of one question give equal jobs. Nothing in a
// job is opened as a path, so one that comes from a shard file can write nowhere.
//
// Shard and checkpoint files store it as JSON. A new field must be omitted when
// empty, so that older files still match.
type Job struct {
	Command   string          `json:"command"`
	Args      []string        `json:"args,omitempty"`
	Rules     []string        `json:"rules,omitempty"`
	Vary      []string        `json:"vary,omitempty"`
	Scale     string          `json:"scale,omitempty"`
	Rest      string          `json:"rest,omitempty"`
	Measure   string          `json:"measure,omitempty"`
	Over      int             `json:"over,omitempty"`
	Against   string          `json:"against,omitempty"`
	By        string          `json:"by,omitempty"`
	Table     *File           `json:"table,omitempty"` // once read, as UTF-8
	Rows      string          `json:"rows,omitempty"`
	Columns   string          `json:"columns,omitempty"`
	Minus     string          `json:"minus,omitempty"`
	Tolerance string          `json:"tolerance,omitempty"`
	Log       int64           `json:"log,omitempty"`
	Settings  engine.Settings `json:"settings"`
	// Warnings name what was given and is not in Args, such as a stat line's poison.
	Warnings []string `json:"warnings,omitempty"`
	// LeftOut names, for each side in Args, those that are abilities. It is nil if none is.
	LeftOut [][]string `json:"left_out,omitempty"`

	// Reading a job moves these into Args, and clears them.
	SkipBadRows bool   `json:"-"`
	Roster      *File  `json:"-"`
	Wild        string `json:"-"`
}

// A File is an input that the host has already read.
type File struct {
	Name string `json:"name"` // what messages and the copied command call it
	Data []byte `json:"data"`
}

// New returns a job with the default settings.
func New(command string) Job {
	return Job{Command: command, Settings: engine.Settings{Seed: DefaultSeed, MaxRounds: DefaultMaxRounds}}
}

// InEffect returns the settings, without those that the method does not use.
func (j Job) InEffect() engine.Settings {
	s := j.Settings
	if s.Method == engine.Exact {
		s.Fights, s.Within = 0, 0
	}
	return s
}

// Words returns the job as a command line, without the program's name.
func (j Job) Words() []string {
	j.Settings = j.InEffect()
	words := append([]string{j.Command}, j.Args...)
	for _, p := range params {
		for _, value := range p.value.texts(&j) {
			if words = append(words, "--"+p.Name); !p.IsSwitch() {
				words = append(words, value)
			}
		}
	}
	return words
}

// Differs lists the parts in which two jobs differ. It is empty if work saved
// for one serves the other.
func (j Job) Differs(other Job) string {
	j.Settings, other.Settings = j.InEffect(), other.InEffect()
	var parts []string
	if j.Command != other.Command {
		parts = append(parts, "command")
	}
	if !slices.Equal(j.Args, other.Args) {
		parts = append(parts, "arguments")
	}
	for _, p := range params {
		if !p.equal(&j, &other) {
			parts = append(parts, "--"+p.Name)
		}
	}
	return strings.Join(parts, ", ")
}
