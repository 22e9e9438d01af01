package workbench

import (
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"
	"testing"
)

// olderLink has its set-up in the query, and key by key, as the first release wrote it.
const olderLink = "system=boxing&a.hp=1&a.aim=5&b.hp=1&b.aim=3&pin.system=boxing&pin.a.hp=1&pin.a.aim=3&pin.b.hp=1&pin.b.aim=3"

func TestBrowserOpensAnOlderLinkAndOneTypedOverIt(t *testing.T) {
	p := openTab(t, "system=boxing")
	p.navigate(p.url + "/?" + olderLink)
	p.sees("pinned", "+24.2 points")
	p.await(p.url+"/#system=boxing&a=hp=1+aim=5&", `location.href`)
	p.copies("copy-link", p.url+"/#system=boxing&")
	p.await("false", `[...document.links].some((link) => link.search)`)

	p.eval(`location.hash = %s`, boutQuery(4, 3)) // which loads nothing
	p.sees("a-wins", "80.0%")
	p.eval(`history.back()`)
	p.sees("a-wins", "90.9%")
}

// opensRoster opens a roster of two, padded to a size with a column of notes.
func (p tab) opensRoster(size int) {
	p.t.Helper()
	p.eval(`((size) => {
		const files = new DataTransfer();
		const padding = (",,," + "%%".repeat(996) + "\n").repeat(size / 1000 + 1);
		files.items.add(new File([("name,hp,ac,notes\nOrc,1,9,\nOgre,3,9,\n" + padding).slice(0, size)], "saved.csv"));
		Object.assign(document.getElementById("param-roster-file"), { files: files.files }).dispatchEvent(new Event("change"));
	})(Number(%s))`, strconv.Itoa(size))
}

func TestBrowserOpensARosterThatIsTooLongForALink(t *testing.T) {
	p := openTab(t, "view=tournament&system=bx&roster=")
	p.sees("prompt", "Paste a roster")
	p.opensRoster(maxFileBytes + 1)
	p.sees("error", "over the limit of 1 MiB")
	p.opensRoster(100_000)
	p.sees("headline", "Ogre ranks first")
	p.sees("link-note", "too long for a link")
	p.press("copy-link")
	p.sees("copied-note", "too long for a link")
	p.press("copied-close")
	p.reload()
	p.sees("headline", "Ogre ranks first")

	p.opens(p.eval(`location.hash.slice(1)`)) // as another tab would
	p.sees("link-note", "lacks its set-up")
	p.enters("param-roster", "name,hp\nOrc,1\nImp,2")
	p.sees("headline", "Imp ranks first")
	p.holds("link-note", "")
}

// Every byte of this file is escaped, in both of the requests that carry it.
func TestTheLargestFileFitsARequest(t *testing.T) {
	f := start(t)
	const rows = "name,hp,notes\nOrc,1,\nOgre,3,\n"
	file := (rows + strings.Repeat(",,"+strings.Repeat("?", 997)+"\n", maxFileBytes/1000+1))[:maxFileBytes]
	text := f.answer(t, "open="+url.QueryEscape(base64.StdEncoding.EncodeToString([]byte(file)))).Text
	if text != file {
		t.Fatalf("%d bytes were opened as %d", len(file), len(text))
	}
	if found := f.answer(t, "view=tournament&system=bx&roster="+url.QueryEscape(text)).Findings[0]; !strings.Contains(found, "Ogre ranks first") {
		t.Error(found)
	}
}
