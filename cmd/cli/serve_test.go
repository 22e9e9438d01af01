package cli_test

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// serveWorkbench runs serve, and gives its address. The test's end is its Ctrl-C.
func serveWorkbench(t *testing.T) string {
	t.Helper()
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- riposte().Run(t.Context(), []string{"serve", "--addr", "127.0.0.1:0"}, stdout, &stderr)
		_ = stdout.Close()
	}()
	t.Cleanup(func() {
		if got := <-status; got != 0 || strings.Contains(stderr.String(), "warning") {
			t.Errorf("serve ended with status %d, and said %q", got, &stderr)
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "The workbench is at "))
}

// A workbenchReply is the lines of a reply, merged.
type workbenchReply struct {
	Understood struct{ Command, Go string }
	Fault      struct{ Message string }
	Answer     struct {
		Findings []string
		CSV      string
		Duel     struct{ Wins [2]struct{ Value float64 } }
	}
}

func askWorkbench(t *testing.T, address string, setup url.Values) (reply workbenchReply) {
	t.Helper()
	response, err := http.PostForm(address+"api/answer", setup)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	for lines := json.NewDecoder(response.Body); lines.More(); {
		if err := lines.Decode(&reply); err != nil {
			t.Fatal(err)
		}
	}
	if reply.Fault.Message != "" {
		t.Fatal(reply.Fault.Message)
	}
	return reply
}

func outputOf(t *testing.T, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

const awkwardName = "O'Neil \"$(echo x)\" `y` \\ | <b>; é"

func awkwardSetup() url.Values {
	return url.Values{
		"system": {"bx"}, "rule.crit": {"sum"},
		"a.name": {awkwardName}, "a.hp": {"7"}, "a.ac": {"0"}, "a.weapon": {"sword"}, "a.offhand": {"dagger"}, "a.stance": {"best"},
		"b": {"hp=1d4+1 shield | hp=2 weapon=1d4/1d4"},
	}
}

func TestServeCopiesACommandThatGivesTheSameOdds(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh to run the command")
	}
	address, setup := serveWorkbench(t), awkwardSetup()
	reply := askWorkbench(t, address, setup)
	var duel struct {
		Members []struct{ Name string }
		Exact   struct {
			AWins float64 `json:"a_wins"`
		}
	}
	if err := json.Unmarshal([]byte(outputOf(t, "sh", "-c", reply.Understood.Command+" --json")), &duel); err != nil {
		t.Fatal(err)
	}
	if want := reply.Answer.Duel.Wins[0].Value; duel.Exact.AWins != want || want == 0 || duel.Members[0].Name != awkwardName {
		t.Errorf("%s gives %+v, and the page %v", reply.Understood.Command, duel, want)
	}

	setup.Set("vary", "a.hp=2, 3, 4")
	for _, view := range []string{"sweep", "balance", "tactics"} {
		setup.Set("view", view)
		reply := askWorkbench(t, address, setup)
		if got := outputOf(t, "sh", "-c", reply.Understood.Command+" --csv"); got != reply.Answer.CSV {
			t.Errorf("%s gives\n%s\nand the page\n%s", reply.Understood.Command, got, reply.Answer.CSV)
		}
	}
}

func TestServeCopiesAProgramThatGivesTheSameOdds(t *testing.T) {
	reply := askWorkbench(t, serveWorkbench(t), awkwardSetup())
	file := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(file, []byte(reply.Understood.Go), 0o600); err != nil {
		t.Fatal(err)
	}
	findings, last, _ := strings.Cut(outputOf(t, "go", "run", file), "\nA's score: ")
	if want := strings.Join(reply.Answer.Findings, "\n"); findings != want {
		t.Errorf("the program finds\n%s\nand the page\n%s", findings, want)
	}
	wins := reply.Answer.Duel.Wins
	want := (1 + wins[0].Value - wins[1].Value) / 2
	if got, err := strconv.ParseFloat(strings.TrimSpace(last), 64); err != nil || math.Abs(got-want) > 1e-10 {
		t.Errorf("the program gives a score of %q, and the page %v", last, want)
	}
}

func TestServeRefusesAnAddressThatItCannotUse(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for _, c := range []struct {
		addr, says string
		status     int
	}{
		{taken.Addr().String(), "already in use", 1},
		{"8640", "give HOST:PORT", 2},
		{"127.0.0.1:70000", "give HOST:PORT", 2},
	} {
		var stderr strings.Builder
		status := riposte().Run(t.Context(), []string{"serve", "--addr", c.addr}, io.Discard, &stderr)
		if status != c.status || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("--addr %s: status %d and %q, want %d and %q", c.addr, status, &stderr, c.status, c.says)
		}
	}
}
