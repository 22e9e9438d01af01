package site

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

type texts = map[string]string

func asFiles(all texts) map[string][]byte {
	files := map[string][]byte{}
	for name, text := range all {
		files[name] = []byte(text)
	}
	return files
}

func put(t *testing.T, dir string, all texts) {
	t.Helper()
	for name, text := range all {
		if err := writeFile(dir, name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
}

func contents(t *testing.T, dir string) texts {
	t.Helper()
	all := texts{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestWriteReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site é")
	if err := Write(dir, asFiles(texts{"index.html": "1", "static/old.js": "1", "static/edited.js": "1"})); err != nil {
		t.Fatal(err)
	}
	crlf := strings.ReplaceAll(contents(t, dir)[manifestName], "\n", "\r\n")
	put(t, dir, texts{"CNAME": "mine", "static/edited.js": "mine", manifestName: crlf})
	if err := Write(dir, asFiles(texts{"index.html": "2", "static/new.js": "2"})); err != nil {
		t.Fatal(err)
	}
	got := contents(t, dir)
	delete(got, manifestName)
	if diff := cmp.Diff(texts{"index.html": "2", "static/new.js": "2", "CNAME": "mine", "static/edited.js": "mine"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestWriteRefusesAUsersFile(t *testing.T) {
	for name, mine := range map[string]texts{
		"index.html":  {"index.html": "edited"},
		"static/a.js": {"static/a.js": "never listed"},
		"static":      {"static": "a file in a folder's place"},
		"static/b.js": {"static/b.js/file": "a folder in a file's place"},
		manifestName:  {manifestName: "my notes"},
	} {
		dir := t.TempDir()
		if err := Write(dir, asFiles(texts{"index.html": "1"})); err != nil {
			t.Fatal(err)
		}
		put(t, dir, mine)
		before := contents(t, dir)
		err := Write(dir, asFiles(texts{"index.html": "2", "static/a.js": "2", "static/b.js": "2"}))
		if err == nil || !strings.Contains(err.Error(), filepath.Join(dir, name)) {
			t.Errorf("%s: got %v, want a refusal that names it", name, err)
		}
		if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestLocate(t *testing.T) {
	root := t.TempDir()
	put(t, root, texts{"game/go.mod": "module example/game", "game/cmd/game/main.go": "", "other/go.mod": "module example/other", "bare/go.mod": "module example/game"})
	info := &debug.BuildInfo{Path: "example/game/cmd/game", Main: debug.Module{Path: "example/game"}, Settings: []debug.BuildSetting{{Key: "-tags", Value: "x,y"}}}
	want := Program{Dir: filepath.Join(root, "game", "cmd", "game"), Tags: "x,y"}
	const trimmed = "example/game/cmd/game/main.go"
	for _, c := range []struct{ mainFile, source, says string }{
		{filepath.Join(want.Dir, "main.go"), "", ""},
		{trimmed, filepath.Join(root, "game"), ""},
		{trimmed, "", "-trimpath"},
		{filepath.Join(root, "moved", "main.go"), "", "the source is not there"},
		{trimmed, filepath.Join(root, "other"), `its module is "example/other"`},
		{trimmed, filepath.Join(root, "bare"), "not this program's source"},
		{trimmed, root, "go.mod: "},
	} {
		got, err := locate(info, c.mainFile, c.source)
		if c.says == "" && (err != nil || got != want) {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
		if c.says != "" && (err == nil || !strings.Contains(err.Error(), c.says) || !strings.Contains(err.Error(), "--source")) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// module returns WebAssembly with an empty section, and data in segments of 1,000 bytes.
func module(data []byte) []byte {
	chunks := slices.Collect(slices.Chunk(data, 1000))
	section := binary.AppendUvarint(nil, uint64(len(chunks)))
	for i, chunk := range chunks {
		section = binary.AppendUvarint(append(section, 0, 0x41), uint64(4096+1000*i))
		section = append(binary.AppendUvarint(append(section, 0x0b), uint64(len(chunk))), chunk...)
	}
	return append(binary.AppendUvarint([]byte("\x00asm\x01\x00\x00\x00\x01\x01\x00\x0b"), uint64(len(section))), section...)
}

func TestAFontLosesItsOutlinesAndKeepsItsWidths(t *testing.T) {
	const after = "the program's other data"
	wasm := module(slices.Concat(goregular.TTF, []byte(after)))
	if err := blankOutlines(wasm, [][]byte{goregular.TTF, gobold.TTF}); err == nil || !strings.HasPrefix(err.Error(), "1 of") {
		t.Errorf("got %v, want an error for the font that is not there", err)
	}
	var data []byte
	for _, s := range dataSegments(wasm) {
		data = append(data, s.data...)
	}
	blanked, ok := bytes.CutSuffix(data, []byte(after))
	if !ok {
		t.Fatal("other data was changed")
	}
	letterA := func(file []byte) (segments, width int) {
		font, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		letter, _ := font.GlyphIndex(nil, 'A')
		outline, _ := font.LoadGlyph(nil, letter, 1000, nil)
		advance, _ := font.GlyphAdvance(nil, letter, 1000, 0)
		return len(outline), int(advance)
	}
	had, want := letterA(goregular.TTF)
	if segments, width := letterA(blanked); had == 0 || segments > 0 || width != want {
		t.Errorf("A has %d of its %d segments, and a width of %d; want none, and %d", segments, had, width, want)
	}
}
