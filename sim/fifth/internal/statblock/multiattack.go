package statblock

import (
	"slices"
	"strings"

	"github.com/riposte-sim/riposte/sim/keys"
)

var (
	brackets = lazy(` ?\([^()]*\)`)
	// The groups are a form, a word that makes the sentence an addition, and the attacks.
	makes = lazy(`^(in [a-z ]+ form, )?(?:the [^,]*?|it|he|she|they|[^ ,]+(?: [^ ,]+)??) (?:can )?(then |also )?makes? (.*)$`)
	// A sentence with one of these is an exception to the routine, and not part of it.
	exception = lazy(`^(?:if|when|while|alternatively|or)\b|^[^,]*\bcan (?:replace|substitute)\b|in place of|instead`)
	drawn     = lazy(`^if \w+ has an? [a-z ]+ drawn, `)
	swaps     = lazy(`, (?:each|one|either|any) of which \w+ can (?:replace|be replaced).*|,? and (?:\w+ )?can replace .*`)
	uses      = lazy(`(?:,? (?:and|or)|,) (?:it )?(?:can )?(?:also |then )?(?:uses?|casts?) .*?(,? (?:and|or) (?:it )?makes |$)`)
	onlyOne   = lazy(`, (?:only|no more than) one of which can be (.*)$`)
	different = lazy(`, each (?:one )?with a different weapon$`)
	token     = lazy(`[\pL\d']+`)
)

var (
	counts  = strings.Fields("one two three four five six seven eight nine ten")
	fillers = strings.Fields("attack attacks with its his her their to other using weapon it makes can make any combination in of the then")
)

// multiattack returns the routine that a Multiattack allows, or the best of several.
func (r *reader) multiattack(e entry, attacks []*attack) (routine, error) {
	var turn routine
	ok := true
	for sentence := range strings.SplitSeq(strings.TrimSuffix(e.text, "."), ". ") {
		text := strings.ToLower(brackets().ReplaceAllString(sentence, ""))
		if lead := drawn().FindString(text); lead != "" {
			r.warn("Multiattack: %s is taken to hold", cite(lead))
			text = text[len(lead):]
		}
		m := makes().FindStringSubmatch(text)
		if m == nil || exception().MatchString(text) {
			r.omit("of Multiattack, %s", cite(sentence))
			continue
		}
		form, adds := m[1] != "", m[2] != ""
		switch read := r.clause(m[3], attacks); {
		case form && len(read) > 0 && read.better(turn):
			turn = read
		case form, len(turn) > 0 && !adds:
			r.omit("of Multiattack, %s", cite(sentence))
		default:
			turn, ok = append(turn, read...), ok && len(read) > 0
		}
		if form {
			r.warn("of the forms in Multiattack, that with the most damage is taken")
		}
	}
	switch {
	case ok && len(turn) > 0 && len(turn) <= maxAttacks:
		return turn, nil
	case len(attacks) > 1:
		return nil, keys.Refuse("weapon", "Multiattack does not say how many of which of the block's attacks are made, in %s: add weapon=DICE/DICE, with dice for each", cite(e.text))
	case !r.given("attacks"):
		return nil, keys.Refuse("attacks", "Multiattack does not give a fixed number of %s attacks, in %s: add attacks=N", attacks[0].name, cite(e.text))
	}
	return attacks, nil
}

// A share is one number of a Multiattack, and what is said of it: "two with its claws".
type share struct {
	count   int
	joined  string    // "and" or "or", if that comes before the number
	either  bool      // it is the first choice after "and either"
	named   []*attack // none if any will do
	all     bool      // the names are joined by "and"
	reach   string    // "melee" or "ranged", if that is said
	unknown bool      // it has a word that is not understood
}

