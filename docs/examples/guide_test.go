package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// inGuide gives the group of each match of a pattern in the guide.
func inGuide(t *testing.T, pattern string) (found []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(read(t, "../writing-rules.md"), -1) {
		found = append(found, match[1])
	}
	if found == nil {
		t.Fatalf("nothing in the guide matches %s", pattern)
	}
	return found
}

func TestTheGuideQuotesCodeThatCompiles(t *testing.T) {
	var code strings.Builder
	for _, pattern := range []string{"*.go", "*/*.go", "../../sim/fifth/*.go", "../../cmd/cli/internal/scaffold/template/*.go"} {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			code.WriteString(read(t, path))
		}
	}
	unindent := strings.NewReplacer("\t", "").Replace
	for _, block := range inGuide(t, "(?s)```go(\n.*?)```") {
		if !strings.Contains(unindent(code.String()), unindent(block)) {
			t.Errorf("no example has these lines:%s", block)
		}
	}
}

func TestTheGuidesCommandsRun(t *testing.T) {
	for _, line := range inGuide(t, `go run \./docs/examples (.*)`) {
		words := csv.NewReader(strings.NewReader(line))
		words.Comma = ' '
		args, err := words.Read()
		if err != nil {
			t.Fatal(err)
		}
		var output bytes.Buffer
		if status := app.Run(t.Context(), args, &output, &output); status != 0 {
			t.Errorf("%s: status %d: %s", line, status, &output)
		}
	}
}
