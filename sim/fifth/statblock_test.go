package fifth_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/riposte-sim/riposte/sim/keys"
	"github.com/riposte-sim/riposte/sim/roster"
)

// All monsters here are made up, and the expected keys are worked out from their text.

const drake2014 = `Slag Drake
Large dragon, unaligned
Armor Class 16 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 5 (−3) 11 (+0) 8 (−1)
Saving Throws Dex +4, Wis +3
Damage Resistances bludgeoning, piercing, and slashing from nonmagical attacks
Senses darkvision 60 ft., passive Perception 10
Languages Draconic
Challenge 5 (1,800 XP)
Amphibious. The drake can breathe air and water.
Pack Tactics. The drake has advantage while an ally is near.
Regeneration. The drake regains 5 hit points at the start of its turn.
Actions
Multiattack. The drake can use its Dismal Roar. It then makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 9 (1d10 + 4) piercing damage plus 3 (1d6) fire damage.
Claw. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing damage. If the target is a creature, it must succeed on a DC 14 Strength saving throw or be knocked prone.
Dismal Roar. Each creature nearby must succeed on a DC 12 Wisdom saving throw or be frightened.
Slag Breath (Recharge 5–6). The drake spews slag. Each creature in a 15-foot cone must make a DC 14 Dexterity saving throw, taking 28 (8d6) fire damage on a failed save, or half as much damage on a successful one.
Legendary Actions
Snap. The drake makes one bite attack.`

const drake2024 = `Slag Drake
Large Dragon, Unaligned
AC 16 Initiative +1 (11)
HP 68 (8d10 + 24)
Speed 30 ft., Fly 60 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 12 +1 +4 Con 16 +3 +3
Int 5 −3 −3 Wis 11 +0 +3 Cha 8 −1 −1
Resistances Bludgeoning, Piercing, Slashing
Immunities Charmed
Languages Draconic
CR 5 (XP 1,800; PB +3)
Traits
Pack Tactics. The drake has Advantage while an ally is near.
Regeneration. The drake regains 5 Hit Points at the start of each of its turns if it has at least 1 Hit Point.
Actions
Multiattack. The drake makes one Bite attack and two Claw attacks, and it uses Dismal Roar.
Bite. Melee Attack Roll: +7, reach 5 ft. Hit: 9 (1d10 + 4) Piercing damage plus 3 (1d6) Fire damage.
Claw. Melee Attack Roll: +6, reach 5 ft. Hit: 7 (1d6 + 4) Slashing damage. If the target is a creature, it is subjected to the following effect. Strength Saving Throw: DC 14. Failure: The target has the Prone condition.
Dismal Roar. Wisdom Saving Throw: DC 12, each creature nearby. Failure: The target has the Frightened condition.
Slag Breath (Recharge 5–6). Dexterity Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 28 (8d6) Fire damage. Success: Half damage.
Legendary Actions
Legendary Action Uses: 3. Snap. The drake makes one Bite attack.`

const drakeJSON = `{"name": "Slag Drake", "armor_class": [{"type": "natural", "value": 16}], "hit_points": 68.0,
"strength": "18", "dexterity": 12, "constitution": 16, "intelligence": 5, "wisdom": 11, "charisma": 8,
"proficiencies": [{"value": 4, "proficiency": {"name": "Saving Throw: DEX"}}, {"value": 3, "proficiency": {"name": "Saving Throw: WIS"}}, {"value": 9, "proficiency": {"name": "Skill: Stealth"}}],
"damage_resistances": ["bludgeoning, piercing, and slashing from nonmagical weapons"],
"special_abilities": [{"name": "Pack Tactics", "desc": "It has advantage."}, {"name": "Regeneration", "desc": "The drake regains 5 hit points at the start of its turn."}],
"actions": [{"name": "Multiattack", "desc": "The drake makes one bite attack and two claw attacks"},
{"name": "Bite", "desc": "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 9 (1d10 + 4) piercing damage plus 3 (1d6) fire damage."},
{"name": "Claw", "desc": "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing damage. The target must succeed on a DC 14 Strength saving throw or be knocked prone."},
{"name": "Breath Weapons", "usage": {"type": "recharge on roll", "min_value": 5},
"desc": "The drake uses one of the following breath weapons.\nSlag Breath. Each creature in a cone must make a DC 14 Dexterity saving throw, taking 28 (8d6) fire damage on a failed save, or half as much damage on a successful one.\nFog Breath. It is foggy."}]}`

