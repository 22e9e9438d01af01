package typed

import "testing"

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"hp=9\tAC=6\n":             "hp=9\tAC=6\n",
		"−1 2–8 3—9 4‑7":           "-1 2-8 3-9 4-7",
		"2\u00a0×\u2009claw":       "2 x claw",
		"HD ½, 1½":                 "HD 1/2, 1 1/2",
		"“Ogre’s Bane” 90′":        `"Ogre's Bane" 90'`,
		"\ufeffri\u00adﬂe\u202e":   "rifle",
		"ｈｐ＝９":                     "hp=9",
		"Éowyn\u2028of Rohan, 竜 ♥": "Éowyn\nof Rohan, 竜 ♥",
	} {
		if got := Plain(text); got != want {
			t.Errorf("Plain(%q) = %q, want %q", text, got, want)
		}
	}
}
