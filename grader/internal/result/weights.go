package result

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
)

const maxWeight = 1_000_000

// ErrNoWeight says that no total could be worked out.
var ErrNoWeight = errors.New("every weight would be 0; leave some method a weight")

// Weigh changes weights in an assignment's scheme, of methods that are graded under the options.
func Weigh(a *conformance.Assignment, o conformance.Options, weights map[string]int) error {
	methods, err := a.Methods(o)
	if err == nil {
		weights, err = ExactWeights(weights, methods)
	}
	if err != nil {
		return err
	}
	changed, total := maps.Clone(a.Scheme.Methods), 0
	for _, method := range methods {
		w := changed[method]
		if weight, ok := weights[method]; ok {
			w.Weight = weight
		}
		changed[method], total = w, total+w.Weight
	}
	if total == 0 {
		return ErrNoWeight
	}
	a.Scheme.Methods = changed
	return nil
}

// ExactWeights validates weights, and gives them by their methods' exact names.
func ExactWeights(given map[string]int, methods []string) (map[string]int, error) {
	weights := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		method, err := FindMethod(name, methods)
		if err != nil {
			return nil, fmt.Errorf("--weight: %w", err)
		}
		weights[method] = given[name]
		if weights[method] < 0 || weights[method] > maxWeight {
			return nil, fmt.Errorf("--weight: a weight is from 0 to %d, not %d", maxWeight, weights[method])
		}
	}
	return weights, nil
}

// FindMethod accepts a method's name in any case and with any spaces, and
// without its class or its parameters if no other method has that name.
func FindMethod(name string, methods []string) (string, error) {
	if slices.Contains(methods, name) {
		return name, nil
	}
	loose := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, " ", "")) }
	found := slices.DeleteFunc(slices.Clone(methods), func(m string) bool {
		m, name := loose(m), loose(name)
		return m != name && !strings.HasSuffix(m, "."+name) && !strings.HasPrefix(m, name+"(")
	})
	if len(found) == 1 {
		return found[0], nil
	} else if len(found) > 1 {
		methods = found
	}
	return "", fmt.Errorf("%q names no one method; give one of %s", name, strings.Join(methods, ", "))
}
