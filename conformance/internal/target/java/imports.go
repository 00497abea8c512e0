package java

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
)

// importWarnings returns a warning for each library outside the standard one, at its first import.
func importWarnings(imports []jdk.Import) (warnings []string) {
	counts := map[string]int{}
	for _, i := range imports {
		counts[libraryOf(i.Name)]++
	}
	for _, i := range imports {
		library := libraryOf(i.Name)
		warning := fmt.Sprintf("%s:%d imports %s, which is not in the standard library", i.File, i.Line, i.Name)
		switch n := counts[library]; {
		case n == 1:
			warnings = append(warnings, warning)
		case n > 1:
			warnings = append(warnings, fmt.Sprintf("%s (the first of %d imports from %s)", warning, n, library))
		}
		delete(counts, library)
	}
	return warnings
}

// libraryOf returns the start of a name that tells its library, such as javafx or org.junit.
func libraryOf(name string) string {
	parts := strings.Split(name, ".")
	if len(parts) > 1 && (len(parts[0]) == 2 || slices.Contains([]string{"com", "org", "net", "edu", "javax"}, parts[0])) {
		return parts[0] + "." + parts[1]
	}
	return parts[0]
}
