package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/cmd/cli/internal/listed"
	"github.com/riposte-sim/riposte/cmd/cli/internal/textout"
	"github.com/riposte-sim/riposte/plots"
	"github.com/riposte-sim/riposte/sim/keys"
)

func (s *session) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "list [SYSTEM...]",
		Short:             "Studies, systems, and their keys, rules and weapons",
		Long:              "Lists the studies, and each system's keys, rules and weapons; or just the systems that are named.",
		Example:           s.examples("list", "list bx --json"),
		ValidArgsFunction: s.completeSystem,
	}
	f := s.addFlags(cmd, formatFlags)
	s.tolerate(cmd, working)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := f.checkFormat(); err != nil {
			return err
		}
		l := listing{Studies: []listed.Study{}, Systems: []listed.System{}}
		if len(args) == 0 {
			args = names(s.Systems, (*keys.System).Name)
			for _, study := range s.studies() {
				l.Studies = append(l.Studies, listed.StudyOf(study))
			}
		}
		for _, name := range args {
			system, err := s.program().System(name)
			if err != nil {
				return err
			}
			l.Systems = append(l.Systems, listed.SystemOf(system))
		}
		return s.print(l, f)
	}
	return cmd
}

// A listing is what a program knows.
type listing struct {
	Studies []listed.Study  `json:"studies"`
	Systems []listed.System `json:"systems"`
}

func (l listing) document() any { return l }

// A listSection is one kind of thing, of one system or of none.
type listSection struct {
	system, kind, heading string
	terms                 []textout.Term
}

func (l listing) sections() []listSection {
	studies := listSection{kind: "study", heading: "Studies"}
	for _, study := range l.Studies {
		studies.terms = append(studies.terms, textout.Term{Name: study.Name, Text: study.Title})
	}
	systems := listSection{kind: "system", heading: "Systems"}
	var details []listSection
	for _, s := range l.Systems {
		systems.terms = append(systems.terms, textout.Term{Name: s.Name, Text: s.About})
		var weapons []textout.Term
		for _, w := range s.Weapons {
			weapons = append(weapons, textout.Term{Name: w.Name, Text: w.Means})
		}
		details = append(details,
			listSection{s.Name, "key", "Keys of " + s.Name, describe(s.Keys)},
			listSection{s.Name, "rule", "Rules of " + s.Name + ", for --rule", describe(s.Rules)},
			listSection{s.Name, "weapon", "Weapons of " + s.Name, weapons})
	}
	return append([]listSection{studies, systems}, details...)
}

func describe(infos []keys.Info) (terms []textout.Term) {
	for _, info := range infos {
		var facts []string
		if _, values, _ := strings.Cut(synopsis(info), "="); info.Kind == keys.KindWord || info.Kind == keys.KindNumber {
			facts = append(facts, values)
		}
		switch {
		case info.Required:
			facts = append(facts, "required")
		case info.Kind == keys.KindFlag:
			facts = append(facts, "a flag")
		case info.Default != "":
			facts = append(facts, "default "+info.Default)
		}
		text := info.Help
		if facts != nil {
			text += " (" + strings.Join(facts, "; ") + ")"
		}
		terms = append(terms, textout.Term{Name: info.Name, Text: text})
	}
	return terms
}

func (l listing) setOut(p *textout.Page) {
	for _, section := range l.sections() {
		if section.terms != nil {
			p.Gap()
			p.Line(section.heading)
			p.Terms(section.terms)
		}
	}
}

func (l listing) records() plots.Table {
	t := plots.Table{Headers: []string{"kind", "system", "name", "about"}}
	for _, section := range l.sections() {
		for _, term := range section.terms {
			t.Rows = append(t.Rows, []plots.Entry{{Text: section.kind}, {Text: section.system}, {Text: term.Name}, {Text: term.Text}})
		}
	}
	return t
}
