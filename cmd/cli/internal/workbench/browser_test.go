package workbench

import (
	"encoding/base64"
	"image/png"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// The odds of a bout are those of boutOdds.
func TestBrowserEditsADuelOfAnUnknownSystem(t *testing.T) {
	p := openTab(t, "")
	p.sees("headline", "Duelist wins")
	p.choose("system", "boxing")
	p.sees("a-wins", "66.7%")
	p.sees("story", "Al punches")
	p.sees("a.aim-help", "chances in 6 to land a punch")

	p.types("a.aim", "5")
	p.sees("a-wins", "90.9%")
	p.sees("a-text", "name=Al hp=1 aim=5")
	p.types("a.aim", kb.ArrowDown)
	p.sees("a-wins", "80.0%")
	p.press("b-more-toggle")
	p.types("b.lucky", " ")
	p.sees("a-wins", "75.0%")
	p.choose("b.gloves", "heavy")
	p.sees("a-wins", "80.0%")
	p.choose("rule.slippery", "on")
	p.sees("a-wins", "75.0%")
	p.press("another")
	p.sees("details", "A sample fight, number 2")

	if unlabelled := p.eval(`[...document.querySelectorAll("input, select, main textarea")].filter((e) => !e.labels.length).map((e) => e.id)`); unlabelled != "" {
		t.Errorf("no label for %s", unlabelled)
	}
}

func TestBrowserOffersAHouseRule(t *testing.T) {
	p := openTab(t, "system=bx&a.hp=10&a.ac=9&b.hp=10&b.ac=7&rule.ties=reroll")
	p.sees("rule.deadly-help", "any hit kills")
	p.choose("rule.deadly", "on")
	// A hits with p = 0.45 and B with q = 0.55, in either order: p(1-q/2) / (1-(1-p)(1-q)).
	p.sees("a-wins", "43.4%")
}

func TestBrowserReadsAStatLineAndAddsMembers(t *testing.T) {
	p := openTab(t, "system=bx&a.hp=4&b.hp=4")
	p.sees("b-text", "hp=4")
	p.types("b-text", "AC 6, HD 1, D 1-4 + poison")
	p.sees("b.hp", "1d8")
	p.sees("b-warnings", "poison")
	p.press("b-add")
	p.types("b2.hp", "2")
	p.sees("b-text", "1-4 + poison | hp=2")
	p.sees("story", "B2")
	p.press("b-remove")
	p.sees("b.hp", "2")
}

func TestBrowserKeepsTheSetUpInItsAddress(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.sees("a-wins", "66.7%")
	p.press("pin")
	p.sees("pinned", "Now change something")
	p.types("a.aim", "5")
	p.sees("pinned", "+24.2 points")
	p.press("copy-link")
	p.sees("copied-text", p.url)
	copied := p.eval(`document.getElementById("copied-text").value`)
	p.press("copied-close")

	p.eval(`history.back()`)
	p.sees("a-wins", "66.7%")
	p.sees("a.aim", "3")
	p.reload()
	p.sees("pinned", "Now change something")

	// To the browser, a page of data is another site.
	p.navigate("data:text/html," + url.PathEscape(`<a id="link" href="`+copied+`">a duel</a>`))
	p.press("link")
	p.sees("a-wins", "90.9%")
	p.sees("pinned", "+24.2 points")
	p.press("restore")
	p.sees("a-wins", "66.7%")
}

func TestBrowserShowsAnErrorBesideItsField(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.sees("a-wins", "66.7%")
	p.types("b.hp", "2d")
	for range 2 {
		p.sees("error", `"2d"`)
		p.await("b.hp=2d in the same row", `(e => e.id + "=" + e.value + (e.closest(".fields").querySelector("#error") && " in the same row"))(document.querySelector("[aria-invalid]"))`)
		p.reload()
	}
	p.types("b.hp", "1")
	p.sees("a-wins", "66.7%")
	p.await("null", `document.querySelector("#error, [aria-invalid]")`)

	p.sees("a-text", "hp=1")
	p.types("a-text", "hp=1 aym=3")
	p.sees("error", "did you mean aim?")
	p.sees("a-text", "hp=1 aym=3")
}

func TestBrowserSweepsAndFindsTheFairValue(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.press("view-sweep")
	p.choose("axis0-key", "a.aim")
	p.sees("axis0-values", "1..6")
	p.sees("details", "90.9%")
	p.choose("axis1-key", "b.aim")
	p.sees("details", "54.5%") // both aim 1: 6/11
	p.types("axis1-values", "1..7")
	p.sees("error", "7")

	p.press("view-balance")
	p.sees("headline", "exactly fair at a.aim=2")

	for query, values := range map[string]string{
		"system=bx&a=hp=2d4&b=hp=1&vary=a.hp":                                "1..9", // around the mean
		"system=bx&a=hp=1+offhand=dagger&b=hp=1&vary=a.twice":                "0/0,-2/-2,-2/-4,-4/-4,-4/-8",
		"system=d6&a=skill=4D+weapon=knife+offhand=knife&b=&vary=a.offskill": "2D..6D",
	} {
		p.opens("view=sweep&" + query)
		p.holds("axis0-values", values)
		p.holds("status", "")
	}
}

func TestBrowserMapsTactics(t *testing.T) {
	p := openTab(t, "view=tactics")
	p.await("Duelist's best stance", `document.querySelector(".chart img").alt`)

	// The second member has no second weapon, and so no choice.
	p.opens("view=tactics&system=bx&a=hp=4+offhand=dagger+parry-at=2|hp=2&b=hp=4+offhand=dagger")
	p.sees("choices", "A's stanceB's stance")
	p.types("best-a1.stance", " ")
	p.sees("prompt", "Tick a choice")
	p.types("best-b1.stance", " ")
	p.await("B's best stance", `document.querySelector(".chart img").alt`)
	p.sees("a.parry-at", "2")
	p.opens("view=tactics&system=bx&a=hp=2+offhand=dagger&b=hp=2+shield&rule.sunder=on")
	p.await(">nothing lost, spent or in effect<", `decodeURIComponent(document.querySelector(".chart img").src)`) // the main panel's title
	p.choose("system", "boxing")
	p.sees("prompt", "Boxing leaves no choice")
}

func TestBrowserOpensAStudysDuel(t *testing.T) {
	p := openTab(t, "view=studies")
	p.sees("headline", "1 holds")
	p.sees("duels", "90.9%")
	p.await("a.aim=5", `document.getElementById("duel0").href`)
	p.press("duel1")
	p.sees("a-wins", "90.9%")
	p.sees("a.aim", "5")
}

func TestBrowserStopsLongWork(t *testing.T) {
	p := openTab(t, longSweep)
	p.await("true", `document.querySelector("progress").value > 0`)
	p.press("stop")
	p.sees("status", "Stopped")
	p.awaitIdle(t)

	p.press("again")
	p.await("true", `document.querySelector("progress") !== null`)
	p.types("axis1-values", "1")
	p.types("axis0-values", "1,2")
	p.sees("headline", "2 cells")
	p.awaitIdle(t)
}

func TestBrowserKeepsMarkupAsText(t *testing.T) {
	const name = `<img src=x onerror=alert(1)></svg>"'&amp;`
	p := openTab(t, "system=boxing")
	p.types("a.name", name)
	p.sees("headline", name+" wins")
	p.sees("story", name+" punches")
	p.await("1600", `(async (image) => (await image.decode(), image.naturalWidth))(document.querySelector(".chart img"))`)
	p.reload()
	p.sees("a.name", name)
	if svg := p.download("chart0-svg"); !strings.Contains(svg, "&lt;img src=x") || strings.Contains(svg, "<img") {
		t.Errorf("the name is not text in the SVG: %.500s", svg)
	}
}

func TestBrowserDownloadsChartsAndNumbers(t *testing.T) {
	p := openTab(t, "system=boxing")
	picture, err := png.Decode(strings.NewReader(p.download("chart0-png")))
	if err != nil {
		t.Fatal(err)
	}
	inked := 0
	for x := range picture.Bounds().Dx() {
		if red, _, _, _ := picture.At(x, 70).RGBA(); red < 0x8000 {
			inked++
		}
	}
	if size := picture.Bounds().Size(); size.X != 1600 || size.Y != 1000 || inked < 50 || inked > 800 {
		t.Errorf("the PNG is %v, with %d dark pixels across its title", size, inked)
	}
	if csv := p.download("csv"); !strings.Contains(csv, "0.66666666") {
		t.Errorf("the CSV lacks the odds: %s", csv)
	}
}

// download returns the file that a button offers, without writing it to disk.
func (p tab) download(id string) string {
	p.t.Helper()
	p.eval(`(window.saved = null, URL.createObjectURL = (blob) => (window.saved = blob, ""), HTMLAnchorElement.prototype.click = () => {})`)
	p.press(id)
	p.await("Blob", `window.saved`)
	file, err := base64.StdEncoding.DecodeString(p.eval(`window.saved.arrayBuffer().then((b) => btoa(Array.from(new Uint8Array(b), (c) => String.fromCharCode(c)).join("")))`))
	if err != nil {
		p.t.Fatal(err)
	}
	return string(file)
}
