package workbench

import (
	"bytes"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/font/gofont/gomonobold"

	"github.com/riposte-sim/riposte/engine"
	"github.com/riposte-sim/riposte/plots/report"
	"github.com/riposte-sim/riposte/scenarios"
	"github.com/riposte-sim/riposte/scenarios/ask"
	"github.com/riposte-sim/riposte/sim/bx"
)

// longName has nowhere for a line to break.
var longName = strings.Repeat("Wolfram", 5)

func TestBrowserFitsAPhone(t *testing.T) {
	p := openTab(t, "")
	for _, query := range []string{
		"system=bx&a.name=" + longName + "&a.hp=4&b.hp=4&b2.hp=2&pin.system=bx&pin.a.hp=5&pin.b.hp=4",
		"system=bx&a.hp=2d&b.hp=4",
		"view=sweep&system=boxing&vary=a.aim=1..3&vary=b.aim=1..3",
		"view=balance&system=boxing&vary=a.aim=1..6",
		"view=tactics&system=bx&a.hp=4&a.offhand=dagger&a.stance=best&b.hp=4",
		"view=studies",
		"view=compare&system=boxing&arg=name=" + longName + "+hp=1+aim=3&arg=hp=1+aim=2&vary=b.aim",
		"view=check&system=boxing&rows=a.aim&table=aim,score%0A3,66.7%25%0A5,50%25",
		"view=rate&system=bx&arg=" + longName + ":+AC+6,+HD+1,+D+1-4+%2B+gibberish+hp=2&against=hp=1",
		"view=gauntlet&system=bx&arg=hp=2&arg=hp=1",
		"view=dice",
	} {
		p.opens(query)
		p.sees("lead", " ")
		p.checkFit(query)
	}
}

func TestBrowserFitsAReportOnAPhone(t *testing.T) {
	duel, err := bx.System().Parse("name="+longName+" hp=4", "hp=4")
	if err != nil {
		t.Fatal(err)
	}
	answer, err := ask.Balance{Duel: duel, Vary: "a.hp=2..6"}.Run(t.Context(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	results, err := scenarios.Run(t.Context(), engine.Options{Settings: engine.Settings{Fights: 1000}}, testConfig().Studies...)
	if err != nil {
		t.Fatal(err)
	}
	origin := report.Origin{Command: "riposte balance bx name=" + longName}
	var ofAnswer, ofStudies bytes.Buffer
	if err := report.WriteAnswer(&ofAnswer, answer, origin); err != nil {
		t.Fatal(err)
	}
	if err := report.WriteStudies(&ofStudies, results, origin); err != nil {
		t.Fatal(err)
	}
	p := openTab(t, "")
	for name, page := range map[string][]byte{"an answer's report": ofAnswer.Bytes(), "a study's report": ofStudies.Bytes()} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
		t.Cleanup(server.Close)
		p.navigate(server.URL)
		if name == "a study's report" {
			p.await(origin.Command, `[...document.querySelectorAll("nav a")].map((link) => document.getElementById(link.hash.slice(1)).textContent)`)
		}
		p.checkFit(name)
	}
}

// useWideFont sets all text in the font that it is given, and opens every fold.
const useWideFont = `(async (base64) => {
	const font = new FontFace("Wide", Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), {sizeAdjust: "120%%"});
	document.fonts.add(await font.load());
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(":not(svg *) { font-family: Wide !important }");
	document.adoptedStyleSheets = [sheet];
	for (const fold of document.querySelectorAll("details")) fold.open = true;
	return document.fonts.check("1em Wide");
})(%s)`

// spills lists the cards, and the page itself, whose content is wider than they are.
const spills = `[document.documentElement, ...document.querySelectorAll(".card, .odds > *")]
	.filter((e) => e.scrollWidth > e.clientWidth)
	.map((e) => e.localName + " " + JSON.stringify(e.innerText.slice(0, 30)) + " by " + (e.scrollWidth - e.clientWidth) + " pixels")
	.join("; ")`

// checkFit checks the page at the widths of phones, in Go Mono Bold enlarged to 0.72 em
// a letter. That is wider than the fonts that systems ship, and the same on any machine.
func (p tab) checkFit(name string) {
	p.t.Helper()
	p.await("true", useWideFont, base64.StdEncoding.EncodeToString(gomonobold.TTF))
	for _, width := range []int64{480, 360, 320} {
		p.do(chromedp.EmulateViewport(width, 740))
		if over := p.eval(spills); over != "" {
			p.t.Errorf("%s is too wide for %d pixels: %s", name, width, over)
		}
	}
}
