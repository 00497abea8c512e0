package jdk

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Import is a use of something outside the standard library, the submission and the allowed packages.
type Import struct {
	Name, File string
	Line       int
}

// standard reports whether a name lies in a package that the JDK exports.
func standard(name string) bool {
	return within(name, []string{"java", "jdk", "org.w3c.dom", "org.xml.sax", "org.ietf.jgss", "com.sun.net.httpserver",
		"javax.accessibility", "javax.annotation.processing", "javax.crypto", "javax.imageio", "javax.lang.model",
		"javax.management", "javax.naming", "javax.net", "javax.print", "javax.rmi", "javax.script", "javax.security",
		"javax.smartcardio", "javax.sound", "javax.sql", "javax.swing", "javax.tools", "javax.transaction.xa", "javax.xml"})
}

// beyondBase reports whether a file may name a module other than java.base. Leaving the other seventy out is the
// largest saving there is on a small compile.
func beyondBase(s *source) bool {
	base := []string{"java.lang", "java.util", "java.io", "java.nio", "java.math", "java.text", "java.time"}
	elsewhere := []string{"java.lang.management", "java.lang.instrument", "java.util.logging", "java.util.prefs"}
	beyond := func(m mention) bool {
		return within(m.name, elsewhere) || !within(m.name, base) &&
			within(m.name, []string{"java", "javax", "jdk", "sun", "com.sun", "org.w3c", "org.xml", "org.ietf", "netscape"})
	}
	return slices.ContainsFunc(s.imports, beyond) || slices.ContainsFunc(s.qualified, beyond)
}

// splitClass cuts a dotted name at its first capitalised part: "a.b.C.d" gives "a.b" and "C".
func splitClass(name string) (pkg, class string) {
	parts := strings.Split(strings.TrimSuffix(name, ".*"), ".")
	for i, part := range parts {
		if r, _ := utf8.DecodeRuneInString(part); unicode.IsUpper(r) {
			return strings.Join(parts[:i], "."), part
		}
	}
	return strings.Join(parts, "."), ""
}

// absent reports whether the compiler found no such package.
func (r *reply) absent(pkg string) bool {
	return strings.Contains(r.message, "error: package "+pkg+" does not exist")
}

var unknownSymbol = regexp.MustCompile(`symbol: +(?:class|variable|method) ([^\s(]+)`)

// wants reports whether an import could supply a name that the compiler did not find. A graded class is never a library's.
func (r *reply) wants(imported string, graded []string) bool {
	_, class := splitClass(imported)
	return r.absent(simple(imported)) || slices.ContainsFunc(unknownSymbol.FindAllStringSubmatch(r.message, -1), func(match []string) bool {
		_, unknownClass := splitClass(match[1])
		return match[1] == simple(imported) ||
			simple(imported) == "*" && (class != "" || unknownClass != "") && !slices.Contains(graded, match[1])
	})
}

// confirms reports whether a dotted name in code is a class with its package, rather than a chain of fields.
func (r *reply) confirms(name string) bool {
	pkg, class := splitClass(name)
	if pkg == "" || class == "" {
		return false
	}
	internal := []byte(strings.ReplaceAll(pkg, ".", "/") + "/" + class)
	return strings.Contains(pkg, ".") && r.absent(pkg) ||
		slices.ContainsFunc(r.classes, func(c output) bool { return bytes.Contains(c.data, internal) })
}

// outside lists what the compiled files use that is neither standard nor among the sources, once a file.
func (p *plan) outside(r *reply) []Import {
	var found []Import
	for _, s := range r.read {
		if s.support {
			continue
		}
		seen := map[string]bool{}
		add := func(name string, m mention) {
			if !seen[name] && !standard(name) && !p.provides(name) {
				found = append(found, Import{name, s.path, s.line(m)})
			}
			seen[name] = true
		}
		for _, m := range s.imports {
			add(m.name, m)
		}
		for _, m := range s.qualified {
			if pkg, class := splitClass(m.name); !seen[pkg+"."+class] && r.confirms(m.name) {
				add(pkg+"."+class, m)
			}
		}
	}
	return found
}

// withoutImports returns the text to compile, with the given imports turned into spaces, so that lines and columns stay.
func (s *source) withoutImports(drop func(name string) bool) string {
	text := []byte(s.sent)
	for _, m := range s.imports {
		// A removed method has moved an import that stands below it, which is an error in any case.
		if !drop(m.name) || !strings.HasPrefix(s.sent, s.text[:m.end]) {
			continue
		}
		for i := m.start; i < m.end; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	return string(text)
}
