package pacman

import "slices"

// group joins the movers that may touch in this step, directly or through others.
// One that touches nobody is a group of its own.
func (s *step) group() {
	tracks := s.tracks
	for i := range tracks {
		t := &tracks[i]
		t.group, t.groupSize, t.goals = i, 1, nil
		for _, h := range t.headings {
			m, _ := s.alone(t.mover(t.at, h))
			t.goals = addNew(t.goals, cell{m.x, m.y})
		}
	}
	// A mover that is touched may go another way, and so touch one more.
	for joined := true; joined; {
		joined = false
		for i := range tracks {
			for j := range i {
				if tracks[i].group != tracks[j].group && tracks[i].mayTouch(&tracks[j]) {
					join(tracks, tracks[i], tracks[j])
					joined = true
				}
			}
		}
	}
	for i := range tracks {
		t := &tracks[i]
		t.settled = !slices.ContainsFunc(tracks, func(other track) bool {
			return other.group == t.group && (other.hidden || other.recovering > 0)
		})
	}
	s.ghostsNear = tracks[0].groupSize - 1
}

// join makes one group of those of a and b.
func join(tracks []track, a, b track) {
	for i := range tracks {
		if t := &tracks[i]; t.group == a.group || t.group == b.group {
			t.group, t.groupSize = b.group, a.groupSize+b.groupSize
		}
	}
}

// stray returns how far a mover may get from its places by anything but its behaviour.
// One that is hidden may return beside its cell, and then move.
func (t *track) stray() int {
	switch {
	case t.hidden:
		return 2
	case t.recovering > 0 || t.groupSize > 1:
		return 1
	}
	return 0
}

// mayTouch reports whether two movers may come to one cell in this step, or one to the cell of the other.
func (t *track) mayTouch(other *track) bool {
	gap := t.stray() + other.stray()
	near := func(p cell) bool {
		return p.distance(other.places...) <= gap || other.stray() == 0 && p.distance(other.goals...) <= gap
	}
	return slices.ContainsFunc(t.places, near) || t.stray() == 0 && slices.ContainsFunc(t.goals, near)
}
