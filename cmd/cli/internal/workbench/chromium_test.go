package workbench

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// findBrowser returns the first of some programs that is on the PATH. Without one
// the test is skipped, or fails in CI.
func findBrowser(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must run the browser tests: install %s", names[0])
	}
	sayOnce.Do(func() { fmt.Printf("No %s is on the PATH, so its browser tests cannot run.\n", names[0]) })
	t.Skipf("skipping a browser test: install %s to run it", names[0])
	return ""
}

var sayOnce sync.Once

func findChromium(t *testing.T) string {
	t.Helper()
	return findBrowser(t, "chromium", "chromium-browser", "google-chrome")
}

// chromium is the one Chromium that all tests share.
var chromium shared[context.Context]

func startChromium(path string) (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.WindowSize(1400, 1000), chromedp.WSURLReadTimeout(forever),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it will not start as root otherwise
	for _, flag := range []string{"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	atExit(func() {
		cancel()
		release()
	})
	return ctx, chromedp.Do(ctx)
}

// A tab is a page of a workbench of its own. In Chromium, its test fails on any
// message in the console.
type tab struct {
	fixture        // a server, whichever host has the page
	url     string // of the page, without the last slash
	t       *testing.T
	ctx     context.Context // in Chromium
	firefox *marionette     // in Firefox
}

// openTab opens the page on the host, and in the browser, that the flags name.
func openTab(t *testing.T, query string) tab {
	t.Helper()
	if !strings.HasPrefix(t.Name(), casePrefix) {
		t.Fatalf("begin the name with %s, so that the case runs on every host", casePrefix)
	}
	p := blankTab(t)
	if *onSite {
		p.url = serveFiles(t, os.DirFS(builtSite(t)))
	}
	p.navigate(p.url + "/#" + query)
	return p
}

func blankTab(t *testing.T) tab {
	t.Helper()
	if *inFirefox {
		f := start(t)
		return tab{fixture: f, url: f.url, t: t, firefox: openFirefoxTab(t)}
	}
	path := findChromium(t)
	ctx, closeTab := chromedp.NewContext(chromium.get(t, func() (context.Context, error) { return startChromium(path) }))
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 4*forever)
	t.Cleanup(cancel)
	f := start(t)
	p := tab{fixture: f, url: f.url, t: t, ctx: ctx}

	console := chromedp.Console(ctx)
	t.Cleanup(func() {
		const last = "the test is over"
		p.eval(`console.log(%s)`, last)
		for message, err := range console {
			if err != nil || message.Text == last {
				return
			}
			t.Errorf("in the console: %s", message)
		}
	})
	return p
}

// do runs actions that only Chromium has. In Firefox the case ends there.
func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if p.firefox != nil {
		p.t.Skip("the rest of this case needs Chromium")
	}
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

// either runs an action in Chromium, or a command in Firefox.
func (p tab) either(action chromedp.Action[chromedp.Void], command string, params object) {
	p.t.Helper()
	if p.firefox == nil {
		p.do(action)
	} else if _, err := p.firefox.call(command, params); err != nil {
		p.t.Fatal(err)
	}
}

func (p tab) navigate(url string) {
	p.t.Helper()
	p.either(chromedp.Navigate(url), "WebDriver:Navigate", object{"url": url})
}

func (p tab) reload() {
	p.t.Helper()
	p.either(chromedp.Reload(), "WebDriver:Refresh", object{})
}

// keys presses keys wherever the focus is.
func (p tab) keys(keys string) {
	p.t.Helper()
	p.either(chromedp.KeyEvent(keys), "WebDriver:PerformActions", keyActions(keys))
}

func (p tab) evaluate(script string) (string, error) {
	if p.firefox != nil {
		return p.firefox.evaluate(script)
	}
	return chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

// awaitIdle fails unless all work stops, on whichever host has the page.
func (p tab) awaitIdle(t *testing.T) {
	t.Helper()
	p.fixture.awaitIdle(t)
	p.await("true", `(engine => !engine || engine.dataset.atWork === "0")(document.querySelector("meta[name=engine]"))`)
}

// script fills in each %s of some JavaScript with a string literal, and converts its value to text.
func script(form string, args ...string) string {
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, _ := json.Marshal(arg) // a string always marshals
		literals[i] = literal
	}
	return "(async () => String(await (" + fmt.Sprintf(form, literals...) + ")))()"
}

func (p tab) eval(form string, args ...string) string {
	p.t.Helper()
	text, err := p.evaluate(script(form, args...))
	if err != nil {
		p.t.Fatal(err)
	}
	return text
}

// await waits until an expression's text contains want.
func (p tab) await(want, form string, args ...string) {
	p.t.Helper()
	for deadline := time.Now().Add(forever / 2); ; time.Sleep(25 * time.Millisecond) {
		got, err := p.evaluate(script(form, args...))
		if err == nil && strings.Contains(got, want) {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("%s gives %q, %v; want %q", script(form, args...), got, err, want)
		}
	}
}

// sees waits until the page has its answer, and an element holds some text.
func (p tab) sees(id, want string) {
	p.t.Helper()
	p.await(want, `document.querySelector("main").ariaBusy === "false" ? (e => e.value ?? e.textContent)(document.getElementById(%s)) : null.busy`, id)
}

func (p tab) focus(id string) {
	p.t.Helper()
	p.await("true", `(e => (e.focus(), e.select?.(), document.activeElement === e))(document.getElementById(%s))`, id)
}

// types replaces a field's text, key by key. On another control it presses the keys.
func (p tab) types(id, keys string) {
	p.t.Helper()
	p.focus(id)
	p.keys(keys)
}

// press activates a button, link or fold by keyboard.
func (p tab) press(id string) {
	p.t.Helper()
	p.types(id, "\r")
}

// choose picks an option of a list.
func (p tab) choose(id, value string) {
	p.t.Helper()
	p.focus(id)
	p.eval(`(e => { e.value = %s; for (const type of ["input", "change"]) e.dispatchEvent(new Event(type)) })(document.activeElement)`, value)
}