const drakeKeys = `name="Slag Drake" hp=68 ac=16 init=1 hit=7/6/6 weapon=1d10+4+1d6/1d6+4/1d6+4 on-hit=none/prone/prone
	save=4/4/3/-3/3/-1 dc=14 blast=8d6 recharge=5 resist pack regen=5`

func mustRead(t *testing.T, text string) keys.Side {
	t.Helper()
	side, err := system.ParseSide(text)
	if err == nil {
		err = side.Check()
	}
	if err != nil {
		t.Fatalf("%s\nis refused: %v", text, err)
	}
	return side
}

func mentions(warnings []string, text string) bool {
	return slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, text) })
}

func wrap(text string, width int) string {
	b, column := []byte(text), 0
	for i, c := range b {
		if column++; c == '\n' || c == ' ' && column > width {
			b[i], column = '\n', 0
		}
	}
	return string(b)
}

func TestStatBlockLayouts(t *testing.T) {
	markdown := strings.NewReplacer("Slag Drake", "Slag Drake\n===", "Armor Class", "- **Armor Class**", "\nActions", "\n### Actions", "\nBite.", "\n> ***Bite.***", "Hit:", "_Hit:_",
		"STR DEX CON INT WIS CHA\n18 (+4) 12 (+1)", "|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|\n|18 (+4)|12 (+1)|", "piercing", "pierc-\ning")
	want := mustRead(t, drakeKeys).String()
	for _, block := range []string{drake2014, drake2024} {
		texts := []string{block, markdown.Replace(block), strings.ReplaceAll(block, "\n", " "), strings.ReplaceAll(block, "\n", "\r\n\r\n")}
		texts = append(texts, strings.NewReplacer("Dex 12 +1 +4 Con 16 +3 +3\nInt 5 −3 −3", "Int 5 −3 −3 Con 16 +3 +3 Dex 12 +1 +4", "Roar. Each", "Roar: Each", "Bite. M", "Bite: M").Replace(block))
		for width := 10; width < 60; width += 4 {
			texts = append(texts, wrap(block, width))
		}
		for _, text := range texts {
			side := mustRead(t, text)
			if left := side.LeftOut(); side.String() != want || len(left) != 3 || !mentions(left, "Dismal Roar") || !mentions(left, "legendary actions") {
				t.Fatalf("%s\nis read as %v, leaving out %q; want %s", text, side, left, want)
			}
		}
	}
	if got := mustRead(t, markdown.Replace(drake2014)+" count=2 | hp=3").String(); got != mustRead(t, drakeKeys+" count=2 | hp=3").String() {
		t.Errorf("a table, keys and a second member are read as %s", got)
	}
}

const (
	head  = "AC 12 HP 9 STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10 "
	jab   = " Jab. Melee Attack Roll: +4, reach 5 ft. Hit: 4 (1d4 + 2) Piercing damage"
	three = jab + ". War Maul. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d6) Bludgeoning damage. Bow. Ranged Attack Roll: +4, range 80 ft. Hit: 10 (3d6) Piercing damage."
)

func multi(text string) string { return head + "Actions Multiattack. The imp " + text + "." + three }

