package manifest

import (
	"regexp"
	"strings"
)

// Python says how to reach a Python submission.
type Python struct {
	// Modules are those that students write, such as "life" for life.py.
	Modules []string `toml:"modules,omitempty"`
	// Allowed are packages that may be imported beside the standard library.
	Allowed []string `toml:"allowed,omitempty"`
	// Install has what a package for a course site installs with pip, if that is not just the allowed names.
	Install []string `toml:"install,omitempty"`
	Common
}

func (p *Python) kind() Kind {
	return Kind{Table: "python", Language: "Python", Work: "Python modules", Extensions: []string{".py", ".ipynb"},
		Commands: []string{"python3"}, Modules: p.Modules, ManyArguments: true, Common: &p.Common}
}

func (p *Python) inherit(base *Manifest) {
	if p.Allowed == nil {
		p.Install = listOr(p.Install, base.Python.Install)
	}
	p.Modules, p.Allowed = listOr(p.Modules, base.Python.Modules), listOr(p.Allowed, base.Python.Allowed)
}

var moduleName = regexp.MustCompile(`^[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)*$`)

// requirement matches a name for pip, perhaps with extras and versions.
var requirement = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*(\[[\w,.-]+\])?( ?[<>=!~]=? ?[\w.*+]+,?)*$`)

func (p *Python) check(m *Manifest) error {
	if len(p.Modules) == 0 {
		return m.Fault("python", `[python] needs the modules that students write, such as modules = ["life"] for life.py`)
	}
	for _, name := range p.Modules {
		if !moduleName.MatchString(name) || strings.HasSuffix(name, ".py") {
			return m.Fault("modules/"+name, `%q cannot be a module's name: write it as import does, such as "life" for life.py`, name)
		}
	}
	for _, name := range p.Install {
		if !requirement.MatchString(name) {
			return m.Fault("install/"+name, `%q is not a package for pip: write its name, and perhaps a version, as in "numpy==2.1.3"`, name)
		}
	}
	return nil
}
