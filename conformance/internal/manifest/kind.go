package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A Kind is what students hand in. Each has a table of assignment.toml.
type Kind struct {
	// Table is the table's name, such as "python".
	Table string
	// Language and Work name it in messages, such as "Python" and "Python modules".
	Language, Work string
	// Extensions end the names of its files, the usual one first.
	Extensions []string
	// SupportSuffix, if set, ends the names of the only support files that it uses.
	SupportSuffix string
	// Commands build and run it, so a site must install them.
	Commands []string
	// Modules are those whose functions code calls, for a kind that has them.
	Modules []string
	// Header is the file that declares the functions which code calls, for a kind that has one.
	Header string
	// ManyArguments says that its adapter takes a request with more than one argument.
	ManyArguments bool
	// Common points into the manifest.
	*Common
}

// Common has the keys that every kind's table takes.
type Common struct {
	// Support is a folder of the instructor's files, which are laid over the submission and win.
	Support string `toml:"support,omitempty"`
	// Ways maps a signature such as "load(config)" to code, or to a list of codes in order of preference.
	Ways map[string]any `toml:"ways,omitempty"`
}

// A table is that of one kind.
type table interface {
	kind() Kind
	// inherit fills in, from the manifest that is extended, those of its own keys that are not given.
	inherit(base *Manifest)
	// check refuses values that make no sense. It is called only for the assignment's kind.
	check(m *Manifest) error
}

// tables lists the kinds. The first is that of a manifest that names none.
func (m *Manifest) tables() []table {
	return []table{
		&m.Java,
		&m.Python,
		&m.Plain,
		&m.C,
	}
}

func (m *Manifest) table() table {
	tables := m.tables()
	return tables[max(0, slices.IndexFunc(tables, func(t table) bool { return t.kind().Table == m.kind }))]
}

// Kind returns the kind of the assignment's submissions.
func (m *Manifest) Kind() Kind { return m.table().kind() }

// Owns reports whether a file is one of this kind.
func (k Kind) Owns(name string) bool {
	return slices.Contains(k.Extensions, strings.ToLower(path.Ext(name)))
}

// findKind notes which kind's table a file has, even if that is empty.
func (m *Manifest) findKind(text string) error {
	var keys map[string]any
	if err := toml.Unmarshal([]byte(text), &keys); err != nil {
		return err
	}
	for _, t := range m.tables() {
		switch name := t.kind().Table; {
		case keys[name] == nil:
		case m.kind != "":
			return m.Fault(name, "there are both [%s] and [%s], and an assignment takes one kind of submission; "+
				"for the other, make an edition with extends", m.kind, name)
		default:
			m.kind = name
		}
	}
	return nil
}

// kindOver inherits the kind and its table. An edition of another kind inherits only the ways, which have no language.
func (m *Manifest) kindOver(base *Manifest) {
	m.kind = cmp.Or(m.kind, base.kind)
	own, inherited := m.Kind(), base.Kind()
	own.Ways = merged(inherited.Ways, own.Ways)
	if own.Table == inherited.Table {
		own.Support = cmp.Or(own.Support, inherited.Support)
		m.table().inherit(base)
	}
}
