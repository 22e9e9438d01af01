package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte-sim/riposte/sim/keys"
)

// completeSystem completes the first argument, and offers nothing for the rest.
func (s *session) completeSystem(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return offer(typed, names(s.Systems, func(system *keys.System) string {
		return cobra.CompletionWithDesc(system.Name(), system.Title())
	}))
}

func (s *session) completeStudies(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, study := range s.studies() {
		if !slices.Contains(args, study.Name) {
			choices = append(choices, cobra.CompletionWithDesc(study.Name, study.Title))
		}
	}
	return offer(typed, choices)
}

func (s *session) completeRule(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, system := range s.systemsFor(args) {
		choices = append(choices, settingsOf("", system.Rules(), typed)...)
	}
	return offer(typed, choices)
}

func (s *session) completeVary(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, system := range s.systemsFor(args) {
		for _, side := range []string{"a.", "b.", "both."} {
			choices = append(choices, settingsOf(side, system.Keys(), typed)...)
		}
		choices = append(choices, settingsOf("rule.", system.Rules(), typed)...)
	}
	return offer(typed, choices)
}

// systemsFor returns the system that the arguments name, or all if they name none yet.
func (s *session) systemsFor(args []string) []*keys.System {
	if len(args) > 0 {
		if system, err := s.program().System(args[0]); err == nil {
			return []*keys.System{system}
		}
	}
	return s.Systems
}

// settingsOf lists "KEY=" for each key, or "KEY=VALUE" once "=" is typed.
func settingsOf(prefix string, infos []keys.Info, typed string) (choices []string) {
	for _, info := range infos {
		key := prefix + info.Name + "="
		if !strings.Contains(typed, "=") {
			choices = append(choices, cobra.CompletionWithDesc(key, info.Help))
			continue
		}
		for _, word := range info.Words {
			choices = append(choices, key+word)
		}
	}
	return choices
}

// offer returns the choices that begin as typed. No space follows one that awaits a value.
func offer(typed string, choices []string) ([]string, cobra.ShellCompDirective) {
	choices = slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, typed) })
	directive := cobra.ShellCompDirectiveNoFileComp
	if len(choices) > 0 && strings.Contains(choices[0], "=\t") {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return choices, directive
}
