// Package journal keeps finished work in files: a shard, which is merged with
// others, and a checkpoint, from which a command resumes.
//
// Both are JSON Lines: a header, a line for each part of the work and, in a
// shard, a line that ends it. Each line closes with a checksum of itself and of
// the one before, so any change shows, and all that comes before it is still good.
package journal

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/riposte-sim/riposte/cmd/cli/internal/atomicfile"
	"github.com/riposte-sim/riposte/cmd/cli/internal/job"
	"github.com/riposte-sim/riposte/engine"
)

const (
	format  = 1        // the newest that can be read, and the one written
	maxLine = 64 << 20 // bytes

	partOpening = `{"part":`
	endOpening  = `{"end":true`
	sumOpening  = `,"sum":"`
	sumDigits   = 16
	sumClosing  = `"}`
)

type kind string

const (
	shardKind      kind = "shard"
	checkpointKind kind = "checkpoint"
)

// A Label says which job and shard a file is for.
type Label struct {
	Version string       `json:"version"` // of the program that wrote it
	Shard   engine.Shard `json:"shard,omitzero"`
	Job     job.Job      `json:"job"`
}

type header struct {
	Format int  `json:"format"`
	Kind   kind `json:"kind"`
	Label
}

// A chain is a running checksum: that of the last line.
type chain [sumDigits]byte

func newChain() chain { return chain(bytes.Repeat([]byte{'0'}, sumDigits)) }

// next adds a line, without its checksum, to the chain.
func (c *chain) next(line []byte) {
	h := sha256.New()
	h.Write(c[:])
	h.Write(line)
	hex.Encode(c[:], h.Sum(nil)[:sumDigits/2])
}

// seal appends its checksum to the line that begins at start.
func (c *chain) seal(text []byte, start int) []byte {
	c.next(text[start:])
	return append(append(append(text, sumOpening...), c[:]...), sumClosing+"\n"...)
}

// unseal returns a line without its checksum, and whether that was right.
func (c *chain) unseal(line []byte) ([]byte, bool) {
	end := len(line) - len(sumOpening) - sumDigits - len(sumClosing)
	if end < 0 {
		return nil, false
	}
	c.next(line[:end])
	return line[:end], string(line[end:]) == sumOpening+string(c[:])+sumClosing
}

// begin starts a file's text, and the chain with it.
func (c *chain) begin(k kind, label Label) ([]byte, error) {
	*c = newChain()
	text, err := json.Marshal(header{format, k, label})
	if err != nil {
		return nil, err
	}
	return c.seal(bytes.TrimSuffix(text, []byte("}")), 0), nil
}

func (c *chain) appendParts(text []byte, parts []engine.Part) ([]byte, error) {
	for _, part := range parts {
		encoded, err := part.MarshalJSON() // json.Marshal would scan it all again
		if err != nil {
			return nil, err
		}
		text = c.seal(append(append(text, partOpening...), encoded...), len(text))
	}
	return text, nil
}

// contents is a file as far as it can be trusted.
type contents struct {
	header
	parts   []engine.Part
	ended   bool
	badLine int  // the first that is not to be trusted, from 1; 0 if none
	torn    bool // the bad line is the last, and stops short
}

func readFile(path string, want kind) (*contents, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, atomicfile.Cause(err))
	}
	defer func() { _ = f.Close() }() // nothing was written
	c, err := read(f, want)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return c, nil
}

// read accepts what a transfer as text may add: a byte order mark, UTF-16, CRLF
// and empty lines. Its errors go after the file's name.
func read(r io.Reader, want kind) (*contents, error) {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	lines.Buffer(nil, maxLine)
	var c contents
	sum := newChain()
	for n := 1; c.badLine == 0 && lines.Scan(); n++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		body, sound := sum.unseal(line)
		encoded, isPart := bytes.CutPrefix(body, []byte(partOpening))
		switch {
		case c.Format == 0:
			if err := c.readHeader(line, sound, want); err != nil {
				return nil, err
			}
		case !sound || c.ended:
			c.badLine, c.torn = n, !c.ended && !json.Valid(line) && !lines.Scan()
		case isPart:
			var part engine.Part
			if err := json.Unmarshal(encoded, &part); err != nil {
				return nil, fmt.Errorf("has work on line %d that this version cannot read: %w", n, err)
			}
			c.parts = append(c.parts, part)
		default:
			c.ended = string(body) == endOpening
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("is not a %s file: it has a line of over %d MiB", want, maxLine>>20)
	case err != nil:
		return nil, fmt.Errorf("cannot be read: %w", atomicfile.Cause(err))
	case c.Format == 0:
		return nil, errEmpty
	}
	return &c, nil
}

var (
	errEmpty  = errors.New("is empty")
	errHeader = errors.New("was cut short or altered on its first line")
)

func (h *header) readHeader(line []byte, sound bool, want kind) error {
	// Only these two are certain to be the same in a newer format.
	var first struct {
		Format int  `json:"format"`
		Kind   kind `json:"kind"`
	}
	err := json.Unmarshal(line, &first)
	switch {
	case err != nil && bytes.HasPrefix(line, fmt.Appendf(nil, `{"format":%d,"kind":`, format)):
		return errHeader
	case err != nil || first.Format < 1 || first.Kind != shardKind && first.Kind != checkpointKind:
		return fmt.Errorf("is not a %s file, or was reformatted", want)
	case first.Kind != want:
		return fmt.Errorf("is a %s file, not a %s file", first.Kind, want)
	case first.Format > format:
		return fmt.Errorf("has format %d, and this version reads up to format %d: it needs a newer version", first.Format, format)
	case !sound:
		return errHeader
	}
	if err := json.Unmarshal(line, h); err != nil {
		return fmt.Errorf("has a job that this version cannot read: %w", err)
	}
	return nil
}
