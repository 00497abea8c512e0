package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/engine"
)

// A source is one file that went into a manifest.
type source struct{ name, text string }

// Decode reads one assignment.toml, as any editor saves it. Errors start with its name and a line.
func Decode(name string, data []byte) (*Manifest, error) {
	text := engine.DecodeText(data)
	m := &Manifest{sources: []source{{name, text}}}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(m)
	if m.Format > Version {
		return nil, m.Fault("format", "this folder has format %d, and this trenta reads up to %d; install a newer one", m.Format, Version)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		line, _ := first.Position()
		return nil, fmt.Errorf("%s:%d: %s", name, line, unknownKey(first.Key()))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return nil, fmt.Errorf("%s:%d:%d: %s", name, line, column, explain(fault, strings.Split(text+"\n", "\n")[max(line-1, 0)]))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	if err := cmp.Or(m.findKind(text), m.readNulls()); err != nil {
		return nil, err
	}
	return m, nil
}

var (
	dottedKey = regexp.MustCompile(`^\s*(\w+\.\w+|\w+\(.*\))\s*=`)
	className = regexp.MustCompile(`^\p{Lu}[\pL\pN_]*$`)
	goType    = regexp.MustCompile(`cannot (?:decode|store) (?:TOML |a )?(.*?) (?:into|in) .*?(\S+)$`)
)

// explain puts a decoder's complaint into the words of someone who edits the file.
func explain(fault *toml.DecodeError, line string) string {
	message := strings.TrimPrefix(fault.Error(), "toml: ")
	if parts := goType.FindStringSubmatch(message); parts != nil {
		want := map[string]string{"int": "a whole number", "*int": "a whole number", "float64": "a number", "string": "text in quotes",
			"bool": "true or false", "*bool": "true or false", "[]string": "a list of texts", "[]int": "a list of numbers"}[parts[2]]
		message = "this key does not take a value of type " + parts[1]
		if want != "" {
			message += "; it takes " + want
		}
	}
	if key := dottedKey.FindStringSubmatch(line); key != nil {
		message += fmt.Sprintf("; a method's name goes in quotes: %q", key[1])
	}
	if strings.ContainsAny(line, "“”‘’") {
		message += "; the line has curly quotes, and TOML needs straight ones"
	}
	if strings.ContainsRune(line, '\u00a0') {
		message += "; the line has a non-breaking space, and TOML needs a plain one"
	}
	return message
}

// unknownKey names the first part of a key that does not exist, and lists those that do.
func unknownKey(key []string) string {
	t := reflect.TypeFor[Manifest]()
	for i, part := range key {
		for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		if t.Kind() != reflect.Struct {
			break
		}
		keys := map[string]reflect.Type{}
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" {
				keys[name] = field.Type
			}
		}
		t = keys[part]
		if t == nil {
			where := ""
			if i > 0 {
				where = " in [" + strings.Join(key[:i], ".") + "]"
			}
			return fmt.Sprintf("unknown key %q%s; the keys are %s", part, where, strings.Join(slices.Sorted(maps.Keys(keys)), ", "))
		}
	}
	return fmt.Sprintf("unknown key %q", strings.Join(key, "."))
}

// Fault returns an error that starts with the file and line where a word stands.
// A word such as "weights/Maze.move" is looked for after the first.
func (m *Manifest) Fault(word, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	for _, holds := range []func(line, word string) bool{holdsWhole, strings.Contains} {
		for _, s := range m.sources {
			if line := s.find(word, holds); line > 0 {
				return fmt.Errorf("%s:%d: %s", s.name, line, message)
			}
		}
	}
	if table, _, nested := strings.Cut(word, "/"); nested {
		return m.Fault(table, "%s", message)
	}
	return fmt.Errorf("%s: %s", m.sources[0].name, message)
}

// find returns the line of a key or table, or of a word within it, or 0.
func (s source) find(word string, holds func(line, word string) bool) int {
	key, inner, nested := strings.Cut(word, "/")
	within := false
	for i, line := range strings.Split(s.text, "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		head, _, _ := strings.Cut(line, "=")
		within = within || slices.Contains(strings.FieldsFunc(head, func(c rune) bool { return strings.ContainsRune("[]. \t\"'", c) }), key)
		if within && (!nested || holds(line, inner)) {
			return i + 1
		}
	}
	return 0
}

