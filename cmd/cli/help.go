package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/sim/keys"
)

// addSystemHelp adds completion of the system, and help on its keys and rules, to a
// command whose first argument is a system.
func (s *session) addSystemHelp(cmd *cobra.Command) {
	cmd.ValidArgsFunction = s.completeSystem
	cmd.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		fmt.Fprintf(s.stdout, "%s\n\n%s\n%s", cmd.Long, cmd.UsageString(), s.keysHelp())
	})
}

func (s *session) keysHelp() []byte {
	var p textout.Page
	p.Wrap("", `A side is keys in quotes, such as "hp=10 ac=7 shield", with | between the members of a group. `+
		s.Name+" list SYSTEM explains each key and rule, and names the weapons.")
	for _, system := range s.Systems {
		p.Gap()
		p.Wrap(system.Name()+": ", system.About())
		terms := []textout.Term{{Name: "keys", Text: strings.Join(names(system.Keys(), infoName), " ")}}
		if len(system.Rules()) > 0 {
			terms = append(terms, textout.Term{Name: "rules", Text: strings.Join(names(system.Rules(), synopsis), " ")})
		}
		p.Terms(terms)
	}
	return p.Bytes()
}

func infoName(info keys.Info) string { return info.Name }

// synopsis shows how a key or rule is typed.
func synopsis(info keys.Info) string {
	switch info.Kind {
	case keys.KindFlag:
		return info.Name
	case keys.KindWord:
		return info.Name + "=" + strings.Join(info.Words, "|")
	case keys.KindNumber:
		return fmt.Sprintf("%s=%d..%d", info.Name, info.Min, info.Max)
	case keys.KindDice:
		return info.Name + "=DICE"
	}
	return info.Name + "=TEXT"
}

// examples formats command lines for help. They are written for the system bx,
// and are left out if they need it and this program lacks it.
func (s *session) examples(lines ...string) string {
	_, err := s.program().System("bx")
	var kept []string
	for _, line := range lines {
		if err == nil || !strings.Contains(line, " bx ") {
			kept = append(kept, "  "+s.Name+" "+line)
		}
	}
	return strings.Join(kept, "\n")
}

// exampleDuels returns each system's own example.
func (s *session) exampleDuels() (lines []string) {
	for _, system := range s.Systems {
		if duel, err := system.Example(); err == nil {
			lines = append(lines, "duel "+textout.Command(duel.Args()...))
		}
	}
	return lines
}
