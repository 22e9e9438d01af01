// Package job holds what decides a command's result, apart from how the work is
// done and where the result goes.
package job

import (
	"slices"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/engine"
)

// The settings of a command that is given none.
const (
	DefaultSeed      = 1
	DefaultMaxRounds = 1000
)

// A Job is a command in canonical form: two spellings of one question give equal
// jobs. It names no file, so one that was read from a file can write nowhere.
type Job struct {
	Command  string          `json:"command"`
	Args     []string        `json:"args,omitempty"` // a roster's entrants, and not its path
	Rules    []string        `json:"rules,omitempty"`
	Vary     []string        `json:"vary,omitempty"`
	Log      int64           `json:"log,omitempty"`
	Settings engine.Settings `json:"settings"`
	// Warnings name what was typed and is not in Args, such as a stat line's poison.
	Warnings []string `json:"warnings,omitempty"`
}

// InEffect gives the settings, less those that the method has no use for.
func (j Job) InEffect() engine.Settings {
	s := j.Settings
	if s.Method == engine.Exact {
		s.Fights, s.Within = 0, 0
	}
	return s
}

// Words gives the job as a command line, without the program's name.
func (j Job) Words() []string {
	words := append([]string{j.Command}, j.Args...)
	for _, rule := range j.Rules {
		words = append(words, "--rule", rule)
	}
	for _, axis := range j.Vary {
		words = append(words, "--vary", axis)
	}
	s := j.InEffect()
	if s.Method != engine.Auto {
		words = append(words, "--method", s.Method.String())
	}
	if s.Within != 0 {
		words = append(words, "--within", strconv.FormatFloat(s.Within, 'f', -1, 64))
	}
	for _, count := range []struct {
		flag         string
		value, usual uint64
	}{
		{"--fights", uint64(s.Fights), 0},
		{"--seed", s.Seed, DefaultSeed},
		{"--max-rounds", uint64(s.MaxRounds), DefaultMaxRounds},
		{"--log", uint64(j.Log), 0},
	} {
		if count.value != count.usual {
			words = append(words, count.flag, strconv.FormatUint(count.value, 10))
		}
	}
	return words
}

// Differs names what makes another job's work not this one's. It is empty if
// nothing does.
func (j Job) Differs(other Job) string {
	var what []string
	s, o := j.InEffect(), other.InEffect()
	for _, part := range []struct {
		name string
		same bool
	}{
		{"command", j.Command == other.Command},
		{"arguments", slices.Equal(j.Args, other.Args)},
		{"--rule", slices.Equal(j.Rules, other.Rules)},
		{"--vary", slices.Equal(j.Vary, other.Vary)},
		{"--log", j.Log == other.Log},
		{"--method", s.Method == o.Method},
		{"--fights", s.Fights == o.Fights},
		{"--within", s.Within == o.Within},
		{"--seed", s.Seed == o.Seed},
		{"--max-rounds", s.MaxRounds == o.MaxRounds},
	} {
		if !part.same {
			what = append(what, part.name)
		}
	}
	return strings.Join(what, ", ")
}
