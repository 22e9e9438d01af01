package keys_test

import (
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/bx"
	"github.com/riposte-sim/riposte/sim/d20"
	"github.com/riposte-sim/riposte/sim/d6"
	"github.com/riposte-sim/riposte/sim/keys"
)

func TestDiceNotationInKeys(t *testing.T) {
	for _, c := range []struct {
		system               *keys.System
		typed, read, warning string
	}{
		{bx.System(), "hp=4d6dl1 weapon=2d6ro<=2 ac=5", `hp=4d6kh3 ac=5 weapon="2d6ro<=2"`, ""},
		{bx.System(), "hp=8d6/2,weapon=d4ro=1,shield", `hp=(8d6/2) shield weapon=1d4ro1`, ""},
		{bx.System(), "hp = 6d10 >= 8 weapon=2d6 ro <= 2 min 3", `hp="6d10>=8" weapon="2d6ro<=2min3"`, ""},
		{bx.System(), "hp=d{1, 1, 9} weapon=d{0,1}/(8d6/2)/max(d4,d6)", `hp=1d{1,1,9} weapon=1d{0,1}/(8d6/2)/best(1d4,1d6)`, ""},
		{bx.System(), "hp=5 weapon=8d6/2", "hp=5 weapon=8d6/2", "weapon: 8d6/2 is two attacks"},
		{bx.System(), "hp=5 weapon=2/2", "hp=5 weapon=2/2", ""},
		{bx.System(), "hp=5 | hp=2d6ro<3", `hp=5 | hp="2d6ro<=2"`, "member 2: hp: <3"},
		{bx.System(), "hp=5 offhand=2d6x6", "hp=5 offhand=2d6x6", "write 2d6!"},
		{d20.System(), "hp=5 weapon=(8d6/2x3)/19 x3", "hp=5 weapon=(8d6/2)x3/19/x3", ""},
		{d20.System(), "hp=5 offhand=d{1,4}/19,6d6=6 extra=4dF", `hp=5 offhand="1d{1,4}/19/x2,6d6=6" extra=4dF`, ""},
		{d20.System(), "hp=5 offhand=1d4,5d4kh1!/19", "hp=5 offhand=1d4,5d4!kh1/19/x2", "offhand: 5d4kh1!"},
		{d20.System(), "hp=5 weapon=8d6/2/x3", "hp=5 weapon=8d6/2/x3", "write (8d6/2)"},
		{d20.System(), "hp=5 extra=3x(1d8+2)", "hp=5 extra=1d8x3+6", "write 3d8+6"},
	} {
		side, err := c.system.ParseSide(c.typed)
		if err != nil || side.String() != c.read {
			t.Errorf("%s is read as %v (%v), want %s", c.typed, side, err, c.read)
		}
		if back, err := c.system.ParseSide(side.String()); err != nil || back.String() != side.String() {
			t.Errorf("%v reads back as %v (%v)", side, back, err)
		}
		if got := strings.Join(side.Warnings(), "\n"); (got == "") != (c.warning == "") || !strings.Contains(got, c.warning) {
			t.Errorf("%s has warnings %q, want %q", c.typed, got, c.warning)
		}
	}
}

func TestDiceNotationThatKeysRefuse(t *testing.T) {
	for _, c := range []struct {
		system      *keys.System
		typed, want string
	}{
		{bx.System(), "hp=1/2", "only dice"},
		{bx.System(), "hp=5 weapon=d{1,2 ac=5", "brace"},
		{bx.System(), "hp=5 weapon=2d6 r<=2", "r<"},
		{bx.System(), "hp= ac=5", "needs a value"},
		{d20.System(), "hp=5 weapon=8d6/2", "((8d6)/2)"},
		{d20.System(), "hp=5 weapon=(8d6/2) x3", "critical"},
		{d6.System(), "skill=4d6ro<=2", "only dice and pips"},
		{d6.System(), "skill=4D weapon=4D/2", "only dice and pips"},
		{d6.System(), "skill=4d6 >= 4", "only dice and pips"},
	} {
		if side, err := c.system.ParseSide(c.typed); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s is read as %v with error %v, want %s", c.typed, side, err, c.want)
		}
	}
}

func TestWarningFollowsItsValue(t *testing.T) {
	d, err := bx.System().Parse("hp=5", "hp=5")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		weapon   string
		warnings int
	}{{"2d6ro<3", 1}, {"2d6ro<=2", 0}} {
		if d, err = d.With("a.weapon", c.weapon); err != nil || len(d.Warnings()) != c.warnings {
			t.Errorf("%s has warnings %q (%v)", c.weapon, d.Warnings(), err)
		}
	}
}
