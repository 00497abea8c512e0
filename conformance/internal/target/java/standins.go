package java

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/fuzz"
)

// A marked method is a static method of the rubric. Its place in a submission's list is its number for the adapter.
type marked struct {
	rubricName string
	classfile.Reference
	params  []string
	private bool
	// shared are the static fields that both it and other code use.
	shared []string
}

// findMarked lists a submission's static methods of the rubric. Of the instructor's own it leaves out those
// that do more than compute, since they run unconfined on arguments that a submission has chosen.
func (c *classes) findMarked(trusted bool) (found []marked) {
	for _, class := range c.compiled {
		for i, m := range class.Methods {
			if name := c.rubricName(class, m); name != "" && m.Flags&(classfile.Static|classfile.Synthetic) == classfile.Static {
				found = append(found, marked{rubricName: name, Reference: class.Reference(&class.Methods[i]),
					params: m.Params, private: m.Flags&classfile.Private != 0})
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	graph := newCallGraph(c.compiled)
	var kept []marked
	for _, m := range found {
		// A private overload is its author's own helper, and may mean something else in the reference.
		isHelper := m.private && slices.ContainsFunc(found, func(o marked) bool { return o.rubricName == m.rubricName && !o.private })
		if reached := graph.reach(m.Reference); !isHelper && (!trusted || graph.onlyComputes(reached)) {
			m.shared = graph.sharedFields(reached)
			kept = append(kept, m)
		}
	}
	return kept
}

// rubricName returns the name under which the rubric has a method in just that class, or "".
func (c *classes) rubricName(class *classfile.Class, m classfile.Member) string {
	a, simple := c.launcher.Assignment, simpleName(class.Name)
	name := a.Library.Method(simple, m.Name, len(m.Params))
	if owner, _, _ := strings.Cut(name, "."); cmp.Or(a.Manifest.Classes[owner], owner) != simple {
		return ""
	}
	return name
}

// markedLine returns the line that tells the adapter of the marked methods.
func markedLine(methods []marked) string {
	fields := []string{strings.Join(accidents, " ")}
	for _, m := range methods {
		fields = append(fields, m.rubricName, m.Class, m.Name, strings.Join(m.params, " "), strings.Join(m.shared, " "))
	}
	return string(wire.AppendLine(nil, "methods", fields...))
}

// Intercept implements [target.Interceptor], on a copy of the classes in which each marked method asks for an answer.
func (c *classes) Intercept(ctx context.Context, ways script.Selection, runs []fuzz.Run, s target.StandIns) ([]fuzz.Transcript, error) {
	if !c.hasStandIns {
		if err := c.copyClasses(c.dirs.standIns, c.addStandIns); err != nil {
			return nil, fmt.Errorf("adding stand-ins: %w", err)
		}
		c.hasStandIns = true
	}
	c.open(c.dirs.standIns)
	defer c.open(c.dirs.classes)
	if c.statics.isolation == freshClasses {
		runs = fresh(runs)
	}
	return c.Target.Intercept(ctx, ways, runs, s)
}

func (c *classes) addStandIns(class *classfile.Class) {
	for i := range class.Methods {
		m := &class.Methods[i]
		number := slices.IndexFunc(c.marked, func(other marked) bool { return other.Reference == class.Reference(m) })
		if number >= 0 {
			class.AddStandIn(m, number)
		}
	}
}
