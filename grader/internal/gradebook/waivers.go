package gradebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

type waivers []result.Waiver

// with returns a copy in which a check is waived, or no longer waived if the reason is empty.
func (all waivers) with(w result.Waiver) waivers {
	rest := slices.DeleteFunc(slices.Clone(all), func(old result.Waiver) bool { return old.Name() == w.Name() })
	if w.Reason != "" {
		rest = append(rest, w)
	}
	slices.SortFunc(rest, func(a, b result.Waiver) int { return strings.Compare(a.Name(), b.Name()) })
	return rest
}

// follow returns the waivers with those that their source has withdrawn and given, from was to now.
func (all waivers) follow(was, now waivers) waivers {
	all = slices.DeleteFunc(slices.Clone(all), func(w result.Waiver) bool { return slices.Contains(was, w) && !slices.Contains(now, w) })
	for _, w := range now {
		if !slices.Contains(was, w) {
			all = all.with(w)
		}
	}
	return all
}

// waive applies the report's flags to a class's waivers.
func (rp Report) waive(all waivers, l *ledger) (waivers, error) {
	for _, name := range rp.Unwaive {
		w, err := findCheck(name, all)
		if err != nil {
			return nil, fmt.Errorf("--unwaive takes a check that is waived: %w", err)
		}
		w.Reason = ""
		all = all.with(w)
	}
	for _, name := range rp.Waive {
		w, err := findCheck(name, l.checks)
		if err != nil {
			return nil, fmt.Errorf("--waive takes a check that someone failed: %w", err)
		}
		w.Reason = sheet.Prose(rp.Reason)
		all = all.with(w)
	}
	return all, nil
}

// findCheck takes METHOD/CHECK, with the method as loosely as elsewhere, or the name of a check that only one method has.
func findCheck(name string, among waivers) (result.Waiver, error) {
	var found waivers
	var all, named []string
	for _, w := range among {
		if w.Name() == name {
			return w, nil
		}
		all = append(all, w.Name())
		method, hasMethod := strings.CutSuffix(name, "/"+w.Check)
		if _, err := result.FindMethod(method, []string{w.Method}); name == w.Check || hasMethod && err == nil {
			found, named = append(found, w), append(named, w.Name())
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return result.Waiver{}, fmt.Errorf("%q could be any of %s; give one of these", name, someOf(named))
	case len(all) == 0:
		return result.Waiver{}, errors.New("there is none")
	}
	return result.Waiver{}, fmt.Errorf("%q is none of %s", name, someOf(nearest(name, all)))
}
