package bx_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/keys"
)

// The monsters are made up; the layouts are those of the books. Each of warns,
// parted by "|", must be in one warning, and there may be no others.
var statLines = []struct{ text, want, warns string }{
	// Old-School Essentials
	{
		"AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6 or by weapon), THAC0 18 [+1], MV 90’ (30’), ML 8",
		"hp=9 thac0=18 ac=6 weapon=1d6", "by weapon",
	},
	{
		"Marsh cat: AC 5 [14], HD 3+1* (14hp), Att 2 x claw (1d3),\n1 x bite (1d6 + 1), THAC0 16 [+3]",
		`name="Marsh cat" hp=14 thac0=16 ac=5 weapon=1d3/1d3/1d6+1`, "special abilities",
	},
	{"AC 7 [12], HD ½ (2hp), Att 1 × sting (1d3 + poison), THAC0 19 [0]", "hp=2 thac0=19 ac=7 weapon=1d3", "poison"},
	{
		"AC 3 [16], HD 4 (18hp), Att [2 × claw (1d4), 1 × bite (2d6)] or breath, THAC0 16 [+3]",
		"hp=18 thac0=16 ac=3 weapon=1d4/1d4/2d6", "breath",
	},
	{
		"Bog rat\r\nAC 7, HD 1+1, Att 1 × bite (1d3), THAC0 18 [+1], MV 120’ (40’) /\r\n60’ (20’) swim, SV D12 W13\r\n" +
			"P14 B15 S16 (1), ML 8, AL Neutral, XP 15, NA\r\n2d6 (2d10), TT D\r\n▶ Fever: Save or die.\r\n▶ Timid: Flees fire.",
		`name="Bog rat" hp=1d8+1 thac0=18 ac=7 weapon=1d3`, "Fever|Save or die|Timid",
	},
	{
		"Armour Class\t6 [13]\nHit Dice\t1-1 (3hp)\nAttacks\t1 × weapon (by weapon)\nTHAC0\t20 [-1]\nSaving Throws\tD 14 W 15\nMorale\t7 (9 with king)",
		"hp=3 thac0=20 ac=6 weapon=1d6", "by weapon",
	},
	{"**AC** 5 [14], **HD** 2, **Att** 2×claw (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4", ""},
	{"AC 7, HD 3, Att 8 × tentacle (paralysis)", "hp=3d8 thac0=17 ac=7 weapon=none", "paralysis|weapon is none"},
	{"AC 5, HD 2, Att 1 × breath or 2 × claw (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4", "breath"},
	{"AC 5, HD 2, Att 2 × [claw (1d4) or kick (1d6)], 1 x tail (1d8)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d8", "kick"},
	{"AC 5, HD 2, Att 1 × bite (1d4 + 1d6 fire)", "hp=2d8 thac0=18 ac=5 weapon=1d4", "1d6 fire"},
	{"AC 5, HD 2, Att 1 × bite (1d8 + 1, save vs poison or die)", "hp=2d8 thac0=18 ac=5 weapon=1d8+1", "poison or die"},
	{"AC 5, HD 1hp, Att 1 × bite (1hp), 1 × wail", "hp=1 thac0=19 ac=5 weapon=1", "wail"},
	{"AC 5, HD 2, Att 1 × longbow (1d6)", "hp=2d8 thac0=18 ac=5 weapon=1d6", "add missile"},
	{"AC 5, HD 2, Att 1 × pole-arm (1d10)", "hp=2d8 thac0=18 ac=5 weapon=1d10", "add slow"},
	{"AC 5, HD 2, Att 1 × sword +1 (1d8+1)", "hp=2d8 thac0=18 ac=5 weapon=1d8+1", "sword +1"},

	// The Basic and Expert books, and their modules
	{"AC 7; HD 1; hp 5; #AT 1; D 1-8", "hp=5 thac0=19 ac=7 weapon=1d8", ""},
	{"AC 8, HD 1–1, Att 1, Dmg 1-4", "hp=1d8-1 thac0=19 ac=8 weapon=1d4", ""},
	{"Armour Class 4, Hit Dice 2+1, Attacks 3, Damage d4/d4/d6", "hp=2d8+1 thac0=17 ac=4 weapon=1d4/1d4/1d6", ""},
	{
		"Raider\nArmor Class: 6 No. Appearing: 2-8 (10-60)\nHit Dice: 1 Save As: Fighter: 1\nMove: 120' (40') Morale: 8\n" +
			"Attacks: 1 weapon Treasure Type: D\nDamage: 2-7 or by weapon Alignment: Chaotic",
		"name=Raider hp=1d8 thac0=19 ac=6 weapon=1d6+1", "by weapon",
	},
	{"Armor Class: 5\nHit Dice: 5\nAttacks: 2 claws/1 bite + hug\nDamage: 1-8 each", "hp=5d8 thac0=15 ac=5 weapon=1d8/1d8/1d8", "hug"},
	{"AC 5, HD 5, Attacks: 2 claws + hug, Damage: 1-4/1-4", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4", "hug"},
	{"AC 5, HD 5, Attacks: 2 claws + bite, Damage: 1-4/1-4/2-8", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4/2d4", ""},
	{"AC 5, HD 5, Attacks: 2 claws/1 bite, Damage: 1-4/1-10", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4/1d10", ""},
	{"AC 5, HD 5, Attacks: 1 bite/1 sting, Damage: 1-10/poison", "hp=5d8 thac0=15 ac=5 weapon=1d10", "poison"},
	{"AC 5, HD 1, Attacks: 1 gaze or 2 claws, Damage: special or 1-4", "hp=1d8 thac0=19 ac=5 weapon=1d4/1d4", "special|gaze"},
	{"AC 5, HD 4+1, Attacks: 1 club, Damage: by weapon + 2", "hp=4d8+1 thac0=15 ac=5 weapon=1d6+2", "by weapon"},
	{
		"4 guards (AC 7, HD 1, hp 5 each, #AT 1, D 1-6, MV (40'), Save F 1, ML 8) with nets.",
		"name=guards hp=5 thac0=19 ac=7 weapon=1d6", "count=4|with nets",
	},
	{"Captain (AC 2 (plate and shield), F 4, hp 15, #AT 2, D 1-8+1)", "name=Captain hp=15 level=4 ac=2 weapon=1d8+1/1d8+1", "sundered"},
	{`AC 5*; MV 12"; P3; hp 14; #AT 1; D 1-4 (dagger)`, "hp=14 ac=5 weapon=1d4", "note|no hit dice"},
	{"AC7 HD2 hp9 #AT3 D1-4 (x2)/1-8", "hp=9 thac0=18 ac=7 weapon=1d4/1d4/1d8", ""},
	{"AC −2, HD 11, #AT 3 + breath, D 1-8/1-8/4-32; regenerates", "hp=11d8 thac0=11 ac=-2 weapon=1d8/1d8/4d8", "breath|regenerates"},
	{"AC 7, HD 1/2 (1-4 hp), D 1, MV 90, immune to cold, SA poison, SD nil", "hp=1d4 thac0=19 ac=7 weapon=1", "immune|poison"},

	// Labyrinth Lord, Basic Fantasy, Swords & Wizardry
	{
		"No. Enc.: 1d4 (2d6)\nAlignment: Neutral\nArmor Class: 6\nHit Dice: 4\nAttacks: 3 (2 claws, bite)\nDamage: 1d3/1d6\nSave: F2\nHoard Class: VI",
		"hp=4d8 thac0=16 ac=6 weapon=1d3/1d3/1d6", "",
	},
	{"Armor Class: 9\nHit Dice: 1 hit point\nAttacks: 1 (bite)\nDamage: 1, disease", "hp=1 thac0=19 ac=9 weapon=1", "disease"},
	{"AC 6, HD 1, #AT 2 (claws), DG 1d4, SV F1", "hp=1d8 thac0=19 ac=6 weapon=1d4/1d4", ""},
	{
		"Armor Class: 14\nHit Dice: 9 (+8)\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d4 claw, 1d6 bite\nSave As: Fighter: 9\naac=14",
		"hp=9d8 thac0=12 aac=14 weapon=1d4/1d4/1d6", "(+8)",
	},
	{
		"Giant Attack Dog: HD 4+1; AC 7[12]; Atk 2 claws (1d3), bite (1d6); Move 9; Save 13; AL N; CL/XP 4/120; Special: trips.",
		`name="Giant Attack Dog" hp=4d8+1 thac0=15 ac=7 weapon=1d3/1d3/1d6`, "trips",
	},
	{"HD 1d6hp; AC 7/12; Atk spear (1d6) or scimitar (1d8); Special: None.", "hp=1d6 thac0=19 ac=7 weapon=1d6", "scimitar"},
	{"AAC 13, HD 2d8+1, AB +4, Att bite (1d4) x2", "hp=2d8+1 thac0=15 ac=6 weapon=1d4/1d4", ""},
	{"AC 13 [6] HD 5 Att claw/claw/bite (1d4/1d4/1d8) MV 90", "hp=5d8 thac0=15 ac=6 weapon=1d4/1d4/1d8", "ascending one first"},
	{"ac 6 hd 1 atk 3 (2 claws 1d4, bite 1d6)", "hp=1d8 thac0=19 ac=6 weapon=1d4/1d4/1d6", ""},

	// Counts in words or brackets, and dice in other dress
	{"AC 5, HD 2, Att two claws (1d4), bite (1d8)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d8", ""},
	{"AC 5, HD 2, Att twice with sword (1d8)", "hp=2d8 thac0=18 ac=5 weapon=1d8/1d8", ""},
	{"AC 5, HD 2, #AT three, D 1d6", "hp=2d8 thac0=18 ac=5 weapon=1d6/1d6/1d6", ""},
	{"AC 5, HD 2, Att two handed sword (1d10)", "hp=2d8 thac0=18 ac=5 weapon=1d10", "add slow"},
	{"AC 5, HD 2, Att 2 handed sword (1d10)", "hp=2d8 thac0=18 ac=5 weapon=1d10", "add slow|nothing but"},
	{"AC 5, HD 2, Att claw (2) (1d4), horns (x2) 1d6", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d6/1d6", ""},
	{"AC 5, HD 2, Att claws (1d4), bite (2)", "hp=2d8 thac0=18 ac=5 weapon=1d4/2", "read as one attack"},
	{"AC 5, HD 2, Att sharp claws/bite, D 1-4/1-8", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d8", "read as one attack"},
	{"AC 5, HD 2, Att a pair of claws (1d4), 2 hands (1d3)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d3/1d3", ""},
	{"Orc x3: AC 5, HD 2, D 1d6, ML 8, +2 to hit, STR 18", "name=Orc hp=2d8 thac0=18 ac=5 weapon=1d6", "count=3|to hit|STR 18"},
	{"AC 5, HD 2, D 1d6, To Hit +4", "hp=2d8 thac0=15 ac=5 weapon=1d6", ""},
	{"AC 5, HD 2, Att 1 every other round (3d6)", "hp=2d8 thac0=18 ac=5 weapon=3d6", "every other round"},
	{"AC 5, HD 2 (turn as 3 HD), Att 2 claws/1 bite, D 1-3 all + special", "hp=2d8 thac0=18 ac=5 weapon=1d3/1d3/1d3", "special"},
	{"AC 5, HD 2, #At 1 bite, Dam 1d4 + 1d4/round blood drain", "hp=2d8 thac0=18 ac=5 weapon=1d4", "blood drain"},
	{"AC 5, HD 2, HP 11 (2d8+2), Dmg 4 (1d6+1)/3-12 (1d10+2)", "hp=11 thac0=18 ac=5 weapon=1d6+1/1d10+2", ""},
	{"AC 5, HD 2, Dmg 1-4 (2d6)", "hp=2d8 thac0=18 ac=5 weapon=1d4", "2d6"},
	{"AC 5, HD 2, Dmg 1d6!/2d6kh1/1 d 6/d%", "hp=2d8 thac0=18 ac=5 weapon=1d6!/2d6kh1/1d6/1d100", ""},
	{"AC 5, HD 2, #AT 2, D 1d6/2", "hp=2d8 thac0=18 ac=5 weapon=1d6/2", ""},

	// What is missing takes its default, and keys may follow.
	{"hp 4", "hp=4", "thac0 is 19|ac is 9|weapon is 1d6"},
	{"AC 7, HD 1, Att 2, cowardly", "hp=1d8 thac0=19 ac=7 weapon=1d6/1d6", "no damage|cowardly"},
	{"AC 7, HD 1, Att 1, D sword", "hp=1d8 thac0=19 ac=7 weapon=1d6", "sword"},
	{"3 orcs: AC 7, HD 1, D 1-6 slow count=3 level=4", "name=orcs hp=1d8 level=4 ac=7 weapon=1d6 slow count=3", ""},
	{"AC 15, HD 3-5, #AT 3/2, D 1-8; aac=15 hp=9 thac0=17 weapon=sword", "hp=9 thac0=17 aac=15 weapon=sword", ""},
	{
		"Owl cat: HD 2+1; AC 7/12; Atk 2 claws (1d3), bite (2-8) count=4",
		`name="Owl cat" hp=2d8+1 thac0=17 ac=7 weapon=1d3/1d3/2d4 count=4`, "",
	},
	{"AC 7, HD 1, D 1-6, ML 8 shild", "hp=1d8 thac0=19 ac=7 weapon=1d6", "shild"},
	{"AC 7, HD 1, D 1-6, shield", "hp=1d8 thac0=19 ac=7 shield weapon=1d6", "add ac=8"},
	{"HD 1, D 1-6, AC 4 mail and shield", "hp=1d8 thac0=19 ac=4 weapon=1d6", "sundered"},
	{"AC 7, HD 1, D 1-6 | hp=3", "hp=1d8 thac0=19 ac=7 weapon=1d6 | hp=3", ""},
}

func TestStatLines(t *testing.T) {
	for _, c := range statLines {
		side, err := system.ParseSide(c.text)
		if err != nil || side.String() != c.want {
			t.Errorf("%s\n got %v, %v\nwant %s", c.text, side, err, c.want)
			continue
		}
		warns := strings.FieldsFunc(c.warns, func(r rune) bool { return r == '|' })
		all := strings.Join(side.Warnings(), "\n")
		for _, want := range warns {
			if !strings.Contains(all, want) {
				t.Errorf("%s\nno warning names %q:\n%s", c.text, want, all)
			}
		}
		if len(side.Warnings()) > len(warns) {
			t.Errorf("%s\nwarns of more than %q:\n%s", c.text, warns, all)
		}
	}
}

var ambiguousStatLines = []struct{ text, key, says string }{
	{"AC 15, HD 2, Att 1, Dmg 1d6", "ac", "aac=15"},
	{"AC 10, HD 2", "ac", "ac=10"},
	{"AC 7 [13], HD 1", "ac", "disagree"},
	{"AC 7, AAC 13, HD 1", "ac", "disagree"},
	{"AC 14 (11), HD 1", "ac", "two ascending"},
	{"AC 0 [19] / 9 [10], HD 1", "ac", "not one number"},
	{"AC 5 (7 from behind), HD 1", "ac", "not one number"},
	{"HD 1, AC varies", "ac", "not one number"},
	{"AC 7, HD 3 to 5", "hp", "hit dice"},
	{"AC 7, HD 3-5", "hp", "hit dice"},
	{"AC 7, HD 3-5, hp 12", "thac0", "hit dice"},
	{"AC 7, HD 1/4", "hp", "no die"},
	{"AC 7, HD 1, hp 5, 4, 3", "hp", "more than one"},
	{"AC 7, HD 1 (4hp), hp 5", "hp", "disagree"},
	{"AC 7, HD 1, THAC0 19 [+1]", "thac0", "disagree"},
	{"AC 7, HD 1, THAC0 19 or 17", "thac0", "not one number"},
	{"AC 5, HD 5, Att 5 to 12 × bite (1d10)", "weapon", "5 to 12"},
	{"AC 5, HD 5, Att 1d4 × bite (1d10)", "weapon", "1d4"},
	{"AC 5, HD 5, #AT 3/2, D 1-8", "weapon", "3/2"},
	{"AC 5, HD 5, #AT 1, D 1-8/1-8", "weapon", "1-8/1-8"},
	{"AC 5, HD 5, Att 2 claws/1 bite, D 1-4", "weapon", "1-4"},
	{"AC 5, HD 5, Att 1 x gaze (save or 2d6)", "weapon", "gaze"},
	{"AC 5, HD 5, Att 1 x fall (1d6x10)", "weapon", "1d6x10"},
	{"AC 7, HD 1, To Hit 17", "thac0", "no sign"},
	{"AC 5, HD 5, D 1d6/2", "weapon", "1d6/2"},
	{"AC 5, HD 5, D ½d6", "weapon", "1/2d6"},
	{"AC 5, HD 5, #AT 30, D 1", "weapon", "limit"},
	{"AC 7, HD 1\nLeader: AC 5, HD 2", "", "twice"},
	{"AC 7, HD 1, MV 120' (40', D 1-8", "", "bracket"},
	{"name=Orc AC 7, HD 1", "ac", "put the keys after it"},
	{"AC 7, HD 1" + strings.Repeat(" ", 8000) + ".", "", "limit"},
}

func TestAmbiguousStatLinesAreRefused(t *testing.T) {
	for _, c := range ambiguousStatLines {
		_, err := system.Parse(c.text, "hp=1")
		refusal, ok := errors.AsType[*keys.Error](err)
		if !ok || refusal.Key != c.key || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.60s: got %#v (%v), want key %q and %q", c.text, refusal, err, c.key, c.says)
		}
	}
}

func TestTHAC0ByHitDice(t *testing.T) {
	for want, all := range map[int]string{
		19: "½ 1-1 1 1d4", 18: "1+1 2-1 2", 17: "2+1 3", 16: "3+2 4", 15: "5", 14: "6", 13: "6+1 7", 12: "7+1 8 9",
		11: "9+1 10 11", 10: "12 13", 9: "14 15", 8: "16 17", 7: "18 19", 6: "20 21", 5: "21+1 22 40",
	} {
		for hd := range strings.FieldsSeq(all) {
			side, err := system.ParseSide("HD " + hd)
			if err != nil || !strings.HasSuffix(side.String(), fmt.Sprintf(" thac0=%d", want)) {
				t.Errorf("HD %s: got %v, %v, want thac0=%d", hd, side, err, want)
			}
		}
	}
}
