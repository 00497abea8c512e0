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
	Common
}

func (p *Python) kind() Kind {
	return Kind{Table: "python", Language: "Python", Work: "Python modules", Extensions: []string{".py"},
		Commands: []string{"python3"}, Modules: p.Modules, ManyArguments: true, Common: &p.Common}
}

func (p *Python) inherit(base *Manifest) {
	p.Modules, p.Allowed = listOr(p.Modules, base.Python.Modules), listOr(p.Allowed, base.Python.Allowed)
}

var moduleName = regexp.MustCompile(`^[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)*$`)

func (p *Python) check(m *Manifest) error {
	if len(p.Modules) == 0 {
		return m.Fault("python", `[python] needs the modules that students write, such as modules = ["life"] for life.py`)
	}
	for _, name := range p.Modules {
		if !moduleName.MatchString(name) || strings.HasSuffix(name, ".py") {
			return m.Fault("modules/"+name, `%q cannot be a module's name: write it as import does, such as "life" for life.py`, name)
		}
	}
	return nil
}
