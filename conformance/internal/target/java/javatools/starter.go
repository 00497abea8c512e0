package javatools

import (
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
	"github.com/trenta/trenta/conformance/internal/target/java/skeleton"
	"github.com/trenta/trenta/engine"
)

// WriteStarter implements [target.StarterWriter]. It returns the classes that the class rubric calls: those of a Java
// reference without their code, or else what the suites and ways suggest.
func (Language) WriteStarter(a *assignment.Assignment, used target.Usage) (map[string]string, error) {
	methods := slices.Clone(a.Manifest.Rubrics.Class)
	for i, method := range methods {
		if owner := assignment.Identifier.FindString(method); a.Manifest.Classes[owner] != "" {
			methods[i] = a.Manifest.Classes[owner] + strings.TrimPrefix(method, owner)
		}
		methods[i] = renamedMethod(a.Library, methods[i])
	}
	if used.Reference == nil {
		return skeleton.Infer(methods, used), nil
	}
	var sources []string
	for _, name := range slices.Sorted(maps.Keys(used.Reference)) {
		if strings.HasSuffix(name, ".java") {
			sources = append(sources, engine.DecodeText([]byte(used.Reference[name])))
		}
	}
	if len(sources) == 0 {
		return nil, a.Manifest.Fault("reference", "the reference's folder %s has no .java file", assignment.ReferencePath(a.Manifest.Reference))
	}
	names := map[string]bool{a.Manifest.Java.Implements: true}
	for _, name := range slices.Concat(used.Exceptions, assignment.Identifier.FindAllString(strings.Join(methods, " "), -1), used.Classes) {
		names[name] = true
	}
	for _, use := range used.Calls {
		use.Code.Walk(func(n *expr.Node) {
			switch {
			case n.Op == expr.New:
				names["new "+n.Name] = true
			case n.Op == expr.Call || n.Op == expr.Get || n.Op == expr.Set:
				names[n.Name] = true
			case n.Op == expr.Function && (n.Name == "attribute" || n.Name == "header"):
				names[n.Args[1].Name] = true
			}
		})
	}
	return inPackages(skeleton.Strip(sources, names), sources), nil
}

// AdaptStarter implements [target.StarterAdapter].
func (Language) AdaptStarter(a *assignment.Assignment, from assignment.Layer, files map[string]string) (map[string]string, error) {
	renamed := map[string]string{}
	for name, text := range files {
		if strings.HasSuffix(name, ".java") {
			name, text = javalex.Rename(name, a.Manifest.Classes), javalex.Rename(engine.DecodeText([]byte(text)), a.Manifest.Classes)
			text = renameMembers(a, from, name, text)
		}
		renamed[name] = text
	}
	return renamed, nil
}
