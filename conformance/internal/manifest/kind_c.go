package manifest

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// C says how to reach a submission in C or C++.
type C struct {
	// Sources are the files that students write. A name may be a pattern, such as "*.c".
	Sources []string `toml:"sources,omitempty"`
	// Header is the assignment's file that declares what is graded.
	Header string `toml:"header,omitempty"`
	// Sanitizers are "address" and "undefined".
	Sanitizers []string `toml:"sanitizers,omitempty"`
	// Flags are further arguments of the compiler.
	Flags []string `toml:"flags,omitempty"`
	Common
}

// IsCpp reports whether a file is a C++ source.
func IsCpp(name string) bool { return slices.Contains([]string{".cpp", ".cc", ".cxx"}, path.Ext(name)) }

// IsHeader reports whether a file is a header of C or C++.
func IsHeader(name string) bool { return slices.Contains([]string{".h", ".hpp"}, path.Ext(name)) }

// IsCode reports whether a file is a source or a header of C or C++.
func IsCode(name string) bool { return path.Ext(name) == ".c" || IsCpp(name) || IsHeader(name) }

// Cpp reports whether the sources are compiled as C++.
func (c *C) Cpp() bool { return slices.ContainsFunc(c.Sources, IsCpp) }

func (c *C) kind() Kind {
	k := Kind{Table: "c", Language: "C", Work: "C functions", Extensions: []string{".c"}, Commands: []string{"cc"},
		Header: c.Header, ManyArguments: true, Common: &c.Common}
	if c.Cpp() {
		k.Language, k.Work, k.Extensions, k.Commands = "C++", "C++ functions", []string{".cpp", ".cc", ".cxx", ".c"}, []string{"c++"}
	}
	return k
}

func (c *C) inherit(base *Manifest) {
	c.Sources, c.Header = listOr(c.Sources, base.C.Sources), cmp.Or(c.Header, base.C.Header)
	c.Sanitizers, c.Flags = listOr(c.Sanitizers, base.C.Sanitizers), listOr(c.Flags, base.C.Flags)
}

func (c *C) check(m *Manifest) error {
	if len(c.Sources) == 0 || c.Header == "" {
		return m.Fault("c", `[c] needs the files that students write and the header that declares what is graded, `+
			`such as sources = ["life.c"] and header = "life.h"`)
	}
	for _, name := range c.Sources {
		if _, err := path.Match(name, ""); err != nil || path.Ext(name) != ".c" && !IsCpp(name) {
			return m.Fault("sources/"+name, "%q cannot be a source: its name must end in .c, .cpp, .cc or .cxx", name)
		}
	}
	if !fs.ValidPath(c.Header) || strings.ContainsAny(c.Header, `"\`) {
		return m.Fault("c/header", `the header must be a file inside the assignment, such as "life.h" or "include/life.h"`)
	}
	for _, name := range c.Sanitizers {
		if name != "address" && name != "undefined" {
			return m.Fault("sanitizers/"+name, "unknown sanitizer %q; the sanitizers are address and undefined", name)
		}
	}
	return nil
}
