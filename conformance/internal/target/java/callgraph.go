package java

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/jdk"
)

// Callees implements [target.CallGraph].
func (c *classes) Callees(methods []string) map[string]map[string]bool {
	graph, err := jdk.Calls(c.compiled)
	if err != nil {
		return nil // causes are a courtesy, and a class file that we cannot read loses only them
	}
	library := c.launcher.Assignment.Library
	methodOf := func(node string) string {
		class, member, _ := strings.Cut(node, ".")
		if arity, isConstructor := strings.CutPrefix(member, "<init>/"); isConstructor {
			n, _ := strconv.Atoi(arity)
			return library.Method(class, "", n)
		}
		return library.Method(class, member, 0)
	}
	calls := map[string]map[string]bool{}
	for _, method := range methods {
		front := slices.DeleteFunc(slices.Collect(maps.Keys(graph)), func(node string) bool { return methodOf(node) != method })
		calls[method] = map[string]bool{}
		for seen := map[string]bool{}; len(front) > 0; front = front[1:] {
			if node := front[0]; !seen[node] {
				seen[node], calls[method][methodOf(node)] = true, true
				front = append(front, graph[node]...)
			}
		}
	}
	return calls
}
