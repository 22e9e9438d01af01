package workbench

import (
	"encoding/base64"
	"testing"
)

// In a bout of one punch, aims of 3, 4 and 5 score 2/3, 4/5 and 10/11 against an aim of 3.

func TestBrowserComparesBuildsByAMeasure(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.press("view-compare")
	p.enters("arg0-text", "name=Al hp=1 aim=5")
	p.sees("details", "90.9%")
	p.choose("param-measure", "wins")
	p.choose("axis0-key", "b.aim")
	p.holds("axis0-values", "1..6")
	p.copies("copy-command", "--against 'name=Bo hp=1 aim=3' --vary b.aim=1..6 --measure wins")

	p.press("add")
	p.enters("arg2-text", "hp=1 aim=9")
	p.await("arg2-text", `document.querySelector("[aria-invalid]").id`)
	p.press("view-duel")
	p.holds("a.aim", "3")
	p.press("view-compare")
	p.holds("arg2-text", "hp=1 aim=9")
	p.press("drop2")
	p.sees("headline", "Al")
}

func TestBrowserChecksAPastedTable(t *testing.T) {
	p := openTab(t, "view=check&system=boxing")
	p.sees("prompt", "Paste a table")
	p.enters("param-table", "aim\tscore\n3\t66.7%\n4\t75%\n5\t90.9%\n")
	p.sees("prompt", "rows and columns")
	p.choose("param-rows-key", "a.aim")
	p.sees("main-table", "80")
	p.await("«✗ 75%»", `"«" + [...document.querySelectorAll("#main-table .refuted")].map((e) => e.textContent) + "»"`)
	p.copies("copy-command", "90.9%\n' | mygame check boxing")
}

// opensFile gives a file's bytes to a file picker.
func (p tab) opensFile(id, data string) {
	p.t.Helper()
	p.eval(`((e, base64) => {
		const files = new DataTransfer();
		files.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "saved.csv"));
		e.files = files.files;
		e.dispatchEvent(new Event("change"));
	})(document.getElementById(%s), %s)`, id, base64.StdEncoding.EncodeToString([]byte(data)))
}

func TestBrowserRanksARoster(t *testing.T) {
	p := openTab(t, "view=tournament&system=bx&a.hp=1&b.hp=2")
	p.sees("main-table", "1hp=2")
	p.opensFile("param-roster-file", "PK\x03\x04")
	p.sees("error", "saved.csv: ")
	p.opensFile("param-roster-file", "name;hp\r\nOrc;1\r\nG\xe9ant;3\r\n") // as Excel saves it in Western Europe
	p.sees("headline", "Géant ranks first")
	p.sees("headline", "1 of 1 foe") // the sides that it opened with are gone
	p.choose("system", "boxing")
	p.sees("param-roster", "Géant;3")

	p.opens("view=rate&system=bx&against=hp=1&roster=name,hp,count%0APair,1,2%0ABad,x,1")
	p.await("param-roster", `document.querySelector("[aria-invalid]").id`)
	p.sees("error", "with “Skip bad rows”")
	p.types("param-skip-bad-rows", " ")
	p.sees("headline", "Pair is worth 2") // two of the yardstick
	p.sees("warnings", "skipped row 3")
}

func TestBrowserDoesNotRateTheYardstickAgainstItself(t *testing.T) {
	p := openTab(t, "view=rate&system=bx&a=name=Rat+hp=1&b=name=Ogre+hp=9")
	p.sees("headline", "Rat is worth")
}

func TestBrowserRunsAGauntletAndRollsDice(t *testing.T) {
	p := openTab(t, "view=gauntlet&system=boxing")
	p.sees("headline", "44.4%") // (2/3)²
	p.press("add")
	p.sees("headline", "29.6%")
	p.sees("story", "Al punches")
	p.enters("param-rest", "x")
	p.await("param-rest", `document.querySelector("[aria-invalid]").id`)

	p.eval(`(menu => (menu.value = "dice", menu.dispatchEvent(new Event("change"))))(document.getElementById("view"))`) // a phone's menu
	p.enters("arg0-text", "1d6")
	p.enters("arg1-text", "1d4")
	p.sees("headline", "58.3%") // 14 of 24
	p.sees("notation", "4d6kh3")

	// Each box is a roll of its own, though a command would join these.
	p.enters("arg0-text", "1d6+")
	p.await("arg0-text", `document.querySelector("#error") && document.querySelector("[aria-invalid]").id`)
	p.enters("arg0-text", "1d6")
	p.enters("arg1-text", "-1+1d4")
	p.sees("headline", "75") // 18 of 24
	p.enters("arg1-text", "4D+2")
	p.sees("error", "“Wild die”")
}

const inSight = `(box => box.top >= 0 && box.bottom <= innerHeight && box.height > 0)(document.getElementById(%s).getBoundingClientRect())`

func TestBrowserKeepsAPartyAndItsOddsInSight(t *testing.T) {
	// Al stands if Cy hits before the foe does, and the two are alike.
	p := openTab(t, "system=bx&a=name=Al+hp=1+weapon=none|name=Cy+hp=1&b=hp=1&rule.ties=reroll")
	p.sees("standing", "Al50.0%Cy")
	p.await("true", inSight, "standing")
	p.await("true", inSight, "a.count")
	p.press("a-traits-toggle")
	p.sees("a-traits", "regains this many hit points")
	p.eval(`scrollTo(0, 1000)`)
	p.await("true", `scrollY > 500 && `+inSight, "a-wins")
}

func TestBrowserReturnsToItsPlaceInAStudy(t *testing.T) {
	p := openTab(t, "view=studies")
	p.sees("details", "the claims tested hold")
	// Padding stands in for a long study.
	p.eval(`(document.body.style.minHeight = "4000px", document.getElementById("editor").style.maxHeight = "150px")`)
	p.focus("duel1")
	p.eval(`(scrollTo(0, 300), document.getElementById("editor").scrollTo(0, 60))`)
	const place = `[scrollY, document.getElementById("editor").scrollTop].map(Math.round) + "."`
	p.eval(`document.activeElement.click()`)
	p.sees("a-wins", "90.9%")
	p.await("«0,0.", `"«" + `+place)
	p.eval(`history.back()`)
	p.await("300,60.duel1", place+` + document.activeElement.id`)

	// Where there are draws, the score that the study listed is not the chance to win.
	p.opens("system=bx&a.hp=1&b.hp=1")
	p.sees("headline", "A's score50.0%")
}

func TestBrowserWarnsEarlyOfWorkThatIsTooLong(t *testing.T) {
	p := openTab(t, longSweep+"x&rule.linger=on")
	p.sees("error", "50x")
	p.enters("axis1-values", "1..50")
	p.await("At this pace", `document.getElementById("working").textContent`)
	p.await("null", `document.getElementById("error")`)
	p.press("stop")
	p.press("again")
	p.await("stop", `document.activeElement.id`)
	p.press("stop")
	p.awaitIdle(t)
}
