package baseline

import (
	"context"
	_ "embed"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/riposte-sim/riposte/bench/internal/measure"
)

//go:embed programs/party.c
var sourceParty string

// PartyInC is the path of a program that plays measure.Brawl and measure.Skirmish.
type PartyInC string

// BuildPartyInC builds it into a folder. It fails with an ErrMissing where there is
// no C compiler.
func BuildPartyInC(ctx context.Context, folder string) (PartyInC, error) {
	binary := filepath.Join(folder, "party.exe")
	return PartyInC(binary), compileC(ctx, sourceParty, binary)
}

// Play plays so many of one of its fights.
func (p PartyInC) Play(ctx context.Context, d measure.Duel, fights int64) (t measure.Timed, err error) {
	out, err := measure.Output(exec.CommandContext(ctx, string(p), d.Name, strconv.FormatInt(fights, 10)))
	if err == nil {
		err = json.Unmarshal(out, &t)
	}
	return t, err
}
