package sim

// A fallWatcher is a table that plays the Damaged, Fall and Rise hooks. Every
// step is given one, so the hooks see damage whichever rule deals it.
type fallWatcher[F any] struct {
	Table
	house   *House[F]
	watched []bool // by member: it has a Fall hook
}

// watchFalls puts a fallWatcher before every step, if any hook needs one.
func (h *House[F]) watchFalls() {
	if !h.anyHook(func(r ruleHooks[F]) bool { return r.Damaged != nil || r.Fall != nil || r.Rise != nil }) {
		return
	}
	watched := make([]bool, len(h.members))
	for who, hooks := range h.hooks {
		for _, r := range hooks {
			watched[who] = watched[who] || r.Fall != nil
		}
	}
	h.fight.wrap = func(t Table) Table { return &fallWatcher[F]{t, h, watched} }
}

// mayFall reports whether a member stands, and has a hook for when it does not.
// The engine reports a member who is not in the fight.
func (w *fallWatcher[F]) mayFall(who Who) bool {
	return uint(who) < uint(len(w.watched)) && w.watched[who] && w.Standing(who)
}

func (w *fallWatcher[F]) hooksOf(who Who) []ruleHooks[F] {
	if uint(who) >= uint(len(w.watched)) {
		return nil
	}
	return w.house.hooks[who]
}

func (w *fallWatcher[F]) Hurt(who Who, damage int) {
	hooks := w.hooksOf(who)
	for i := range hooks {
		if r := &hooks[i]; damage >= 0 && r.Damaged != nil && r.active(w) {
			damage = max(0, r.Damaged(w, damage))
		}
	}
	stood := w.mayFall(who)
	if w.Table.Hurt(who, damage); stood {
		w.afterLoss(who)
	}
}

func (w *fallWatcher[F]) Remove(who Who, as Status) {
	stood := (as == Down || as == Dead) && w.mayFall(who)
	if w.Table.Remove(who, as); stood {
		w.afterLoss(who)
	}
}

func (w *fallWatcher[F]) afterLoss(who Who) {
	if w.Standing(who) {
		return
	}
	for i := range w.house.hooks[who] {
		if r := &w.house.hooks[who][i]; r.Fall != nil && r.active(w) {
			r.Fall(w)
		}
	}
}

func (w *fallWatcher[F]) Revive(who Who, hp int) {
	if w.Status(who) != Down {
		return
	}
	w.Table.Revive(who, hp)
	for i := range w.house.hooks[who] {
		if r := &w.house.hooks[who][i]; r.Rise != nil && r.active(w) {
			r.Rise(w)
		}
	}
}
