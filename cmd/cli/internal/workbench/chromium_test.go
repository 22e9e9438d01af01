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

var closeBrowser = func() {}

func TestMain(m *testing.M) {
	defer func() { closeBrowser() }()
	m.Run()
}

var chromiumPath = sync.OnceValue(func() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	fmt.Println("No chromium is on the PATH, so the browser tests cannot run.")
	return ""
})

// browser starts the one Chromium that all tests share.
var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromiumPath()), chromedp.WindowSize(1400, 1000), chromedp.WSURLReadTimeout(forever),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it will not start as root otherwise
	for _, flag := range []string{"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() {
		cancel()
		release()
	}
	return ctx, chromedp.Do(ctx)
})

// A tab is a page of a workbench of its own. Its test fails on any message in the console.
type tab struct {
	fixture
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T, query string) tab {
	t.Helper()
	if chromiumPath() == "" {
		if os.Getenv("CI") != "" {
			t.Fatal("CI must run the browser tests: install chromium")
		}
		t.Skip("skipping a browser test: install chromium to run it")
	}
	shared, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(shared)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 2*forever)
	t.Cleanup(cancel)
	p := tab{start(t), t, ctx}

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
	p.do(chromedp.Navigate(p.url + "/?" + query))
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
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
	text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script(form, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatal(err)
	}
	return text
}

// await waits until an expression's text contains want.
func (p tab) await(want, form string, args ...string) {
	p.t.Helper()
	for deadline := time.Now().Add(forever / 2); ; time.Sleep(25 * time.Millisecond) {
		got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script(form, args...), chromedp.EvalAwaitPromise))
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
	p.do(chromedp.KeyEvent(keys))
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