func TestStatBlockMeanings(t *testing.T) {
	const save = ", and the target must succeed on a DC 11 Constitution saving throw"
	for _, c := range []struct{ text, keys, leftOut, assumed string }{
		{head + three, "weapon=2d6", "Bow", ""},
		{multi("makes two melee attacks or three ranged attacks"), "weapon=2d6 attacks=2", "all but one choice", ""},
		{multi("makes three attacks, using Jab or Bow in any combination"), "weapon=1d4+2 attacks=3", "War Maul", ""},
		{multi("makes two attacks, only one of which can be with its maul"), "weapon=2d6/1d4+2", "Bow", ""},
		{multi("makes two melee attacks, each one with a different weapon"), "weapon=2d6/1d4+2", "Bow", ""},
		{multi("makes two jab attacks. If both hit, it makes a maul attack"), "weapon=1d4+2 attacks=2", "If both hit", ""},
		{multi("makes two jab attacks, uses Reel, and makes one attack with its war maul"), "weapon=1d4+2/1d4+2/2d6", "uses reel", ""},
		{multi("makes one jab attack and either one bow attack or two maul attacks"), "weapon=1d4+2/2d6/2d6", "all but one choice", ""},
		{multi("makes one Jab attack and two other attacks, using Bow or War Maul in any combination"), "weapon=1d4+2/2d6/2d6", "Bow", ""},
		{multi("makes two Bow attacks"), "weapon=3d6 attacks=2", "Jab", "ranged"},
		{multi("makes 1d4 attacks") + " weapon=1d8/1d8", "weapon=1d8/1d8", "", "replaces all"},
		{head + "Multiattack. It makes 1d4 Jab attacks." + jab + ". attacks=3", "weapon=1d4+2 attacks=3", "", ""},
		{head + jab + ", plus 2 (1d4) Piercing damage if the attack roll had Advantage.", "weapon=1d4+2", "had Advantage", ""},
		{head + jab + ", or 5 (1d6 + 2) piercing damage in two hands, plus 4 (1d8) cold damage.", "weapon=1d4+2+1d8", "two hands", ""},
		{head + jab + ", plus an extra 4 (1d8) cold damage.", "weapon=1d4+2+1d8", "", ""},
		{head + jab + ", and the target is grappled (escape DC 12).", "weapon=1d4+2", "grappled", ""},
		{head + jab + save + ", taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.", "weapon=1d4+2 on-hit=2d6 dc=11", "", ""},
		{head + jab + save + " or take 7 (2d6) poison damage and go blind.", "weapon=1d4+2 on-hit=2d6 dc=11", "blind", "halves"},
		{head + jab + save + " or be paralyzed for 1 minute.", "weapon=1d4+2 on-hit=paralyse dc=11", "", "printed time"},
		{head + jab + save + " or be petrified.", "weapon=1d4+2 on-hit=petrify dc=11", "", "two failed saves"},
		{head + jab + ". If the target is a Medium or smaller creature, it has the Prone condition.", "weapon=1d4+2 on-hit=prone dc=100", "", "no save"},
		{head + jab + ". If the imp ran at it, the target has the Prone condition.", "weapon=1d4+2", "ran at it", ""},
		{head + jab + save + " or be paralyzed. Spit (2/Day). Wisdom Saving Throw: DC 15, one creature. Failure: 9 (2d8) Acid damage. Success: Half damage.",
			"weapon=1d4+2 on-hit=paralyse dc=15 blast=2d8 blasts=2 area=1", "", "has DC 11"},
		{head + "Damage Immunities fire; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered Actions" + jab, "weapon=1d4+2 needs=silver", "fire", ""},
		{head + "Damage Resistances piercing Actions" + jab, "weapon=1d4+2", "piercing", ""},
		{head + "Magic Weapons. Its weapon attacks are magical. Keen Smell. It smells well." + jab, "weapon=1d4+2 magic", "", ""},
		{head + "Languages Common Evasion. It dodges. Actions" + jab, "weapon=1d4+2", "Evasion", ""},
		{head + jab + ". Reactions Parry. It adds 2 to its AC.", "weapon=1d4+2", "Parry", ""},
		{head + jab + ". It is as if its level = 5", "weapon=1d4+2 level=5", "as if", "read as keys"},
	} {
		side, want := mustRead(t, c.text), mustRead(t, "hp=9 ac=12 init=0 save=0 hit=4 "+c.keys)
		left := side.LeftOut()
		assumed := slices.DeleteFunc(side.Warnings(), func(w string) bool { return slices.Contains(left, w) })
		if side.String() != want.String() ||
			!mentions(left, c.leftOut) && len(left)+len(c.leftOut) > 0 || c.leftOut == "" && len(left) > 0 ||
			!mentions(assumed, c.assumed) && len(assumed)+len(c.assumed) > 0 || c.assumed == "" && len(assumed) > 0 {
			t.Errorf("%s\nis read as %v with %q; want %v, leaving out %q and assuming %q", c.text, side, side.Warnings(), want, c.leftOut, c.assumed)
		}
	}
}

