package manifest

import "cmp"

// Java says how to reach a Java submission.
type Java struct {
	// Encoding is that of the sources which are not UTF-8.
	Encoding string `toml:"encoding,omitempty" json:",omitempty"`
	// CompileErrors is what a method that does not compile costs: "all", which is the default, or "method".
	CompileErrors string `toml:"compile_errors,omitempty" json:",omitempty"`
	// Allowed are packages that may be imported beside the standard library.
	Allowed []string `toml:"allowed,omitempty"`
	// Jars are libraries in the assignment's folder, by paths or patterns. Their packages may be imported.
	Jars []string `toml:"jars,omitempty" json:",omitempty"`
	// Implements names an interface whose implementations are graded.
	Implements string `toml:"implements,omitempty"`
	// Examples name implementations that were handed out. One is graded only if there is no other.
	Examples []string `toml:"examples,omitempty"`
	Common
}

func (j *Java) kind() Kind {
	return Kind{Table: "java", Language: "Java", Work: "Java classes", Extensions: []string{".java", ".class"},
		SupportSuffix: ".java", Commands: []string{"java"}, Common: &j.Common}
}

func (j *Java) inherit(base *Manifest) {
	j.Allowed, j.Examples = listOr(j.Allowed, base.Java.Allowed), listOr(j.Examples, base.Java.Examples)
	j.Implements, j.Jars = cmp.Or(j.Implements, base.Java.Implements), listOr(j.Jars, base.Java.Jars)
	j.Encoding, j.CompileErrors = cmp.Or(j.Encoding, base.Java.Encoding), cmp.Or(j.CompileErrors, base.Java.CompileErrors)
}

func (*Java) check(*Manifest) error { return nil }
