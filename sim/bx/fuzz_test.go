package bx_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/riposte-sim/riposte/sim"
	"github.com/riposte-sim/riposte/sim/keys"
)

func FuzzCombatant(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Add(`name='a ''b'' | "c"' hp=1`)
	f.Fuzz(readsBack)
}

func FuzzStatLine(f *testing.F) {
	for _, c := range statLines {
		f.Add(c.text)
	}
	for _, c := range ambiguousStatLines {
		f.Add(c.text)
	}
	f.Fuzz(readsBack)
}

// readsBack holds any text to this: it is refused in one harmless line, or what
// is printed for it reads back as itself, and so does its struct.
func readsBack(t *testing.T, text string) {
	duel, err := system.Parse(text, "hp=1")
	if err != nil {
		refusedWell(t, err)
		return
	}
	harmless(t, append(duel.Warnings(), duel.String())...)
	for _, w := range duel.Side(sim.A).LeftOut() {
		if !slices.Contains(duel.Side(sim.A).Warnings(), w) {
			t.Fatalf("%q is left out, and is not a warning", w)
		}
	}
	printed := duel.Side(sim.A).String()
	again, err := system.Parse(printed, "hp=1")
	notOfAValue := func(w string) bool {
		return !slices.ContainsFunc([]string{"is two attacks", "rollers", "aac=", "as a modifier"}, func(part string) bool { return strings.Contains(w, part) })
	}
	if err != nil || again.String() != duel.String() || slices.ContainsFunc(again.Warnings(), notOfAValue) {
		t.Fatalf("%q reads back as %q, %q, %v", printed, again, again.Warnings(), err)
	}
	fight, err := duel.Fight()
	if err != nil {
		refusedWell(t, err)
		return
	}
	if _, err := fight.Plan(); err != nil {
		t.Fatalf("%q declares a bad fight: %v", printed, err)
	}
	from, err := system.From(duel.Matchup())
	if err != nil {
		t.Fatalf("the struct of %q has no text: %v", printed, err)
	}
	want, wantErr := duel.Go()
	got, err := from.Go()
	if err != nil || wantErr != nil || got.Expr != want.Expr {
		t.Fatalf("%q is\n%s\nbut by way of its struct\n%s\n%v, %v", printed, want.Expr, got.Expr, wantErr, err)
	}
}

func refusedWell(t *testing.T, err error) {
	if _, ok := errors.AsType[*keys.Error](err); !ok {
		t.Fatalf("%v is a %T", err, err)
	}
	harmless(t, err.Error())
}

func harmless(t *testing.T, lines ...string) {
	for _, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("%q has a control character", line)
		}
	}
}
