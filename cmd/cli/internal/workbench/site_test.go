package workbench

import (
	"context"
	"encoding/json"
	"flag"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func openSite(t *testing.T, files fs.FS, query string) tab {
	t.Helper()
	p := blankTab(t)
	p.url = serveFiles(t, files)
	p.navigate(p.url + "/#" + query)
	return p
}

func testSite(t *testing.T) fs.FS {
	t.Helper()
	findChromium(t) // before the work of building
	return os.DirFS(builtSite(t))
}

// lastEvent asks as the page does.
const lastEvent = `import("./static/api.js").then(async ({ ask }) => {
	let last;
	for await (last of ask(%s, new AbortController().signal));
	return JSON.stringify(last);
})`

// The charts are compared too, so this fails if they come to need the fonts' outlines,
// which a site lacks.
func TestASiteGivesTheServersNumbers(t *testing.T) {
	p := openSite(t, testSite(t), "")
	p.sees("headline", "wins")
	for _, query := range []string{
		"system=bx&a.hp=10&a.offhand=dagger&b.hp=2d8&b.ac=6",
		"system=bx&a.hp=4&a.count=2&b.hp=9",
		"view=sweep&system=boxing&a.hp=3&a.aim=3&b.hp=2&b.aim=4&vary=a.aim=1..6",
		"view=studies&study=aim", // one of its duels is simulated
	} {
		var got event
		if err := json.Unmarshal([]byte(p.eval(lastEvent, query)), &got); err != nil {
			t.Fatal(err)
		}
		// A CSV has every digit, and the last may differ between processors.
		isCSV := func(path cmp.Path) bool { return path.Last().String() == ".CSV" }
		everyField := cmp.Exporter(func(reflect.Type) bool { return true })
		if diff := cmp.Diff(p.answer(t, query), got.Answer, cmp.FilterPath(isCSV, cmp.Ignore()), cmp.Comparer(near), everyField); diff != "" {
			t.Errorf("%s: %+v\n%s", query, got.Fault, diff)
		}
	}
}

// watchWorker records the worker's last event and its restarts. It holds back the timers
// that would restart it, so that a slow machine has all the time that it needs.
const watchWorker = `(() => {
	const { setTimeout } = window, { postMessage, terminate } = Worker.prototype;
	const record = ({ data }) => (window.lastMessage = data);
	Object.assign(window, { restarts: 0, held: [], setTimeout: (call, delay) => (delay >= 1000 ? held.push(call) : setTimeout(call, delay)) });
	Object.assign(Worker.prototype, {
		postMessage(message) { this.addEventListener("message", record); postMessage.call(this, message) },
		terminate() { restarts++; terminate.call(this) },
	});
})()`

// cancelAtOnce gives a request up at its first event, after which the work has begun.
const cancelAtOnce = `import("./static/api.js").then(async ({ ask }) => {
	const control = new AbortController();
	for await (const event of ask(%s, control.signal)) control.abort();
})`

func TestASiteCancelsWorkWithoutRestarting(t *testing.T) {
	p := openSite(t, testSite(t), "system=boxing")
	p.sees("a-wins", "66.7%")
	p.eval(watchWorker)
	// Each takes many seconds, and never waits. It can be cancelled only if it yields.
	for _, query := range []string{
		"system=bx&a=hp=90+count=60&b=hp=90+count=60",
		"view=sweep&system=bx&a.hp=1&b.hp=1&vary=a.hp=151..200&vary=b.hp=151..200",
	} {
		p.eval(cancelAtOnce, query)
		p.awaitIdle(t)
		if last := p.eval(`lastMessage`); !strings.Contains(last, context.Canceled.Error()) {
			t.Errorf("%s ended with %.200s, and was not cancelled", query, last)
		}
	}
	if got := p.eval(`(held.forEach((call) => call()), held.length + " timers, " + restarts + " restarts")`); got != "2 timers, 0 restarts" {
		t.Errorf("got %s", got)
	}
	p.types("a.aim", "5")
	p.sees("a-wins", "90.9%")
}

func TestASiteOutlivesARuleThatHangsOrCrashes(t *testing.T) {
	p := openSite(t, testSite(t), "system=boxing&a=name=Stuck+hp=1+aim=3&b=hp=1+aim=3")
	p.await("true", `document.getElementById("stop") !== null`)
	p.types("a-text", "hp=1 aim=5")
	p.sees("a-wins", "90.9%")

	p.types("a-text", "hp=1 aim=5 name=Crash")
	p.sees("status", "The engine stopped: panic: a glass jaw")
	p.types("a-text", "hp=1 aim=4")
	p.sees("a-wins", "80.0%")
}

func TestASiteShowsItsProgressAndADamagedEngine(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	files, err := SiteFiles(noise, nil)
	if err != nil {
		t.Fatal(err)
	}
	damaged := fstest.MapFS{}
	for name, data := range files {
		damaged[name] = &fstest.MapFile{Data: data}
	}
	stalled, resume := context.WithCancel(t.Context())
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/static/engine.bin" {
			http.FileServerFS(damaged).ServeHTTP(w, r)
			return
		}
		engine := files["static/engine.bin"]
		_, _ = w.Write(engine[:len(engine)/2])
		_ = http.NewResponseController(w).Flush()
		<-stalled.Done()
		_, _ = w.Write(engine[len(engine)/2:])
	}))
	t.Cleanup(host.Close)
	p := blankTab(t)
	p.navigate(host.URL)
	p.await("0.50", `document.querySelector("#loading progress").position.toFixed(2)`)
	resume()
	p.await("The engine could not be loaded", `document.getElementById("loading").textContent`)
}

var houseRule = flag.String("rule", "", "a house rule of bx that the site given by -built must offer")

// .ci/check-release runs this on sites that the command wrote.
func TestAPublishedSite(t *testing.T) {
	if *built == "" {
		t.Skip("needs -built")
	}
	// The first to hit wins. A hits with p = 0.45 and B with q = 0.55, in either order: p(1-q/2) / (1-(1-p)(1-q)).
	p := openSite(t, os.DirFS(*built), "system=bx&a.hp=1&a.ac=9&b.hp=1&b.ac=7&rule.ties=reroll")
	p.sees("a-wins", "43.4%")
	if *houseRule != "" {
		p.choose("rule."+*houseRule, "on")
		p.await("rule."+*houseRule+"=on", `location.hash`)
		p.sees("status", "")
		p.await("null", `document.getElementById("fault")`)
	}
}
