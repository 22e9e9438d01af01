package job

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte-sim/riposte/cmd/cli/internal/number"
	"github.com/riposte-sim/riposte/sim/keys"
)

// A Param describes one parameter of a job. The command's flag, the field of the
// workbench's address, [Job.Words] and [Job.Differs] all come from it.
type Param struct {
	Name       string   // of the flag
	Usage      string   // for help; the backquoted word names the value
	Choices    []string // the words that it takes, if it takes no others
	Extensions []string // of the files that completion offers
	Control    Control

	field string // in the address, if not Name
	value value
}

// A Control is how the workbench offers a parameter. With none, the parameter has
// a place of its own on the page, or is not offered.
type Control struct {
	Kind     Kind   `json:"kind"`
	Label    string `json:"label"`
	Help     string `json:"help,omitempty"`
	Default  string `json:"default,omitempty"`  // what an empty control shows
	Excludes string `json:"excludes,omitempty"` // the field that it takes the place of
}

// A Kind is a kind of control.
type Kind string

// The kinds of control.
const (
	KindText Kind = "text"
	KindFlag Kind = "flag" // "true", or nothing
	KindWord Kind = "word" // one of Choices
	KindSide Kind = "side"
	KindPath Kind = "path" // a key or rule, with or without its values
	KindFile Kind = "file"
)

// Field returns the parameter's name in the workbench's address.
func (p *Param) Field() string { return cmp.Or(p.field, p.Name) }

// Set reads a value as typed. A list gains it, and any other parameter takes it in
// place of the last. For a file, typed is the contents.
func (p *Param) Set(j *Job, typed string) (err error) {
	if p.Choices != nil {
		if typed, err = keys.Match(typed, p.Choices); err != nil {
			return err
		}
	}
	if p.IsFile() {
		p.SetFile(j, File{Name: p.Name, Data: []byte(typed)})
		return nil
	}
	return p.value.(typedValue).set(j, typed)
}

// IsFile reports whether the flag's value is a path, which the host must read.
func (p *Param) IsFile() bool {
	_, ok := p.value.(file)
	return ok
}

// IsSwitch reports whether the flag is typed bare, for "true".
func (p *Param) IsSwitch() bool {
	_, ok := p.value.(scalar[bool])
	return ok
}

// SetFile sets a parameter that is a file.
func (p *Param) SetFile(j *Job, f File) { *p.value.(file)(j) = &f }

// equal compares files by their contents, since a file may be renamed between shards.
func (p *Param) equal(j, other *Job) bool {
	if at, ok := p.value.(file); ok && *at(j) != nil && *at(other) != nil {
		return bytes.Equal((*at(j)).Data, (*at(other)).Data)
	}
	return slices.Equal(p.value.texts(j), p.value.texts(other))
}

// A value is the field of a job that holds a parameter.
type value interface {
	// texts returns what follows each use of the flag: nothing for the default.
	texts(*Job) []string
}

// A typedValue is any value but a file.
type typedValue interface {
	set(j *Job, typed string) error
}

// A list is the value of a flag that repeats.
type list func(*Job) *[]string

var _ typedValue = list(nil)

func (at list) texts(j *Job) []string { return *at(j) }

func (at list) set(j *Job, typed string) error {
	*at(j) = append(*at(j), typed)
	return nil
}

// A file is an input's name and contents.
type file func(*Job) **File

func (at file) texts(j *Job) []string {
	if f := *at(j); f != nil {
		return []string{f.Name}
	}
	return nil
}

// A scalar is a single value.
type scalar[T comparable] struct {
	at     func(*Job) *T
	usual  T // the default
	parse  func(string) (T, error)
	format func(T) string
}

func (s scalar[T]) texts(j *Job) []string {
	if *s.at(j) == s.usual {
		return nil
	}
	return []string{s.format(*s.at(j))}
}

func (s scalar[T]) set(j *Job, typed string) (err error) {
	*s.at(j), err = s.parse(typed)
	return err
}

// text returns a scalar that is kept as typed, for the question to read.
func text(at func(*Job) *string) scalar[string] {
	return scalar[string]{
		at:     at,
		parse:  func(typed string) (string, error) { return typed, nil },
		format: func(s string) string { return s },
	}
}

// count returns a scalar for a whole number, in any spelling that [number.Count] reads.
func count[T int | int64 | uint64](at func(*Job) *T, usual, least, most T) scalar[T] {
	return scalar[T]{
		at: at, usual: usual,
		parse: func(typed string) (T, error) {
			n, err := number.Count(typed, uint64(least), uint64(most))
			return T(n), err
		},
		format: func(n T) string { return fmt.Sprint(n) },
	}
}
