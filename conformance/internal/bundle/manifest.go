package bundle

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
)

// packagedMark starts the manifest of a copy.
const packagedMark = "# Written by trenta package."

// addManifest writes the manifest anew, so that no comment of the instructor's goes with it.
func (c *copier) addManifest() error {
	a := c.Assignment
	m := *a.Manifest
	m.Format, m.Extends, m.Drop = manifest.Version, c.base, c.drop
	m.Pass, m.Scoring = &a.Scheme.Pass, a.Scheme.Scoring
	kind := m.Kind()
	m.Rules, m.OpenPoints, kind.Ways, kind.Support = nil, nil, map[string]any{}, ""
	m.Laws = nil
	for i, l := range slices.Backward(c.own) {
		m.Laws = append(m.Laws, l.Manifest.Laws...)
		m.Rules, m.OpenPoints = append(m.Rules, l.Manifest.Rules...), append(m.OpenPoints, l.Manifest.OpenPoints...)
		for signature, way := range l.Manifest.Kind().Ways {
			maps.DeleteFunc(kind.Ways, func(old string, _ any) bool { return wayName(old) == wayName(signature) })
			kind.Ways[signature] = way
			if i > 0 && len(m.Symbols) > 0 {
				kind.Ways[signature] = respellWay(a.Spec.Format, way)
			}
		}
		if l.Manifest.Kind().Support != "" && a.Manifest.Kind().Support != "" {
			kind.Support = supportFolder
		}
	}
	if c.records() || m.Recorded {
		m.Recorded, m.Reference = true, nil
	} else if m.Reference != nil {
		m.Reference = new(*m.Reference)
		m.Reference.Folder = assignment.ReferenceFolder
	}
	m.Pins = map[string]any{}
	for name, value := range c.Pins {
		m.Pins[name] = value
	}
	for i := range c.Pinned.All() {
		m.Pins[a.Spec.OpenPoints[i].Name] = true
	}
	if err := c.leaveOutUnscored(&m); err != nil {
		return err
	}
	data, err := encodeManifest(&m, c.packing.Keys)
	c.add(assignment.ManifestFile, data)
	return err
}

func wayName(signature string) string {
	name, _, _ := strings.Cut(signature, "(")
	return strings.TrimSpace(name)
}

// respellWay puts an inherited way into this edition's symbols, since in the copy it is the folder's own.
func respellWay(format *engine.Format, way any) (codes []string) {
	list, isList := way.([]any)
	if !isList {
		list = []any{way}
	}
	for _, code := range list {
		n, _ := expr.Parse(fmt.Sprint(code)) // the assignment has been loaded
		codes = append(codes, n.Rewrite(func(n *expr.Node) *expr.Node {
			if n.Op == expr.String {
				return expr.Text(script.Respell(format, n.Name))
			}
			return n
		}).String())
	}
	return codes
}

// leaveOutUnscored takes out the methods, and the renamed classes, that only hidden suites know of.
func (c *copier) leaveOutUnscored(m *manifest.Manifest) error {
	scored := map[string]bool{}
	for _, s := range c.kept {
		for _, method := range s.Methods {
			scored[method] = true
		}
	}
	for _, method := range m.Methods() {
		if !scored[method] {
			c.Notes = append(c.Notes, fmt.Sprintf("%s has only hidden suites or checks that need the reference, so the copy does not grade it", method))
		}
	}
	hadClasses := len(m.Rubrics.Class) > 0
	for _, list := range []*[]string{&m.Rubrics.Class, &m.Rubrics.Board, &m.Uncounted} {
		*list = slices.DeleteFunc(slices.Clone(*list), func(method string) bool { return !scored[method] })
	}
	if len(m.Methods()) == 0 || hadClasses && len(m.Rubrics.Class) == 0 {
		return fmt.Errorf("%s would have nothing to grade by without its hidden suites and the checks that need the reference; "+
			"give each rubric at least one other check", m.Name)
	}
	m.Weights, m.Require, m.Classes = maps.Clone(m.Weights), maps.Clone(m.Require), maps.Clone(m.Classes)
	for _, table := range []map[string]int{m.Weights, m.Require} {
		maps.DeleteFunc(table, func(method string, _ int) bool { return !scored[method] })
	}
	m.MethodNames, m.AttributeNames = c.Assignment.UsedRenames(c.kept)
	classes := c.Assignment.Classes(c.kept)
	maps.DeleteFunc(m.Classes, func(_, to string) bool { return !slices.Contains(classes, to) })
	return nil
}

// encodeManifest also writes the lists that are empty on purpose, which would otherwise be inherited.
func encodeManifest(m *manifest.Manifest, languageKeys map[string]any) ([]byte, error) {
	data, err := toml.Marshal(m)
	if err != nil {
		return nil, err
	}
	var tables map[string]any
	if err := toml.Unmarshal(data, &tables); err != nil {
		return nil, err
	}
	tables["rubrics"] = map[string][]string{"class": m.Rubrics.Class, "board": m.Rubrics.Board}
	if m.Uncounted != nil {
		tables["uncounted"] = m.Uncounted
	}
	kind := m.Kind().Table
	own, _ := tables[kind].(map[string]any)
	if own == nil {
		own = map[string]any{}
	}
	maps.Copy(own, languageKeys)
	// Even an empty table names the kind, unless that is the one that needs no naming.
	if len(own) > 0 || kind != new(manifest.Manifest).Kind().Table {
		tables[kind] = own
	}
	var b strings.Builder
	b.WriteString(packagedMark + " Change the original, and package it again.\n")
	err = toml.NewEncoder(&b).Encode(tables)
	return []byte(b.String()), err
}

// prove loads the copy and makes its cases, so that a fault shows now and not to a student.
func (c *copier) prove(ctx context.Context) error {
	if !c.records() {
		// The copy's cases are the original's, whose faults are best told by its own files.
		return makesCases(c.Planner)
	}
	dir, err := os.MkdirTemp("", "trenta-package-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	if err := c.unpack(filepath.Join(dir, "copy")); err != nil {
		return err
	}
	a, err := assignment.Load(c.Assignment.BuiltIn, filepath.Join(dir, "copy"))
	var e *plan.Planner
	if err == nil {
		e, err = plan.NewAuthor(ctx, a, options.Options{})
	}
	if err == nil {
		defer e.Close()
		err = makesCases(e)
	}
	if err != nil {
		return fmt.Errorf("the expected values cannot all be written down, since the copy would not load: %w", err)
	}
	return nil
}

// makesCases makes an author's cases for each rubric.
func makesCases(e *plan.Planner) error {
	for _, rubric := range []string{assignment.ClassRubric, assignment.BoardRubric} {
		if _, err := e.ForRubric(rubric, e.Assignment.MethodsOf(rubric)).Plan(e.FirstReading()); err != nil {
			return err
		}
	}
	return nil
}
