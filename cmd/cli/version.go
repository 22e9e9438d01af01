package cli

import (
	"cmp"
	"runtime/debug"
)

// A release sets these, as in
// -ldflags "-X github.com/riposte-sim/riposte/cmd/cli.release=v1.0.0".
var release, commit string

// version names the release and the commit, as far as the build recorded them.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return versionOf(info, release, commit)
}

func versionOf(info *debug.BuildInfo, release, commit string) string {
	const shortHash = 12
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	if info.Main.Version != "(devel)" {
		release = cmp.Or(release, info.Main.Version)
	}
	commit = cmp.Or(commit, settings["vcs.revision"], "not recorded")
	commit = commit[:min(len(commit), shortHash)]
	if settings["vcs.modified"] == "true" {
		commit += ", modified"
	}
	return cmp.Or(release, "development build") + " (commit " + commit + ")"
}