func TestStatBlockRefusals(t *testing.T) {
	for text, want := range map[string]string{
		multi("makes three attacks: one with its jab and one with its maul"): "add weapon=",
		multi("makes two tusk attacks"):                                      "add weapon=",
		multi("makes as many jab attacks as it has heads"):                   "add weapon=",
		multi("makes one jab attack and one maul attack") + " attacks=3":     "repeat all of Multiattack",
		"AC 11 as a man, 12 as a wolf HP 9" + jab:                            "add ac=",
		"AC 11 HP 5 + five times its level" + jab:                            "add hp=",
		"AC 11 HP 5 STR 10 (+3) DEX 10 (+0)" + jab:                           "add save=",
		head:                                     "no attack",
		head + jab + " plus a lot.":              "damage of Jab",
		"Imp AC 12 | HP 9" + jab:                 "no | or =",
		head + jab + ". Its DC = 8 + 2. Beware.": `first "="`,
		drake2014 + "\n" + drake2024:             "paste one monster",
		head + strings.Repeat(jab+".", 70):       "over 60",
		`[ {"name": "Imp", "hit_points": 9}]`:    "this is JSON",
	} {
		if side, err := system.ParseSide(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nis read as %v, with error %v; want %q", text, side, err, want)
		}
	}
}

func TestJSONRoster(t *testing.T) {
	want := mustRead(t, drakeKeys).String()
	for _, text := range []string{"[" + drakeJSON + "," + drakeJSON + "]", "\ufeff" + drakeJSON + "\r\n" + drakeJSON + "\r\n", "```json\n" + drakeJSON + drakeJSON + "\n```"} {
		r, err := roster.Read(strings.NewReader(text), system)
		if err != nil {
			t.Fatal(err)
		}
		if len(r.Entrants) != 2 || r.Entrants[1].String() != want || !mentions(r.Warnings, "rows 1-2: left out: Fog Breath") {
			t.Errorf("got %v with %q, want two of %s", r.Entrants, r.Warnings, want)
		}
	}
	mixed := `[{"name": "Moss", "hit_points": 1, "armor_class": [{"value": 5}]},` + drakeJSON + "]"
	if r, err := roster.ReadSkipping(strings.NewReader(mixed), system); err != nil || len(r.Entrants) != 1 {
		t.Errorf("skipping a bad record gives %v, %v", r, err)
	}
	for text, want := range map[string]string{
		mixed:                      `row 1, "Moss": the stat block has no attack`,
		`[{"hit_points": "many"}]`: `hit_points has the wrong kind of value ("many")`,
		"[{\"name\":\n oops}]":     "line 2",
		drakeJSON[:50]:             "cut short",
		"// Foes\n" + drakeJSON:    "line 1",
		"[]":                       "empty",
	} {
		if _, err := roster.Read(strings.NewReader(text), system); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", text, err, want)
		}
	}
}

func FuzzStatBlock(f *testing.F) {
	for _, text := range []string{drake2014, drake2024, drakeJSON, multi("makes two attacks, only one of which can be a jab")} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		side, err := system.ParseSide(text)
		if err != nil {
			side, err = system.PasteJSON([]byte(text))
		}
		if err != nil || side.Check() != nil {
			return
		}
		if again := mustRead(t, side.String()); again.String() != side.String() {
			t.Errorf("%v reads back as %v", side, again)
		}
	})
}

func TestTheLastWordOfABlockIsNotTakenForAFlag(t *testing.T) {
	const block = "Fen Hound AC 13 HP 22 Actions Rend. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage"
	plain, err := system.ParseSide(block + ".")
	if err != nil {
		t.Fatal(err)
	}
	for end, want := range map[string]string{
		". Treasure: 200 silver": "", ". 1/day each: Bane, Bless": "", ", and the target has Disadvantage": "", ". pack": " pack",
	} {
		side, err := system.ParseSide(block + end)
		if want = strings.Replace(plain.String(), " save=", want+" save=", 1); err != nil || side.String() != want {
			t.Errorf("%s: got %v, %v, want %s", end, side, err, want)
		}
	}
}

func TestAnAbilityScoreForAModifierGetsAWarning(t *testing.T) {
	side, err := system.ParseSide("hp=9 mod=17")
	if w := side.Warnings(); err != nil || len(w) != 1 || !strings.Contains(w[0], "write mod=3") {
		t.Errorf("got %q, %v", w, err)
	}
}
