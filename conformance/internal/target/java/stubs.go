package java

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// lacking finds, in what the compiler or the JVM says, the class or package that lacks something.
var lacking = regexp.MustCompile(`(?m)(?:location: (?:variable \w+ of type|class|package)|constructor found for|error: constructor) ([\w.]+)|` +
	`(?:NoSuchMethodError|NoClassDefFoundError): '?(?:\S+ )?([\w./]+)`)

// stubFlag returns a flag if a fault may lie in the classes that the assignment supplies in place of a library.
func (l *launcher) stubFlag(message string) string {
	m := l.Assignment.Manifest.Java
	if l.support == nil || message == "" {
		return ""
	}
	allowed := func(name string) bool {
		return slices.ContainsFunc(m.Allowed, func(pkg string) bool { return strings.HasPrefix(strings.ReplaceAll(name, "/", "."), pkg+".") })
	}
	stubs := map[string]bool{}
	_ = fs.WalkDir(l.support, ".", func(file string, _ fs.DirEntry, _ error) error { // it has been read before
		stubs[strings.TrimSuffix(path.Base(file), ".java")] = allowed(file)
		return nil
	})
	for _, found := range lacking.FindAllStringSubmatch(message, -1) {
		if name := found[1] + found[2]; stubs[name] || allowed(name) {
			return fmt.Sprintf("it may need a part of %s that the stubs in the assignment's folder %s lack; if so, add that part and grade it again",
				strings.Join(m.Allowed, " or "), m.Support)
		}
	}
	return ""
}