// clause reads what follows "makes". It returns nil if that is not understood.
func (r *reader) clause(text string, attacks []*attack) routine {
	if swap := swaps().FindString(text); swap != "" {
		r.omit("of Multiattack, %s", cite(swap))
		text = strings.TrimSuffix(text, swap)
	}
	for _, m := range uses().FindAllStringSubmatch(text, -1) {
		r.omit("of Multiattack, %s", cite(strings.TrimSuffix(m[0], m[1])))
	}
	text = uses().ReplaceAllString(text, "$1")

	var once []*attack // those that are made at most once
	if m := onlyOne().FindStringSubmatch(text); m != nil {
		limit := readShares("one "+strings.TrimPrefix(m[1], "a "), attacks)
		if len(limit) != 1 || limit[0].unknown {
			return nil
		}
		once, text = limit[0].named, strings.TrimSuffix(text, m[0])
	} else if different().MatchString(text) {
		once, text = attacks, different().ReplaceAllString(text, "")
	}

	shares := readShares(text, attacks)
	var taken routine
	var common []share // made with every choice
	total, options := 0, 0
	for len(shares) > 0 {
		// A number with no name, straight before another, is their total.
		if s := shares[0]; len(shares) > 1 && len(s.named) == 0 && !s.unknown && shares[1].joined == "" {
			total, shares = s.count, shares[1:]
		}
		end := 1
		for end < len(shares) && shares[end].joined != "or" {
			end++
		}
		option := fill(slices.Concat(common, shares[:end]), attacks, once, strings.Contains(text, "any combination"))
		if i := slices.IndexFunc(shares[:end], func(s share) bool { return s.either }); i > 0 {
			common = shares[:i]
		}
		if len(option) > 0 && (total == 0 || total == len(option)) && option.better(taken) {
			taken = option
		}
		shares, options = shares[end:], options+1
	}
	if options > 1 {
		r.omit("of Multiattack, all but one choice in %s", cite(text))
	}
	return taken
}

// readShares cuts a clause at its numbers. It returns nil unless one comes first.
func readShares(text string, attacks []*attack) []share {
	var shares []share
	var joined string
	var either bool
	for words := token().FindAllString(text, -1); len(words) > 0; {
		word := words[0]
		named, n := nameAt(words, attacks)
		words = words[max(1, n):]
		count := 1 + slices.Index(counts, word)
		if word == "a" || word == "an" {
			count = 1
		} else if strings.Trim(word, "0123456789") == "" {
			count = number(word)
		}
		switch last := len(shares) - 1; {
		case named == nil && count > 0:
			shares, joined, either = append(shares, share{count: count, joined: joined, either: either}), "", false
		case word == "either":
			either = joined == "and"
		case word == "and", word == "or":
			joined = word
		case named == nil && slices.Contains(fillers, word):
		case last < 0:
			return nil
		case named != nil:
			s := &shares[last]
			s.named, s.all, joined = append(s.named, named), s.all || joined == "and", ""
		case word == "melee", word == "ranged":
			if shares[last].reach == "" {
				shares[last].reach = word
			}
		default:
			shares[last].unknown = true
		}
	}
	return shares
}

// nameAt returns the attack that words begin by naming, and how many words that
// takes. The last word of a name will do, if it is that of no other attack.
func nameAt(words []string, attacks []*attack) (found *attack, length int) {
	var partly []*attack
	for _, a := range attacks {
		name := token().FindAllString(strings.ToLower(a.name), -1)
		if len(name) > length && len(name) <= len(words) && slices.EqualFunc(name, words[:len(name)], sameNoun) {
			found, length = a, len(name)
		}
		if len(name) > 0 && sameNoun(name[len(name)-1], words[0]) && !slices.Contains(fillers, words[0]) {
			partly = append(partly, a)
		}
	}
	if found == nil && len(partly) == 1 {
		return partly[0], 1
	}
	return found, length
}

// sameNoun reports whether two words differ at most in being plural.
func sameNoun(a, b string) bool {
	stem := func(word string) string {
		return strings.TrimSuffix(strings.TrimSuffix(strings.Replace(word, "hooves", "hoof", 1), "s"), "e")
	}
	return stem(a) == stem(b)
}

// fill returns the best attacks that shares allow, or nil if they are not understood.
func fill(shares []share, attacks, once []*attack, anyMix bool) routine {
	var turn routine
	for _, s := range shares {
		if s.unknown || s.count > maxAttacks {
			return nil
		}
		if s.all && !anyMix {
			if s.count != len(s.named) {
				return nil
			}
			turn = append(turn, s.named...)
			continue
		}
		allowed := s.named
		if len(allowed) == 0 {
			allowed = slices.DeleteFunc(slices.Clone(attacks), func(a *attack) bool {
				return s.reach == "melee" && !a.melee || s.reach == "ranged" && !strings.Contains(strings.ToLower(isAttack().FindString(a.text)), "ranged")
			})
		}
		for range s.count {
			a := best(slices.DeleteFunc(slices.Clone(allowed), func(a *attack) bool { return slices.Contains(once, a) && slices.Contains(turn, a) }))
			if a == nil {
				return nil
			}
			turn = append(turn, a)
		}
	}
	return turn
}
