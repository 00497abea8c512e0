package javatools

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

var (
	packageLine = regexp.MustCompile(`\bpackage ([^;]+);`)
	typeName    = regexp.MustCompile(`\b(?:class|interface|enum|record) ([\pL_$][\pL\pN_$]*)`)
)

// inPackages puts each stub, by its file name, into the package that its class has in some sources.
func inPackages(stubs map[string]string, sources []string) map[string]string {
	packages := map[string]string{}
	for _, source := range sources {
		code := javalex.Code(source)
		declared := packageLine.FindStringSubmatch(code)
		for _, class := range typeName.FindAllStringSubmatch(code, -1) {
			if declared != nil && stubs[class[1]+".java"] != "" {
				packages[class[1]] = strings.ReplaceAll(declared[1], " ", "")
			}
		}
	}
	placed := map[string]string{}
	for file, text := range stubs {
		own := packages[strings.TrimSuffix(file, ".java")]
		imports := ""
		for _, word := range slices.Compact(slices.Sorted(slices.Values(javalex.Words(text)))) {
			if other := packages[word]; other != "" && other != own {
				imports += fmt.Sprintf("import %s.%s;\n", other, word)
			}
		}
		if imports != "" {
			text = imports + "\n" + text
		}
		if own != "" {
			text = "package " + own + ";\n\n" + text
		}
		placed[path.Join(strings.ReplaceAll(own, ".", "/"), file)] = text
	}
	return placed
}
