package workbench

import (
	"net/url"
	"strings"
	"testing"
)

// opens goes to another address without loading the page again.
func (p tab) opens(query string) {
	p.t.Helper()
	p.await("true", `document.getElementById("view") !== null`)
	p.eval(`(history.pushState(null, "", "#" + %s), dispatchEvent(new PopStateEvent("popstate")))`, query)
}

// enters replaces a field's text in one edit, which costs less than typing it.
func (p tab) enters(id, text string) {
	p.t.Helper()
	p.focus(id)
	p.eval(`(e => (e.value = %s, e.dispatchEvent(new Event("input"))))(document.activeElement)`, text)
}

// pastes pastes at the end of a text box.
func (p tab) pastes(id, text string) {
	p.t.Helper()
	p.focus(id)
	p.eval(`((e, text) => {
		e.setSelectionRange(e.value.length, e.value.length);
		e.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => text } }));
		e.setRangeText(text);
		e.dispatchEvent(new Event("input"));
	})(document.activeElement, %s)`, text)
}

// holds is like sees, for the whole of an element's text.
func (p tab) holds(id, want string) {
	p.t.Helper()
	p.await("«"+want+"»", `document.querySelector("main").ariaBusy === "false" ? (e => "«" + (e.value ?? e.textContent) + "»")(document.getElementById(%s)) : null.busy`, id)
}

// copies checks what a button offers to copy.
func (p tab) copies(id, want string) {
	p.t.Helper()
	p.press(id)
	p.await(want, `document.getElementById("copied").open && document.getElementById("copied-text").value`)
	p.press("copied-close")
}

const ghoul = "AC 6, HD 1, D 1-4 + gibberish"

func TestBrowserKeepsASideThatDoesNotParse(t *testing.T) {
	p := openTab(t, "system=bx&a.hp=2&b.hp=2")
	p.enters("a-text", "name=Ogre hp=1o ac=5 weapon=1d10")
	p.sees("fault", `"1o"`)
	p.holds("a.hp", "1o")
	p.enters("a.hp", "3")
	p.sees("headline", "Ogre wins")
	p.holds("a-text", "name=Ogre hp=3 ac=5 weapon=1d10")

	// The other way round: mistakes in controls reach the text.
	p.enters("a.name", `Red "Ogre"`)
	p.enters("a.ac", "x")
	p.holds("a-text", `name="Red ""Ogre""" hp=3 ac=x weapon=1d10`)
	p.enters("a.count", "2")
	p.press("a-add")
	p.holds("a-text", `name="Red ""Ogre""" hp=3 ac=x weapon=1d10 count=2 | hp=3 ac=x weapon=1d10`)

	// The error of a line with no hit dice advises hp.
	p.enters("a-text", "AC 6, D 1-4")
	p.sees("fault", "hp")
	p.enters("a.hp", "2")
	p.holds("a.ac", "6")
	p.holds("a-text", "AC 6, D 1-4 hp=2")
}

func TestBrowserKeepsWhatAnotherKeyOrViewDisplaced(t *testing.T) {
	p := openTab(t, "system=bx&a.hp=2&a.ac=7&b.hp=2&rule.crit=sum")
	p.press("a-more-toggle")
	p.enters("a.aac", "q")
	p.holds("a-text", "hp=2 aac=q")
	p.enters("a.aac", "")
	p.holds("a.ac", "7")

	p.choose("system", "boxing")
	p.enters("a.aim", "5")
	p.choose("system", "bx")
	p.holds("a-text", "hp=2 ac=7")
	p.holds("rule.crit", "sum")
	p.choose("system", "boxing")
	p.sees("a-wins", "90.9%")

	p.opens("view=sweep&system=boxing&vary=a.aim=1,2&vary=b.aim=3,4")
	p.press("view-balance")
	p.sees("headline", "exactly fair")
	p.eval(`(window.left = true, location.reload())`)
	p.await("undefined", `window.left`)
	p.press("view-sweep")
	p.holds("axis1-values", "3,4")
	p.enters("axis1-values", "2,5")
	p.choose("axis1-key", "b.lucky")
	p.holds("axis1-values", "no,yes")
	p.choose("axis1-key", "b.aim")
	p.holds("axis1-values", "2,5")

	// The values of a link are kept as those that were typed are.
	p.choose("axis0-key", "a.lucky")
	p.holds("axis0-values", "no,yes")
	p.choose("axis0-key", "a.aim")
	p.holds("axis0-values", "1,2")
	p.press("view-balance")
	p.choose("axis0-key", "b.aim")
	p.holds("axis0-values", "2,5")
	p.press("view-sweep")
	p.holds("axis1-values", "1,2")
}

