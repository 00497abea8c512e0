package pytools

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

// WriteStarter implements [target.StarterWriter]. It returns the modules that the class rubric calls: those of a Python
// reference without their code, or else what the rubric names.
func (Language) WriteStarter(a *assignment.Assignment, used target.Usage) (map[string]string, error) {
	methods, modules := a.Manifest.Rubrics.Class, a.Manifest.Python.Modules
	names := slices.Concat([]string{"__init__"}, used.Exceptions, assignment.Identifier.FindAllString(strings.Join(methods, " "), -1))
	for _, use := range used.Calls {
		use.Code.Walk(func(n *expr.Node) {
			if slices.Contains([]expr.Op{expr.Call, expr.New, expr.Class, expr.Get}, n.Op) {
				names = append(names, n.Name)
			}
		})
	}
	support, err := a.Support()
	files := map[string]string{}
	for _, module := range modules {
		file := strings.ReplaceAll(module, ".", "/") + ".py"
		if support != nil && fileExists(support, file) {
			continue
		}
		source := cmp.Or(used.Reference[file], used.Reference[path.Join(strings.TrimSuffix(file, ".py"), "__init__.py")], declarations(module, modules, methods))
		files[file] = stripPython(engine.DecodeText([]byte(source)), names)
	}
	return files, err
}

func fileExists(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

// declarations declares the rubric's methods that belong to a module. Those that name none belong to the first.
func declarations(module string, modules, methods []string) string {
	var functions string
	var classes []string
	members := map[string]string{}
	for _, method := range methods {
		head, _, isConstructor := strings.Cut(method, "(")
		i := slices.IndexFunc(modules, func(m string) bool { return strings.HasPrefix(head, m+".") })
		if modules[max(i, 0)] != module {
			continue
		}
		class, name, isMethod := strings.Cut(strings.TrimPrefix(head, module+"."), ".")
		if !isMethod && !isConstructor {
			functions += "def " + class + "(*args):\n"
			continue
		}
		if members[class] == "" {
			classes = append(classes, class)
		}
		members[class] += " def " + cmp.Or(name, "__init__") + "(self, *args):\n"
	}
	for _, class := range classes {
		functions += "class " + class + ":\n" + members[class]
	}
	return functions
}

var (
	stringOrComment = regexp.MustCompile(`(?s)"""(?:\\.|.)*?"""|'''(?:\\.|.)*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*`)
	declaration     = regexp.MustCompile(`(?m)^([ \t]*)((?:@.*\n[ \t]*)*)(def|class) +([\pL\pN_]+) *`)
	plainDecorator  = regexp.MustCompile(`@(staticmethod|classmethod|property)\b`)
	parameter       = regexp.MustCompile(`^\s*(/|\**[\pL\pN_]*)[^=]*(=?)`)
	constant        = regexp.MustCompile(`(?m)^([\pL_][\pL\pN_]*) *(?::[^=\n]*)?=(.*)`)
	identifier      = regexp.MustCompile(`(?:^|[^.\pL\pN_])([\pL_][\pL\pN_]*)`)
)

// stripPython returns the functions, classes and methods of some names, with nothing in them.
func stripPython(text string, names []string) string {
	text = strings.ReplaceAll(text, "\r", "")
	text = stringOrComment.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '#' {
			return ""
		}
		return s
	})
	code := outline.NewCode(text, stringOrComment)
	source, constants := code.Bare, constantsOf(code)
	var blocks []string
	memberIndent, inClass := "", false
	for _, at := range declaration.FindAllStringSubmatchIndex(source, -1) {
		indent, decorators, word, name := source[at[2]:at[3]], source[at[4]:at[5]], source[at[6]:at[7]], source[at[8]:at[9]]
		wanted, list := slices.Contains(names, name), splitList(code.Slice(at[1], len(source)))
		if indent == "" {
			memberIndent, inClass = "", wanted && word == "class"
		}
		memberIndent = cmp.Or(memberIndent, indent)
		switch {
		case !wanted:
		case indent == "" && word == "class":
			blocks = append(blocks, classHeader(name, list, names)+"    pass\n")
		case indent == "":
			blocks = append(blocks, emptyFunction("", name, list, constants))
		case inClass && indent == memberIndent && word == "def" && !strings.Contains(decorators, ".setter"):
			class, first := strings.CutSuffix(blocks[len(blocks)-1], "    pass\n")
			if !first {
				class += "\n"
			}
			if decorator := plainDecorator.FindString(decorators); decorator != "" {
				class += "    " + decorator + "\n"
			}
			blocks[len(blocks)-1] = class + emptyFunction("    ", name, list, constants)
		}
	}
	return strings.Join(blocks, "\n\n")
}

// splitList returns the parts of the parenthesised list that starts some code.
func splitList(code outline.Code) (parts []outline.Code) {
	start, depth := 1, 0
	for i, c := range code.Bare {
		if strings.ContainsRune("([{", c) {
			depth++
		} else if strings.ContainsRune(")]}", c) {
			depth--
		}
		if i > 0 && (depth == 0 || depth == 1 && c == ',') {
			parts, start = append(parts, code.Slice(start, i)), i+1
		}
		if depth <= 0 {
			break
		}
	}
	return parts
}

// constantsOf returns the values of those of a module's variables that stand alone, and fit on a line.
func constantsOf(code outline.Code) map[string]string {
	constants := map[string]string{}
	for _, at := range constant.FindAllStringSubmatchIndex(code.Bare, -1) {
		value := code.Slice(at[4], at[5])
		if whole := splitList(outline.NewCode("("+value.Bare+")", stringOrComment)); len(whole) == 1 {
			constants[code.Bare[at[2]:at[3]]] = standalone(value, constants)
		}
	}
	return constants
}

// standalone writes a value with those of the constants that it names. It returns nothing if it names anything else.
func standalone(value outline.Code, constants map[string]string) string {
	text := value.Text
	for _, at := range slices.Backward(identifier.FindAllStringSubmatchIndex(value.Bare, -1)) {
		switch name := text[at[2]:at[3]]; {
		case constants[name] != "" && strings.TrimSpace(text) == name:
			text = constants[name]
		case constants[name] != "":
			text = text[:at[2]] + "(" + constants[name] + ")" + text[at[3]:]
		case !slices.Contains(strings.Fields("None True False r b int float str bool list tuple set frozenset dict range min max len abs"), name):
			return ""
		}
	}
	return strings.TrimSpace(text)
}

// classHeader keeps the bases that the starter has too, and exceptions.
func classHeader(name string, bases []outline.Code, names []string) string {
	var kept []string
	for _, code := range bases {
		base := strings.TrimSpace(code.Bare)
		if slices.Contains(names, base) {
			kept = append(kept, base)
		} else if strings.HasSuffix(base, "Error") || base == "Exception" {
			kept = append(kept, "Exception")
		}
	}
	return "class " + strings.TrimSuffix(name+"("+strings.Join(kept, ", ")+")", "()") + ":\n"
}

// emptyFunction leaves out annotations, and puts None for a default value that names what the starter lacks.
func emptyFunction(indent, name string, params []outline.Code, constants map[string]string) string {
	var kept []string
	for _, param := range params {
		switch parts := parameter.FindStringSubmatch(param.Bare); {
		case parts[2] != "":
			kept = append(kept, parts[1]+"="+cmp.Or(standalone(param.Slice(len(parts[0]), len(param.Bare)), constants), "None"))
		case parts[1] != "":
			kept = append(kept, parts[1])
		}
	}
	return indent + "def " + name + "(" + strings.Join(kept, ", ") + "):\n" + indent + "    raise NotImplementedError\n"
}
