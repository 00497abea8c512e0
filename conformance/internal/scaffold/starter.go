// Package scaffold owns the files that people begin with: a student's starter, and an instructor's new assignment.
package scaffold

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/skeleton"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
	"github.com/trenta/trenta/engine"
)

// A Starter is a submission that builds, and does nothing yet.
type Starter struct {
	// Files has each file's text, by its path with forward slashes.
	Files map[string]string
	// Stdio and Build are the options of those names that grade it.
	Stdio, Build string
}

// Languages returns those in which the assignment has a starter. The first is its own kind.
func Languages(a *assignment.Assignment) []string {
	languages := []string{a.Manifest.Kind().Table}
	for _, language := range []string{"java", "python", "c"} {
		if len(a.Manifest.Rubrics.Board) > 0 && language != languages[0] {
			languages = append(languages, language)
		}
	}
	if a.SketchFiles() != nil {
		languages = append(languages, assignment.SketchFolder)
	}
	return languages
}

// A deriver makes a starter from an assignment's rubric, suites and reference.
type deriver func(*assignment.Assignment, []*suite.Suite) (map[string]string, error)

// derivers has each kind's, by the name of its table in assignment.toml.
func derivers() map[string]deriver {
	return map[string]deriver{
		"c":      cStarter,
		"java":   classStarter,
		"python": pythonStarter,
	}
}

// NewStarter returns the code that a student begins with: the assignment's
// starter/LANGUAGE folder if it has one, or else one made from its rubric. No language means
// Java for a built-in game, and else the assignment's own kind.
func NewStarter(a *assignment.Assignment, language string) (*Starter, error) {
	if a.Game != nil && slices.Contains(Languages(a), "java") {
		language = cmp.Or(language, "java")
	}
	language = cmp.Or(language, a.Manifest.Kind().Table)
	if !slices.Contains(Languages(a), language) {
		return nil, fmt.Errorf("%s has no starter in %q; its languages are %s", a.Name, language, strings.Join(Languages(a), ", "))
	}
	s, main := &Starter{}, "Main.java"
	// Without a class rubric, Java is a program that speaks the protocol.
	own := language == a.Manifest.Kind().Table && (len(a.Manifest.Rubrics.Class) > 0 || language != "java")
	switch {
	case own:
	case language == "python":
		main, s.Stdio = "main.py", "python3 main.py"
	case language == "c":
		main, s.Stdio, s.Build = "main.c", "./main", "cc -o main main.c"
	}
	suites, err := a.Suites()
	if err != nil {
		return nil, err
	}
	s.Files, err = writtenStarter(a, language)
	if len(s.Files) > 0 || err != nil {
		return s, cmp.Or(err, addSketchHeaders(a, s.Files))
	}
	switch derive := derivers()[language]; {
	case own && derive == nil, language == assignment.SketchFolder:
		err = fmt.Errorf("%s has no starter: put one in its folder %s", a.Name, path.Join(assignment.StarterFolder, language))
	case own:
		s.Files, err = derive(a, suites)
	default:
		s.Files[main], err = skeleton.Program(main, requests(a, suites))
	}
	return s, err
}

// writtenStarter returns the nearest starter folder, in this edition's words.
func writtenStarter(a *assignment.Assignment, language string) (map[string]string, error) {
	renamed := map[string]string{}
	for _, l := range a.Layers {
		files, err := readFolder(l.Files, path.Join(assignment.StarterFolder, language))
		for name, text := range files {
			if strings.HasSuffix(name, ".java") && language == "java" {
				name, text = javalex.Rename(name, a.Manifest.Classes), javalex.Rename(engine.DecodeText([]byte(text)), a.Manifest.Classes)
				text = renameMembers(a, l, name, text)
			}
			renamed[name] = text
		}
		// An edition with a rubric and a reference of its own may have methods that the inherited starter lacks.
		if len(files) > 0 || err != nil || l.Manifest.Rubrics.Class != nil && l.Manifest.Reference != nil && language == a.Manifest.Kind().Table {
			return renamed, err
		}
	}
	return renamed, nil
}

// readFolder returns the files under a folder, which need not exist, but for hidden ones.
func readFolder(files fs.FS, folder string) (map[string]string, error) {
	texts := map[string]string{}
	if _, err := fs.Stat(files, folder); err != nil {
		return texts, nil
	}
	err := fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(files, name)
		texts[strings.TrimPrefix(name, folder+"/")] = string(data)
		return err
	})
	return texts, err
}

