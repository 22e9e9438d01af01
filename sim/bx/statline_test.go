package bx_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/keys"
)

// The monsters are made up; the layouts are those of the books. Each of warns,
// parted by "|", must be in one warning, and there may be no others. One marked "!"
// must be among those of LeftOut. Saves are left to TestSavesOfStatLines.
var statLines = []struct{ text, want, warns string }{
	// Old-School Essentials
	{
		"AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6 or by weapon), THAC0 18 [+1], MV 90’ (30’), ML 8",
		"hp=9 thac0=18 ac=6 weapon=1d6 morale=8", "",
	},
	{
		"Marsh cat: AC 5 [14], HD 3+1* (14hp), Att 2 x claw (1d3),\n1 x bite (1d6 + 1), THAC0 16 [+3]",
		`name="Marsh cat" hp=14 thac0=16 ac=5 weapon=1d3/1d3/1d6+1`, "!special abilities",
	},
	{"AC 7 [12], HD ½ (2hp), Att 1 × sting (1d3 + poison), THAC0 19 [0]", "hp=2 thac0=19 ac=7 weapon=1d3 on-hit=poison", "taken to kill"},
	{
		"AC 3 [16], HD 4 (18hp), Att [2 × claw (1d4), 1 × bite (2d6)] or breath, THAC0 16 [+3]",
		"hp=18 thac0=16 ac=3 weapon=1d4/1d4/2d6", "breath",
	},
	{
		"Bog rat\r\nAC 7, HD 1+1, Att 1 × bite (1d3), THAC0 18 [+1], MV 120’ (40’) /\r\n60’ (20’) swim, SV D12 W13\r\n" +
			"P14 B15 S16 (1), ML 8, AL Neutral, XP 15, NA\r\n2d6 (2d10), TT D\r\n▶ Fever: Save or die.\r\n▶ Timid: Flees fire.",
		`name="Bog rat" hp=1d8+1 thac0=18 ac=7 weapon=1d3 morale=8`, "!Fever|Save or die|Timid",
	},
	{
		"Armour Class\t6 [13]\nHit Dice\t1-1 (3hp)\nAttacks\t1 × weapon (by weapon)\nTHAC0\t20 [-1]\nSaving Throws\tD 14 W 15\nMorale\t7 (9 with king)",
		"hp=3 thac0=20 ac=6 weapon=1d6 morale=7", "by weapon|are not read|taken as 7",
	},
	{"**AC** 5 [14], **HD** 2, **Att** 2×claw (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4", ""},
	{"AC 7, HD 3, Att 8 × tentacle (paralysis)", "hp=3d8 thac0=17 ac=7 weapon=1/1/1/1/1/1/1/1 on-hit=paralyse", "whole fight|deals 1"},
	{"AC 5, HD 2, Att 1 × breath or 2 × claw (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4", "breath"},
	{"AC 5, HD 2, Att 2 × [claw (1d4) or kick (1d6)], 1 x tail (1d8)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d8", "kick"},
	{"AC 5, HD 2, Att 1 × bite (1d4 + 1d6 fire)", "hp=2d8 thac0=18 ac=5 weapon=1d4+1d6", ""},
	{"AC 5, HD 2, Att 1 × bite (1d8 + 1, save vs poison or die)", "hp=2d8 thac0=18 ac=5 weapon=1d8+1 on-hit=poison", "poison or die"},
	{"AC 5, HD 1hp, Att 1 × bite (1hp), 1 × wail", "hp=1 thac0=19 ac=5 weapon=1", "wail"},
	{"AC 5, HD 2, Att 1 × longbow (1d6)", "hp=2d8 thac0=18 ac=5 weapon=1d6", "add missile"},
	{"AC 5, HD 2, Att 1 × pole-arm (1d10)", "hp=2d8 thac0=18 ac=5 weapon=1d10", "add slow"},
	{"AC 5, HD 2, Att 1 × sword +1 (1d8+1)", "hp=2d8 thac0=18 ac=5 weapon=1d8+1", "sword +1"},

	// A sentence may end in the name of a flag.
	{"AC 5, HD 1, D 1-6, ML 8, only hit by magic", "hp=1d8 thac0=19 ac=5 weapon=1d6 morale=8 needs=magic", ""},
	{"AC 5, HD 1, D 1-6, ML 8, only hit by silver count=2", "hp=1d8 thac0=19 ac=5 weapon=1d6 count=2 morale=8 needs=silver", ""},
	{"AC 5, HD 1, D 1-6, never surprised", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!never surprised"},
	{"AC 5, HD 1, D 1-6, casts slow", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!casts slow"},
	{"AC 5, HD 1, D 1-6, Spells: sleep, magic missile", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!sleep|!magic missile"},
	{"AC 5, HD 1, D 1-6, knows 1 Magic Missile", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!Magic Missile"},
	{"AC 5, HD 1, D 1-6, immune to sleep, slow, magic", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!sleep|!slow|!magic"},
	{"AC 5, HD 1, D 1-6; +2 vs. magic", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!vs magic"},
	{"AC 5, HD 1, D 1-6, Treasure: 200 silver", "hp=1d8 thac0=19 ac=5 weapon=1d6", ""},
	{"AC 5, HD 1, D 1-6, Treasure Type: 1,200 Silver count=2", "hp=1d8 thac0=19 ac=5 weapon=1d6 count=2", ""},
	{"AC 5, HD 1, D 1-6, TT C + 1 magic", "hp=1d8 thac0=19 ac=5 weapon=1d6", ""},
	{"AC 5, HD 1, D 1-6, Treasure: gold, silver", "hp=1d8 thac0=19 ac=5 weapon=1d6", ""},

	// What is surely a key is taken in silence, and what may be prose with a warning.
	{"AC 5, HD 1, D 1-6 silver slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow silver", ""},
	{"AC 5, HD 1, Att 1 x sword (1d8) magic", "hp=1d8 thac0=19 ac=5 weapon=1d8 magic", ""},
	{"AC 5, HD 1, D 1-6, immune to cold, ML 8, slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow morale=8", "!cold"},
	{"AC 5, HD 1, D 1-6, Treasure: 200 silver=yes", "hp=1d8 thac0=19 ac=5 weapon=1d6 silver", ""},
	{"AC 5, HD 1, D 1-6, Treasure: 200 silver slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow", "read as a key"},
	{"AC 5, HD 1, D 1-6. magic slow magic=no", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow", ""},
	{"AC 5, HD 1, D 1-6, TT A slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow", "read as a key"},
	{"AC 5, HD 1, D 1-6, TT D, XP 20 silver", "hp=1d8 thac0=19 ac=5 weapon=1d6 silver", "read as a key"},
	{"AC 5, HD 1, D 1-6, MV 30' slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow", "read as a key"},
	{"AC 5, HD 1, D 1-6. Fears Cold Iron, Silver", "hp=1d8 thac0=19 ac=5 weapon=1d6 silver", "!Fears|read as a key"},
	{"AC 5, HD 1, D 1-6, TT 20 gp (in a sack), silver", "hp=1d8 thac0=19 ac=5 weapon=1d6 silver", "read as a key"},
	{"AC 5, HD 1, D 1-6, MR 25 magic", "hp=1d8 thac0=19 ac=5 weapon=1d6 magic", "!25|read as a key"},
	{"AC 5, HD 1, D 1-6, Special: sleeps by day, slow", "hp=1d8 thac0=19 ac=5 weapon=1d6 slow", "!by day|read as a key"},
	{"AC 5, HD 1, D 1-6. Hurt by (only) silver", "hp=1d8 thac0=19 ac=5 weapon=1d6 silver", "!Hurt|read as a key"},
	{"AC 5, HD 1, D 1-6, Att 1 magic missile", "hp=1d8 thac0=19 ac=5 weapon=1d6", "!plain attack"},
	{"AC 5, HD 1, D 1-6. The leader has hp=8", "hp=8 thac0=19 ac=5 weapon=1d6", "!leader|read as a key"},
	{"AC 5, HD 1, D 1-6. The leader has hp 8", "hp=8 thac0=19 ac=5 weapon=1d6", `!leader|"hp 8" after`},

	// An attack's bonus
	{"AC 5, HD 1, Atk +5, Dmg 1d8", "hp=1d8 thac0=14 ac=5 weapon=1d8", ""},
	{"AC 5, HD 1, Atk sword +5 (1d8)", "hp=1d8 thac0=19 ac=5 weapon=1d8", "!add hit=+5"},

	// The Basic and Expert books, and their modules
	{"AC 7; HD 1; hp 5; #AT 1; D 1-8", "hp=5 thac0=19 ac=7 weapon=1d8", ""},
	{"AC 8, HD 1–1, Att 1, Dmg 1-4", "hp=1d8-1 thac0=19 ac=8 weapon=1d4", ""},
	{"Armour Class 4, Hit Dice 2+1, Attacks 3, Damage d4/d4/d6", "hp=2d8+1 thac0=17 ac=4 weapon=1d4/1d4/1d6", ""},
	{
		"Raider\nArmor Class: 6 No. Appearing: 2-8 (10-60)\nHit Dice: 1 Save As: Fighter: 1\nMove: 120' (40') Morale: 8\n" +
			"Attacks: 1 weapon Treasure Type: D\nDamage: 2-7 or by weapon Alignment: Chaotic",
		"name=Raider hp=1d8 thac0=19 ac=6 weapon=1d6+1 morale=8", "",
	},
	{"Armor Class: 5\nHit Dice: 5\nAttacks: 2 claws/1 bite + hug\nDamage: 1-8 each", "hp=5d8 thac0=15 ac=5 weapon=1d8/1d8/1d8", "hug"},
	{"AC 5, HD 5, Attacks: 2 claws + hug, Damage: 1-4/1-4", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4", "hug"},
	{"AC 5, HD 5, Attacks: 2 claws + bite, Damage: 1-4/1-4/2-8", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4/2d4", ""},
	{"AC 5, HD 5, Attacks: 2 claws/1 bite, Damage: 1-4/1-10", "hp=5d8 thac0=15 ac=5 weapon=1d4/1d4/1d10", ""},
	{"AC 5, HD 5, Attacks: 1 bite/1 sting, Damage: 1-10/poison", "hp=5d8 thac0=15 ac=5 weapon=1d10/1 on-hit=none/poison", "taken to kill|deals 1"},
	{"AC 5, HD 1, Attacks: 1 gaze or 2 claws, Damage: special or 1-4", "hp=1d8 thac0=19 ac=5 weapon=1d4/1d4", "special|gaze"},
	{"AC 5, HD 4+1, Attacks: 1 club, Damage: by weapon + 2", "hp=4d8+1 thac0=15 ac=5 weapon=1d6+2", "by weapon"},
	{
		"4 guards (AC 7, HD 1, hp 5 each, #AT 1, D 1-6, MV (40'), Save F 1, ML 8) with nets.",
		"name=guards hp=5 thac0=19 ac=7 weapon=1d6 morale=8", "count=4|with nets",
	},
	{"Captain (AC 2 (plate and shield), F 4, hp 15, #AT 2, D 1-8+1)", "name=Captain hp=15 level=4 ac=2 weapon=1d8+1/1d8+1", "sundered"},
	{`AC 5*; MV 12"; P3; hp 14; #AT 1; D 1-4 (dagger)`, "hp=14 ac=5 weapon=1d4", "note|no hit dice"},
	{"AC7 HD2 hp9 #AT3 D1-4 (x2)/1-8", "hp=9 thac0=18 ac=7 weapon=1d4/1d4/1d8", ""},
	{"AC −2, HD 11, #AT 3 + breath, D 1-8/1-8/4-32; regenerates", "hp=11d8 thac0=11 ac=-2 weapon=1d8/1d8/4d8", "breath|regenerates"},
	{"AC 7, HD 1/2 (1-4 hp), D 1, MV 90, immune to cold, SA poison, SD nil", "hp=1d4 thac0=19 ac=7 weapon=1 on-hit=poison", "!immune|poison"},

	// Labyrinth Lord, Basic Fantasy, Swords & Wizardry
	{
		"No. Enc.: 1d4 (2d6)\nAlignment: Neutral\nArmor Class: 6\nHit Dice: 4\nAttacks: 3 (2 claws, bite)\nDamage: 1d3/1d6\nSave: F2\nHoard Class: VI",
		"hp=4d8 thac0=16 ac=6 weapon=1d3/1d3/1d6", "",
	},
	{"Armor Class: 9\nHit Dice: 1 hit point\nAttacks: 1 (bite)\nDamage: 1, disease", "hp=1 thac0=19 ac=9 weapon=1", "disease"},
	{"AC 6, HD 1, #AT 2 (claws), DG 1d4, SV F1", "hp=1d8 thac0=19 ac=6 weapon=1d4/1d4", ""},
	{
		"Armor Class: 14\nHit Dice: 9 (+8)\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d4 claw, 1d6 bite\nSave As: Fighter: 9\naac=14",
		"hp=9d8 thac0=11 aac=14 weapon=1d4/1d4/1d6", "Basic Fantasy",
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
	{"AC 5, HD 2, Att 2 handed sword (1d10)", "hp=2d8 thac0=18 ac=5 weapon=1d10", "add slow|plain attack"},
	{"AC 5, HD 2, Att claw (2) (1d4), horns (x2) 1d6", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d6/1d6", ""},
	{"AC 5, HD 2, Att claws (1d4), bite (2)", "hp=2d8 thac0=18 ac=5 weapon=1d4/2", "read as one attack"},
	{"AC 5, HD 2, Att sharp claws/bite, D 1-4/1-8", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d8", "read as one attack"},
	{"AC 5, HD 2, Att a pair of claws (1d4), 2 hands (1d3)", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d3/1d3", ""},
	{"Orc x3: AC 5, HD 2, D 1d6, ML 8, +2 to hit, STR 18", "name=Orc hp=2d8 thac0=18 ac=5 weapon=1d6 morale=8", "count=3|to hit|STR 18"},
	{"AC 5, HD 2, D 1d6, To Hit +4", "hp=2d8 thac0=15 ac=5 weapon=1d6", ""},
	{"AC 5, HD 2, Att 1 every other round (3d6)", "hp=2d8 thac0=18 ac=5 weapon=3d6", "every other round"},
	{"AC 5, HD 2 (turn as 3 HD), Att 2 claws/1 bite, D 1-3 all + special", "hp=2d8 thac0=18 ac=5 weapon=1d3/1d3/1d3", "special"},
	{"AC 5, HD 2, #At 1 bite, Dam 1d4 + 1d4/round blood drain", "hp=2d8 thac0=18 ac=5 weapon=1d4 ongoing=1d4", "as a hold"},
	{"AC 5, HD 2, HP 11 (2d8+2), Dmg 4 (1d6+1)/3-12 (1d10+2)", "hp=11 thac0=18 ac=5 weapon=1d6+1/1d10+2", ""},
	{"AC 5, HD 2, Dmg 1-4 (2d6)", "hp=2d8 thac0=18 ac=5 weapon=1d4", "2d6"},
	{"AC 5, HD 2, Dmg 1d6!/2d6kh1/1 d 6/d%", "hp=2d8 thac0=18 ac=5 weapon=1d6!/2d6kh1/1d6/1d100", ""},
	{"AC 5, HD 2, #AT 2, D 1d6/2", "hp=2d8 thac0=18 ac=5 weapon=1d6/2", ""},

	// Damage goes by its label, and of alternatives the first is taken.
	{"AC 5, HD 2, #AT 2 fists or 1 boulder, Dam 3d6 boulder, 1d6 fist", "hp=2d8 thac0=18 ac=5 weapon=1d6/1d6", "!boulder"},
	{"AC 5, HD 2, #AT 1 bite, 2 hooves, Dam 1d4 hoof, 1d8 bite", "hp=2d8 thac0=18 ac=5 weapon=1d8/1d4/1d4", ""},
	{"AC 5, HD 2, #AT 1 bite or roar, 1 tail, Dam 2d6 or roar, 1d6 tail", "hp=2d8 thac0=18 ac=5 weapon=2d6/1d6", "!roar"},
	{"AC 5, HD 2, Att 1 x mace (1d8) or 2 x claw (1d3), 1 x bite (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d8", "is not used"},
	{"AC 5, HD 2, Att 1 x horn (1d8) or 1 x kick (1d3), 1 x tail (1d4)", "hp=2d8 thac0=18 ac=5 weapon=1d8/1d4", "is not used|each round"},
	{"AC 5, HD 2, #AT 1 bite + gulp on 19 or 20, Dam 1d10", "hp=2d8 thac0=18 ac=5 weapon=1d10", "!gulp on 19 or 20"},
	{"AC 5, HD 2, #AT 1, D 1-4 + 1-6 rounds of itching", "hp=2d8 thac0=18 ac=5 weapon=1d4", "!itching"},
	{"AC 5, HD 2, #AT 1, D 1-4 + 1-6 cold", "hp=2d8 thac0=18 ac=5 weapon=1d4+1d6", ""},
	{"AC 5, HD 2, #AT 1 touch, D 1d4 + 1 pt. WIS loss", "hp=2d8 thac0=18 ac=5 weapon=1d4", "!WIS loss"},
	{"AC 5, HD 2, #AT 1 (see below), D 1d4", "hp=2d8 thac0=18 ac=5 weapon=1d4", "!points to"},
	{"AC 5, HD 1 HP, Att 10 ft pole (1d4)", "hp=1 thac0=19 ac=5 weapon=1d4", ""},
	{"AC 5, HD 2, Att 2 x tusk/bite (1d6)", "hp=2d8 thac0=18 ac=5 weapon=1d6/1d6", ""},
	{"AC 5 (7 from behind), HD 1, D 1", "hp=1d8 thac0=19 ac=5 weapon=1", "the first is used"},

	{"Brute: Atk maul (1d6+3); AC 7; HD 2", "name=Brute hp=2d8 thac0=18 ac=7 weapon=1d6+3", ""},
	{"Brute with maul (1d6+3); AC 7; HD 2", "hp=2d8 thac0=18 ac=7", "!maul|gives no damage"},

	{"AC 5, HD 2, #AT 2 claws or 1 bite, D 1-4/2-8", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4", "1 bite: 2-8"},
	{"AC 5, HD 2, #AT 1 bite, 2 claws, D 1d4/1d6 claws, 1d8 bite", "hp=2d8 thac0=18 ac=5 weapon=1d8/1d4/1d6", ""},
	{"AC 5, HD 2, #AT 1 sting, D 1d4 tail", "hp=2d8 thac0=18 ac=5 weapon=1d4", "is taken for that of"},

	// Abilities
	{"AC 5, HD 2, #AT 2, D 1-3/1-3 + paralysis", "hp=2d8 thac0=18 ac=5 weapon=1d3/1d3 on-hit=none/paralyse", "whole fight|only that attack"},
	{"AC 5, HD 2, D 1-3; immune to fire, poison, paralysis", "hp=2d8 thac0=18 ac=5 weapon=1d3", "!fire, poison, paralysis"},
	{"AC 5, HD 2, D 1-3, MV 90, immune to fire, poison; SD paralysis", "hp=2d8 thac0=18 ac=5 weapon=1d3", "!fire, poison|!against paralysis"},
	{"AC 5, HD 2*, #AT 1 bite, 2 paws + hug, D 1d8 bite, 1d4 paw, 2d8 hug", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d8 rend=2d8", "both hit"},
	{"AC 5, HD 2, #AT 2 paws/1 bite + hug, D 1-4/1-4/1-8 + 2-16", "hp=2d8 thac0=18 ac=5 weapon=1d4/1d4/1d8 rend=2d8", "both hit"},
	{"AC 5, HD 2**, #AT 2 claws, 1 bite, D 1d3 claw, 1d4 bite, all plus paralysis", "hp=2d8 thac0=18 ac=5 weapon=1d3/1d3/1d4 on-hit=paralyse", "whole fight|!starred"},
	{"AC 5, HD 2, Att 1 x sting (1d3 + poison (sleep))", "hp=2d8 thac0=18 ac=5 weapon=1d3", "!poison (sleep)"},
	{"AC 5, HD 2, Att 1 x sting (1d3 + 2d4 poison)", "hp=2d8 thac0=18 ac=5 weapon=1d3 on-hit=2d4", "further damage"},
	{"AC 5, HD 2, Att 1 x touch (1d3 + energy drain (2 levels))", "hp=2d8 thac0=18 ac=5 weapon=1d3 on-hit=double-drain", "two levels"},
	{"AC 5, HD 2, Att 1 x beak (1d3 + petrification), 1 x gaze (petrification)", "hp=2d8 thac0=18 ac=5 weapon=1d3 on-hit=petrify", "follow a hit|!gaze"},
	{"AC 5, HD 2*, Att 1 x bite (1d3) or 1 x breath (2d6 cold)", "hp=2d8 thac0=18 ac=5 weapon=1d3 blast=2d6", "used once"},
	{"Mud dragon: AC 5, HD 2, Att 1 x bite (1d3) or breath", `name="Mud dragon" hp=2d8 thac0=18 ac=5 weapon=1d3 blast=hp blasts=3`, "a dragon's"},
	{
		"AC 5, HD 2, D 1d3; Special: regenerates 2 hp/round, only hit by silver or magic weapons, surprises on 1-4, smells.",
		"hp=2d8 thac0=18 ac=5 weapon=1d3 regen=2 needs=silver surprises=4", "from round 1|!smells",
	},
	{"AC 5, HD 2, Att 1 x bite (1d3 + poison)\n▶ Poison: Causes sleep.", "hp=2d8 thac0=18 ac=5 weapon=1d3 on-hit=poison", "to kill|!only as on-hit=poison"},
	{"AC 5, HD 2, Att 1 x bite (1d3 + poison) weapon=1d8", "hp=2d8 thac0=18 ac=5 weapon=1d8", "!on-hit=poison"},
	{
		"Fen ghost\nArmor Class: 16 (13) (m)\nHit Dice: 3+1\nNo. of Attacks: 1 touch\nDamage: 1d6\nMovement: 30' Swim 20' (see below)\n" +
			"No. Appearing: 1d6, Wild 2d6\nMorale: 9\nTreasure Type: Special\nXP: 3 HD 145, 4 HD 240",
		`name="Fen ghost" hp=3d8+1 thac0=16 aac=16 weapon=1d6 morale=9 needs=magic`, "Basic Fantasy",
	},

	// Variable hit dice
	{
		"AC 2 [17] / 0 [19] / -1 [20], HD 1 / 2 / 3 (4 / 9 / 13hp), Att 1 x blow (1d4 / 2d4 / 3d4), THAC0 19 [0] / 16 [+3] / 15 [+4] hd=2",
		"hp=9 thac0=16 ac=0 weapon=2d4", "",
	},
	{"AC 5, HD 2 to 6 (8hp per HD), Att 2 to 6 x bite (1d4), THAC0 By HD (18 [+1] to 14 [+5]) hd=3", "hp=24 thac0=17 ac=5 weapon=1d4/1d4/1d4", ""},
	{
		"Armor Class: 13 to 16\nHit Dice: 1 to 4\nNo. of Attacks: 1 bite or breath\nDamage: 1d4 (1-2 HD), 1d8 (3-4 HD), 1d6 per Hit Die breath\nhd=3",
		"hp=3d8 thac0=16 aac=15 weapon=1d8 blast=3d6", "Basic Fantasy|used once",
	},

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
	{"AC 7, HD 1, D 1-6, ML 8 shild", "hp=1d8 thac0=19 ac=7 weapon=1d6 morale=8", "shild"},
	{"AC 7, HD 1, D 1-6, shield", "hp=1d8 thac0=19 ac=7 shield weapon=1d6", "add ac=8"},
	{"HD 1, D 1-6, AC 4 mail and shield", "hp=1d8 thac0=19 ac=4 weapon=1d6", "sundered"},
	{"AC 7, HD 1, D 1-6 | hp=3", "hp=1d8 thac0=19 ac=7 weapon=1d6 | hp=3", ""},
}

var saveKey = regexp.MustCompile(` save=\S+`)

func TestStatLines(t *testing.T) {
	for _, c := range statLines {
		side, err := system.ParseSide(c.text)
		if err != nil || saveKey.ReplaceAllString(side.String(), "") != c.want {
			t.Errorf("%s\n got %v, %v\nwant %s", c.text, side, err, c.want)
			continue
		}
		warns := strings.FieldsFunc(c.warns, func(r rune) bool { return r == '|' })
		all := strings.Join(side.Warnings(), "\n")
		for _, want := range warns {
			among := all
			if strings.HasPrefix(want, "!") {
				among = strings.Join(side.LeftOut(), "\n")
			}
			if !strings.Contains(among, strings.TrimPrefix(want, "!")) {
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
	{"AC 7 [12] to 4 [15], HD 1", "ac", "not one number"},
	{"AC 7, HD 3 to 5, D 1-6", "hp", "hd=3 up to hd=5"},
	{"AC 7, HD 4* / 8*, D 1-6 hd=6", "hp", "hd=4 or hd=8"},
	{"AC 7, HD 4, D 1-6 hd=6", "hp", "do not vary"},
	{"AC 7, HD 1d4 per level, D 1-6", "hp", "not one amount"},
	{"AC 5, HD 4, Att 1 x club (1d1O)", "weapon", "1d1O"},
	{"AC 5, HD 4, Att 1 x club (ld6)", "weapon", "ld6"},
	{"Armor Class: 12 to 15\nHit Dice: 2\nNo. of Attacks: 1\nDamage: 1d6", "ac", "aac=N"},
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
	{"Orc | AC 7 | HD 1 | D 1-6", "", "commas"},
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
			if err != nil || !strings.Contains(side.String()+" ", fmt.Sprintf(" thac0=%d ", want)) {
				t.Errorf("HD %s: got %v, %v, want thac0=%d", hd, side, err, want)
			}
		}
	}
}

// The bonuses are those of Basic Fantasy's table of attack bonuses, for monsters.
func TestBasicFantasyAttackBonus(t *testing.T) {
	for bonus, all := range map[int]string{
		0: "½ 1-1", 1: "1 1+2", 2: "2", 7: "7+4", 8: "8 9 9+9", 9: "10 11", 10: "12 13", 11: "14 15",
		12: "16 19", 13: "20 23", 14: "24 27", 15: "28 31", 16: "32 40", 4: "4 7(+4)", 19: "9(+19)",
	} {
		for hd := range strings.FieldsSeq(all) {
			side, err := system.ParseSide("Armor Class: 12\nNo. of Attacks: 1\nHit Dice: " + hd)
			if err != nil || !strings.Contains(side.String(), fmt.Sprintf(" thac0=%d ", 19-bonus)) {
				t.Errorf("HD %s: got %v, %v, want a bonus of %d", hd, side, err, bonus)
			}
		}
	}
}

// The figures are those of the class tables in the Expert book.
func TestSavesOfStatLines(t *testing.T) {
	for text, want := range map[string]string{
		"HD 3+1":                                   "hp=3d8+1 thac0=16",
		"HD 4":                                     "hp=4d8 thac0=16 save=10/11/12/13/14",
		"HD 4, Save F2":                            "hp=4d8 thac0=16",
		"HD 1, Save F2 level=7":                    "hp=1d8 level=7 save=12/13/14/15/16",
		"HD 1, SV D8 W9 P10 B13 S12 (Dwarf 1)":     "hp=1d8 thac0=19 save=8/9/10/13/12",
		"HD 1, Save As: Magic-User: 6":             "hp=1d8 thac0=19 save=11/12/11/14/12",
		"HD 1, Save As: Normal Man":                "hp=1d8 thac0=19 save=14/15/16/17/18",
		"HD 1; Save 17":                            "hp=1d8 thac0=19 save=17",
		"HD 3 to 7, Save As: Fighter: 3 to 7 hd=7": "hp=7d8 thac0=13 save=8/9/10/10/12",
		"Bryn: Cleric 5, hp 9":                     "name=Bryn hp=9 thac0=17 save=9/10/12/14/12",
		"hp 9, Cleric 4":                           "hp=9 thac0=19 save=11/12/14/16/15",
		"hp 9, T13":                                "hp=9 thac0=12 save=8/9/7/10/8",
		"Ash, 11th-level magic-user: hp 9":         "name=Ash hp=9 thac0=14 save=8/9/8/11/8",
		"hp 9; MU5":                                "hp=9 thac0=19 save=13/14/13/16/15",
	} {
		if side, err := system.ParseSide(text); err != nil || side.String() != want {
			t.Errorf("%s: got %v, %v, want %s", text, side, err, want)
		}
	}
}

func TestAnAssumptionIsNotLeftOut(t *testing.T) {
	side, err := system.ParseSide("AC 5, HD 2*, #AT 1 bite or 1 weapon, D 1d4 + poison or by weapon, ML 7 (9 in lair)")
	if err != nil || len(side.Warnings()) != 3 || len(side.LeftOut()) != 0 {
		t.Errorf("got %q, of which %q are left out, %v", side.Warnings(), side.LeftOut(), err)
	}
}
