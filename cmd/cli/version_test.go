package cli

import (
	"runtime/debug"
	"testing"
)

func TestVersionNamesTheCommit(t *testing.T) {
	checkout := debug.BuildInfo{Main: debug.Module{Version: "v1.2.0"}, Settings: []debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.modified", Value: "true"},
	}}
	bare := debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}
	for want, got := range map[string]string{
		"v1.2.0 (commit 0123456789ab, modified)":  versionOf(&checkout, "", ""),
		"v1.0.0 (commit abc1234)":                 versionOf(&bare, "v1.0.0", "abc1234"),
		"development build (commit not recorded)": versionOf(&bare, "", ""),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
