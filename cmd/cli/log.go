package cli

import (
	"context"
	"os"
	"os/signal"
	"strconv"
	"strings"

	"github.com/riposte-sim/riposte/cmd/cli/internal/question"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/sim/phrase"
)

// playLog plays the fight that --log asks for, if any. As text it is printed at
// once, since the odds may take minutes.
func (s *session) playLog(ctx context.Context, c jobCommand, f *flags) (*question.FightLog, error) {
	if f.job.Log == 0 || c.log == nil || f.shard.Of != 0 {
		return nil, nil
	}
	log, err := c.log(ctx, f.job)
	if err != nil || f.json {
		return log, err
	}
	if f.chart != "" || f.report != "" {
		// A pipe that closes early, as with "| head", must not end the program
		// before the files are written.
		pipe := make(chan os.Signal, 1)
		signal.Notify(pipe, brokenPipe)
		defer signal.Stop(pipe)
	}
	var p textout.Page
	p.Line(logHeading(log))
	p.Gap()
	for line := range strings.Lines(log.String()) {
		p.Line(line)
	}
	_, _ = s.stdout.Write(append(p.Bytes(), '\n')) // stdout keeps the error, and the run ends with it
	return log, nil
}

func logHeading(log *question.FightLog) string {
	return phrase.Sprintf("Fight %d, with seed %s", log.Fight, strconv.FormatUint(log.Seed, 10))
}