func TestBrowserGoesBackToEachSetUpThatLasted(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.sees("a-wins", "66.7%")
	p.eval(`(window.clock = 0, Date.now = () => window.clock)`)
	p.enters("a.aim", "4")
	p.enters("a.aim", "5")
	p.eval(`window.clock = 60000`)
	p.enters("a.aim", "6")
	for _, aim := range []string{"5", "3"} {
		p.eval(`history.back()`)
		p.holds("a.aim", aim)
	}
}

func TestBrowserKeepsAPastedLineAndItsWarnings(t *testing.T) {
	p := openTab(t, "system=bx")
	p.pastes("b-text", ghoul)
	p.holds("b-text", ghoul) // in place of the example
	p.sees("b-warnings", "gibberish")

	p.enters("b.hp", "2")
	p.sees("b-warnings", "override the pasted line: hp.")
	p.sees("warnings", "gibberish")
	p.copies("copy-link", "gibberish")
	p.copies("copy-command", "'"+ghoul+" hp=2'")
	p.copies("copy-go", `// Warning: side B: "gibberish"`)
	p.enters("b.hp", "2x")
	p.sees("b-warnings", "gibberish")
	p.holds("b.ac", "6")
	p.enters("b.ac", "")
	p.focus("b-text")
	p.holds("b.ac", "6") // which the line still gives
	p.press("b-line")
	p.holds("b.hp", "1d8")

	p.enters("b-text", "AC 6, HD (")
	p.sees("fault", "brackets")
	p.holds("b-warnings", "")

	// Keys that were typed are kept, and said to override the line.
	p.enters("b-text", "hp=2")
	p.pastes("b-text", ghoul)
	p.holds("b-text", ghoul+" hp=2")
	p.sees("b-warnings", "override the pasted line: hp.")
	p.enters("b-text", "hp=2 weapon=")
	p.pastes("b-text", "short sword, 1d6")
	p.holds("b-text", "hp=2 weapon=short sword, 1d6")

	// A line goes to the member that it is pasted beside, or after a bar is a new one.
	p.enters("a-text", "hp=1 | hp=2")
	p.pastes("a-text", ghoul)
	p.holds("a-text", "hp=1 | "+ghoul+" hp=2")
	p.sees("a-warnings", "Member 2: these keys override")
	p.press("reset")
	example := p.eval(`document.getElementById("b-text").value`)
	p.pastes("b-text", " | "+ghoul)
	p.holds("b-text", example+" | "+ghoul)

	// Best play rewrites a side as keys, which by themselves have no warning.
	p.opens("view=tactics&system=bx&b=hp=1&a=" + url.QueryEscape(ghoul+" hp=2 offhand=dagger"))
	p.sees("warnings", "gibberish")
	p.copies("copy-command", `'side A: "gibberish" is not modelled' >&2; mygame tactics`)
}

func TestBrowserSaysWhenABlasterBecomesAMeleeWeapon(t *testing.T) {
	p := openTab(t, "system=d6&a=dodge=2D&b=weapon=blaster-pistol")
	p.enters("b.weapon", "4D")
	p.sees("warnings", "weapon=4D is a melee weapon")
	p.sees("headline", "⚠ 1")
}

func TestBrowserComparesEachFighterWithItself(t *testing.T) {
	p := openTab(t, "system=bx&a=name=Al+hp=3&b=name=Bo+hp=1|name=Cy+hp=1+ac=5")
	p.sees("standing", "Cy")
	p.press("pin")
	p.press("swap")
	p.sees("pinned", "sides swapped")
	p.await("no change,no change", `[...document.querySelectorAll(".change")].map((e) => e.textContent)`)
	if csv := p.download("csv"); !strings.Contains(csv, ",pinned") || !strings.Contains(csv, ",now") {
		t.Errorf("the CSV lacks a duel: %.300s", csv)
	}
	const focusIsKept = `document.querySelector("main").ariaBusy === "false" && document.activeElement !== document.body`
	p.press("restore")
	p.sees("pinned", "Now change something")
	p.await("true", focusIsKept)
	p.press("b-remove")
	p.await("«Bo removed»", `"«" + document.querySelector(".changes").textContent + "»"`)
	p.press("unpin")
	p.sees("headline", "Pin to compare")
	p.await("true", focusIsKept)

	// Fighters who trade their gear have not swapped sides.
	p.opens("system=boxing&a=name=Al+hp=1+aim=3+gloves=heavy&b=name=Bo+hp=1+aim=5&pin.system=boxing&pin.a=name=Al+hp=1+aim=5&pin.b=name=Bo+hp=1+aim=3+gloves=heavy")
	p.sees("pinned", "a.aim: 5 → 3")
}