// requests returns those that the board rubric's cases make.
func requests(a *assignment.Assignment, suites []*suite.Suite) (requests []skeleton.Request) {
	add := func(name string, arity int) {
		if slices.ContainsFunc(requests, func(r skeleton.Request) bool { return r.Name == name }) {
			return
		}
		r := skeleton.Request{Name: name, Params: slices.Repeat([]string{"a field"}, arity)}
		switch q, f := a.Spec.Query(name), a.Library.Families[name]; {
		case q != nil && q.Answer == nil:
			return
		case q != nil:
			r.Params = q.Params
		case f != nil:
			r.Params = f.Params
		}
		requests = append(requests, r)
	}
	if a.Arena() != nil {
		return []skeleton.Request{{Name: "play"}, {Name: "turn", Params: []string{"the state after the last move"}}}
	}
	if a.Game != nil || a.Manifest.Board != nil {
		requests = []skeleton.Request{{Name: script.Load, Params: []string{a.Spec.Format.Layout()}}, {Name: script.Show}, {Name: script.Move}}
		if _, steered := a.Game.(engine.Steered); steered || len(a.Spec.Inputs) > 0 {
			requests[2].Params = []string{"the step's input"}
		}
	}
	for _, method := range a.Manifest.Rubrics.Board {
		if a.Spec.Query(method) != nil {
			add(method, 0)
		}
		for c := range suite.Cases(suites) {
			if !slices.Contains(c.Suite.Methods, method) {
				continue
			}
			for _, step := range c.Steps {
				add(step.Request.Name, len(step.Request.Args))
			}
			for _, s := range c.Body {
				if s.Role != suite.Let && s.Role != suite.Where && s.Subject.Op == expr.Function {
					add(s.Subject.Name, len(s.Subject.Args))
				}
			}
		}
	}
	return requests
}

// classStarter returns the classes that the class rubric calls: those of a Java
// reference without their code, or else what the suites and ways suggest.
func classStarter(a *assignment.Assignment, suites []*suite.Suite) (map[string]string, error) {
	uses, exceptions := usesOf(a, suites)
	methods := slices.Clone(a.Manifest.Rubrics.Class)
	for i, method := range methods {
		if owner := assignment.Identifier.FindString(method); a.Manifest.Classes[owner] != "" {
			methods[i] = a.Manifest.Classes[owner] + strings.TrimPrefix(method, owner)
		}
		methods[i] = renamedMethod(a.Library, methods[i])
	}
	p := a.Manifest.Reference
	if p == nil || p.Stdio+p.Exec != "" || a.Manifest.Recorded {
		return skeleton.Infer(methods, exceptions, uses), nil
	}
	files, err := readFolder(a.ReferenceOwner().Files, assignment.ReferencePath(p))
	var sources []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if strings.HasSuffix(name, ".java") {
			sources = append(sources, engine.DecodeText([]byte(files[name])))
		}
	}
	if err == nil && len(sources) == 0 {
		err = a.Manifest.Fault("reference", "the reference's folder %s has no .java file", assignment.ReferencePath(p))
	}
	names := map[string]bool{a.Manifest.Java.Implements: true}
	for _, name := range slices.Concat(exceptions, assignment.Identifier.FindAllString(strings.Join(methods, " "), -1), a.Classes(suites)) {
		names[name] = true
	}
	for _, use := range uses {
		use.Code.Walk(func(n *expr.Node) {
			switch {
			case n.Op == expr.New:
				names["new "+n.Name] = true
			case n.Op == expr.Call || n.Op == expr.Get || n.Op == expr.Set:
				names[n.Name] = true
			case n.Op == expr.Function && (n.Name == "attribute" || n.Name == "header"):
				names[n.Args[1].Name] = true
			}
		})
	}
	return inPackages(skeleton.Strip(sources, names), sources), err
}

// usesOf returns the code by which the class rubric calls a submission, and the exceptions that it expects.
func usesOf(a *assignment.Assignment, suites []*suite.Suite) (uses []skeleton.Use, exceptions []string) {
	add := func(code *expr.Node, result string) {
		if f := a.Library.Families[code.Name]; f != nil && code.Op == expr.Function {
			code = f.Ways[0]
		}
		uses = append(uses, skeleton.Use{Code: a.Library.Translate(code), Result: result})
	}
	for _, name := range slices.Sorted(maps.Keys(a.Library.Families)) {
		for _, way := range a.Library.Families[name].Ways {
			if name != assignment.TouchedRequest {
				add(way, map[string]string{script.Show: "String", script.Move: "void", script.Load: "void"}[name])
			}
		}
	}
	for c := range suite.Cases(suites) {
		if !slices.ContainsFunc(c.Suite.Methods, a.InClassRubric) {
			continue
		}
		for _, step := range c.Steps {
			if step.Reply != nil {
				add(expr.Apply(step.Request.Name), skeleton.TypeOf(expr.Guess(*step.Reply)))
			}
		}
		for _, s := range c.Body {
			switch {
			case s.Relation == "throws":
				for _, class := range s.Operands {
					exceptions = append(exceptions, class.Name)
				}
				add(s.Subject, "void")
			case len(s.Operands) > 0:
				add(s.Subject, skeleton.TypeOf(s.Operands[0]))
			case s.Role != suite.Want:
				add(s.Subject, "void")
			default:
				add(s.Subject, "")
			}
		}
	}
	return uses, exceptions
}