// holdsWhole reports whether a line has a word that is not part of a longer name.
func holdsWhole(line, word string) bool {
	return regexp.MustCompile(`(^|[^\w.-])` + regexp.QuoteMeta(strings.ToValidUTF8(word, "")) + `($|[^\w.(-])`).MatchString(line)
}

// Check refuses values that make no sense, whatever the game.
func (m *Manifest) Check() error {
	methods := m.Methods()
	switch {
	case len(methods) == 0:
		return m.Fault("rubrics", "there is nothing to grade: list the methods under [rubrics], or name an assignment in extends")
	case m.Pass != nil && (*m.Pass < 0 || *m.Pass > 30):
		return m.Fault("pass", "pass is %d, and must be from 0 to 30", *m.Pass)
	case !slices.Contains([]string{"", "partial", "count"}, m.Scoring):
		return m.Fault("scoring", "unknown scoring %q; it is partial or count", m.Scoring)
	case !slices.Contains([]string{"", "warn", "refuse"}, m.Imports):
		return m.Fault("imports", "unknown imports %q; it is warn or refuse", m.Imports)
	case !slices.Contains([]string{"", "all", "method"}, m.Java.CompileErrors):
		return m.Fault("java/compile_errors", "unknown compile_errors %q; it is all or method", m.Java.CompileErrors)
	case m.Reference != nil && m.Reference.Build != "" && m.Reference.Stdio+m.Reference.Exec == "":
		return m.Fault("reference/build", "the reference's build needs stdio or exec, the command that runs what it builds")
	case m.Reference != nil && m.Reference.Stdio != "" && m.Reference.Exec != "":
		return m.Fault("reference/exec", "the reference has both stdio and exec; keep one")
	}
	for _, name := range m.Uncounted {
		if !slices.Contains(methods, name) {
			return m.Fault("uncounted/"+name, "unknown method %q in uncounted; the methods are %s", name, strings.Join(methods, ", "))
		}
	}
	for _, from := range slices.Sorted(maps.Keys(m.Classes)) {
		if !className.MatchString(m.Classes[from]) {
			return m.Fault("classes/"+from, "%q cannot be a class's name: give one word with a capital, without its package", m.Classes[from])
		}
	}
	l := m.Limits
	if min(l.CallSeconds, l.StartSeconds, l.BuildSeconds, l.TotalSeconds) < 0 || min(l.OutputKB, l.MemoryMB, l.Processes, l.FileMB) < 0 {
		return m.Fault("limits/-", "a limit cannot be negative")
	}
	for _, table := range []struct {
		name   string
		values map[string]int
		max    int
	}{{"weights", m.Weights, 10000}, {"require", m.Require, 30}} {
		for _, name := range slices.Sorted(maps.Keys(table.values)) {
			if !slices.Contains(methods, name) {
				return m.Fault(table.name+"/"+name, "unknown method %q in [%s]; the methods are %s", name, table.name, strings.Join(methods, ", "))
			}
			if n := table.values[name]; n < 0 || n > table.max {
				return m.Fault(table.name+"/"+name, "%q is %d in [%s], and must be from 0 to %d", name, n, table.name, table.max)
			}
		}
	}
	if err := m.checkMarking(); err != nil {
		return err
	}
	if err := m.table().check(m); err != nil {
		return err
	}
	return m.checkRubrics()
}

func (m *Manifest) checkRubrics() error {
	for _, rubric := range [][]string{m.Rubrics.Class, m.Rubrics.Board} {
		hasWeight := len(rubric) == 0
		for i, name := range rubric {
			if slices.Index(rubric, name) < i {
				return m.Fault("rubrics/"+name, "the method %q stands twice in one rubric", name)
			}
			weight, given := m.Weights[name]
			hasWeight = hasWeight || !given || weight > 0
		}
		if !hasWeight {
			return m.Fault("weights", "every method of a rubric has the weight 0, so it has no total")
		}
	}
	return nil
}
