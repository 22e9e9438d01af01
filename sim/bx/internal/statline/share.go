package statline

import (
	"slices"
	"strings"
)

// This file gives each attack its damage.

// shareListed shares out damage that has a field of its own: by its labels, and
// the rest in order. It reports whether that leaves no doubt.
func (r *reader) shareListed(list []*attack, harms []*harm) bool {
	for _, riders := range []bool{false, true} {
		for _, a := range list {
			if h := labelled(a, harms); a.rider == riders && h != nil && (!riders || !h.taken) {
				a.deal(h)
				a.shareLabel(harms, slices.Index(harms, h))
			}
		}
	}
	harms = filter(harms, func(h *harm) bool {
		// A hug or a breath is never the damage of an attack of another name.
		return !h.taken && (h.dice == "" || !apart().MatchString(h.label))
	})
	list = filter(list, func(a *attack) bool { return a.deals == nil })
	usual, others := filter(list, isUsual), filter(list, func(a *attack) bool { return !isUsual(a) })
	first, second := filter(harms, isFirst), filter(harms, func(h *harm) bool { return h.other })
	// Of "2 claws or 1 bite" and "1-4/2-8", the second figure is not the other claw's.
	if len(others) > 0 && len(second) == 0 && len(list) == len(harms) && len(usual) == 1 && harms[0].dice != harms[1].dice {
		return share(list, harms)
	}
	if r.shareOut(usual, first) {
		r.shareOut(others, second) // what it cannot pair is named in a warning
		return true
	}
	if len(others) > 0 && r.shareOut(list, harms) {
		return true
	}
	// What is left over is named in a warning, unless it may be the damage of an attack.
	unnamed := func(h *harm) bool { return h.dice != "" && (h.label == "" || len(filter(usual, isOwn)) > 0) }
	return !slices.ContainsFunc(first, unnamed)
}

func isUsual(a *attack) bool { return a.choice == 0 }
func isOwn(a *attack) bool   { return !a.rider }
func isFirst(h *harm) bool   { return !h.other }

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(x T) bool { return !keep(x) })
}

func (a *attack) deal(h *harm) { h.taken, a.deals = true, slices.Repeat([]*harm{h}, a.count) }

// shareLabel gives the attack all the figures before its label, as in "1d4/1d6 claws".
func (a *attack) shareLabel(harms []*harm, last int) {
	if a.count < 2 || last+1 < a.count {
		return
	}
	own := harms[last+1-a.count : last+1]
	for i, h := range own[:len(own)-1] {
		if h.taken || h.label != "" || own[i+1].joint != "/" {
			return
		}
	}
	share([]*attack{a}, own)
}

// labelled returns the damage whose label fits the attack's name best, if any does.
func labelled(a *attack, harms []*harm) *harm {
	name := stems(a.name)
	var best *harm
	bestFit := 0
	for _, h := range harms {
		label := stems(h.label)
		if last := len(h.terms) - 1; last >= 0 && !a.rider && !threat().MatchString(a.name) { // "1d6 + poison bite"
			if end := stems(h.terms[last]); len(end) > 1 {
				label = append(label, end[len(end)-1])
			}
		}
		if len(label) == 0 || len(name) == 0 {
			continue
		}
		end := label[len(label)-1]
		if !slices.Contains(label, a.noun()) && name[0] != end && (len(end) < 4 || !strings.HasSuffix(a.noun(), end)) {
			continue
		}
		const perWord = 100 // more than a label has words
		shared := len(filter(label, func(w string) bool { return slices.Contains(name, w) }))
		if fit := perWord*(1+shared) - min(len(label), perWord-1); fit > bestFit || fit == bestFit && best.taken && !h.taken {
			best, bestFit = h, fit
		}
	}
	return best
}

// shareOut tries the ways in which damage may be listed in order: with or without
// that of the riders, and with or without remarks among it.
func (r *reader) shareOut(list []*attack, harms []*harm) bool {
	own := filter(list, isOwn)
	figures := filter(harms, func(h *harm) bool { return h.dice != "" || h.joint != "," })
	if len(own) == 1 && len(list) == 2 && len(harms) == 2 && own[0].count == 2 && harms[0].dice != harms[1].dice {
		own = list // "2 claws + hug", and "1-4/2-16"
	}
	if len(r.sizes) > 1 && r.size >= 0 && len(harms) == len(r.sizes) && len(own) == 1 && own[0].count != len(harms) {
		for _, h := range harms {
			h.taken = true
		}
		harms = harms[r.size : r.size+1]
	}
	return share(own, harms) || share(own, figures) || share(list, harms) || share(list, figures)
}

// share gives each attack its damage, if there is one for each attack, or for
// each kind of attack, or one that is said to be for each.
func share(list []*attack, harms []*harm) bool {
	switch {
	case len(list) == 0:
		return len(harms) == 0
	case countOf(list) == len(harms):
		for _, a := range list {
			a.deals, harms = harms[:a.count], harms[a.count:]
			for _, h := range a.deals {
				h.taken = true
			}
		}
	case len(list) == len(harms):
		for i, a := range list {
			a.deal(harms[i])
		}
	case len(harms) == 1 && (each().MatchString(harms[0].text) || harms[0].dice == ""):
		for _, a := range list {
			a.deal(harms[0])
		}
	default:
		return false
	}
	return true
}

// shareInline reads the damage in the brackets of attacks, as in "2 x claw (1d3)",
// and returns all of it.
func (r *reader) shareInline(list []*attack) (all []*harm, ok bool) {
	var waiting []*attack // without dice, unless a later bracket holds theirs too
	for i, a := range list {
		if a.inside == "" || !hasDice(a.inside) && !slip().MatchString(a.inside) && !byWeapon().MatchString(a.inside) {
			waiting = append(waiting, a)
			continue
		}
		harms := r.harms(a.inside)
		first := filter(harms, isFirst)
		if !slices.ContainsFunc(first, func(h *harm) bool { return h.dice != "" || h.unclear }) {
			first = harms[len(first):]
		}
		a.inside, all = "", append(all, harms...)
		group := append(filter(waiting, func(b *attack) bool { return b.choice == a.choice && !b.rider }), a)
		spread := len(first) > a.count || len(first) == 1 && each().MatchString(first[0].text)
		switch {
		case spread && len(group) > 1 && r.shareOut(group, first): // "claw/claw/bite (1d4/1d4/1d8)"
		case len(first) == 1 && len(waiting) > 0 && isOtherName(list[i-1], a):
			list[i-1].deal(first[0])
			a.count = 0
		case !r.shareOut([]*attack{a}, first) && isUsual(a):
			return nil, false
		}
		waiting = nil
	}
	return all, true
}

// isOtherName reports whether b only names a in another way: "1 x tusk/bite (2d6)".
func isOtherName(a, b *attack) bool {
	return a.counted && !b.counted && a.inside == "" && a.isBlow() && b.isBlow() && (b.joint == "/" || b.joint == "or")
}
