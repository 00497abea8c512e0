package python

import (
	"encoding/json"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

const step = "def step(): return 7\n"

func notebook(cells ...string) string {
	all := []any{map[string]any{"cell_type": "markdown", "source": "# Life"}}
	for _, cell := range cells {
		all = append(all, map[string]any{"cell_type": "code", "source": strings.SplitAfter(cell, "\n")})
	}
	data, _ := json.Marshal(map[string]any{"nbformat": 4, "cells": all})
	return string(data)
}

// An importCase is a submission whose step gives 7, unless it is not built.
type importCase struct {
	name              string
	files             files
	notBuilt, warning string
}

func runImports(t *testing.T, cases []importCase) {
	t.Helper()
	l := newTestLauncher(t)
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			s, m := launch(t, l, test.files)
			warnings := strings.Join(s.Warnings, "\n")
			if !strings.HasPrefix(s.NotBuilt, test.notBuilt) || (s.NotBuilt == "") != (test.notBuilt == "") ||
				!strings.Contains(warnings, test.warning) || (warnings == "") != (test.warning == "") {
				t.Fatalf("not built: %q; warnings: %q", s.NotBuilt, warnings)
			}
			if testenv.Long() {
				m.Stop() // the next process must manage too
			}
			for i := 0; i < 2 && s.NotBuilt == ""; i++ {
				if got := m.outcome(t, "life.step()"); got != "int:7" {
					t.Error(got)
				}
				m.Isolate() // and so must a second import
			}
		})
	}
}

func TestStatementsThatFailAreLeftOut(t *testing.T) {
	const fails = " fails when the module is imported, and was left out: "
	runImports(t, []importCase{
		{"a game first", files{"life.py": "name = input()\nprint(name)\n" + step}, "", "life.py:1 runs the program"},
		{"a game that reads bytes", files{"life.py": "import sys\nfor line in sys.stdin.buffer: pass\n" + step}, "", "life.py:2 runs the program"},
		{"an exit", files{"life.py": step + "exit()\n"}, "", "life.py:2 runs the program"},
		{"an animation", files{"life.py": "from time import sleep\nwhile True: sleep(9)\n" + step}, "", "life.py:2 runs the program"},
		{"a flood", files{"life.py": "while True: print('x' * 99)\n" + step}, "", "life.py:1 runs the program"},
		{"a test of a broken function", files{"life.py": "def f(): return 1 / 0\nf()\n" + step}, "", "life.py:2" + fails + "ZeroDivisionError"},
		{"an assert", files{"life.py": step + "assert step() == 8\n"}, "", "life.py:2" + fails + "AssertionError"},
		{"many", files{"life.py": step + strings.Repeat("assert False\n", 9)}, "", "4 more were left out"},
		{"a slip", files{"life.py": "A = tree; B = 7\ndef step(): return B\n"}, "", "life.py:1" + fails + "NameError"},
		{"half an import", files{"life.py": "import nowhere, math\nfrom math import cube, floor\n" +
			"def step(x: nowhere.T = 7.5) -> int | None: return floor(math.fabs(x))\n"}, "", "life.py:1" + fails + "ModuleNotFoundError"},
		{"an exported notebook", files{"life.py": "get_ipython().system('ls')\n!pip install x\n" + step}, "", "life.py:1" + fails},
		{"a guard", files{"life.py": step + "if __name__ == '__main__': 1 / 0\n"}, "", ""},
		{"a syntax error", files{"life.py": step + "def f(:\n"}, "life.py:2: SyntaxError", ""},
		{"one in a helper", files{"life.py": "import ui\n" + step, "ui.py": "\n  x = 1\n"}, "", "ui.py:2 is not Python, so none of ui.py was run: Indent"},
		{"a package that is not allowed", files{"life.py": step + "def f():\n import numpy, msvcrt\n"}, "", "life.py:3 imports numpy"},
		{"the standard library", files{"life.py": step + "def f():\n import msvcrt, tomllib, imp\n"}, "", ""},
	})
}

func TestStatementsThatHangAreLeftOut(t *testing.T) {
	testenv.NeedLong(t)
	runImports(t, []importCase{
		{"in a helper", files{"life.py": "import ui\n" + step, "ui.py": "x = 1\nwhile x: pass\n"}, "", "ui.py:2 runs the program"},
		{"many", files{"life.py": "def f():\n while True: pass\ndef g(): return 7\n" + strings.Repeat("print(f())\n", 12) +
			"N = g()\ndef step(): return N\n"}, "", "life.py:4 runs the program"},
	})
}

func TestLayouts(t *testing.T) {
	testenv.NeedLong(t)
	const useN, n = "def step(): return N\n", "N = 7\n"
	runImports(t, []importCase{
		{"a package", files{"src/life/__init__.py": "from .a import step\n", "src/life/a.py": step}, "", ""},
		{"a relative import", files{"game/life.py": "from .sides import N\n" + useN, "game/sides.py": n, "game/__init__.py": ""}, "", ""},
		{"one at the top", files{"life.py": "from .sides import N\n" + useN, "sides.py": n}, "", ""},
		{"one from above", files{"hw1.2/game/life.py": "from ..sides import N\n" + useN, "hw1.2/sides.py": n}, "", ""},
		{"the package's name", files{"src/game/life.py": "from game import sides\nN = sides.N\n" + useN, "src/game/sides.py": n}, "", ""},
		{"a package that imports its module", files{"game/__init__.py": n + "from .life import step\n", "game/life.py": "from . import N\n" + useN}, "", ""},
		{"one file by two names", files{"game/life.py": "from . import sides\nimport game.sides as same\nsame.N += 1\nN = sides.N\n" + useN,
			"game/sides.py": "N = 6\n"}, "", ""},
		{"a download", files{"Life (2).py": step, "notes.py": "?"}, "", "so Life (2).py is graded"},
		{"another name", files{"conway.py": step, "notes.py": "?"}, "", "so conway.py is graded"},
		{"a dataclass", files{"life.py": "import dataclasses\n@dataclasses.dataclass\nclass A:\n x: B\n" + step}, "", ""},
		{"Windows-1252", files{"life.py": "s = '\xe9'\r\n" + step}, "", ""},
		{"a byte order mark", files{"life.py": "\ufeff" + step}, "", ""},
		{"a notebook", files{"life.ipynb": notebook("%matplotlib inline\nif True:\n    !pip install x\nN = (15\n% 8)", "%%time\n"+useN, "display(N)")}, "", ""},
		{"a broken cell", files{"Untitled.ipynb": notebook("def step(:", step), "given.py": n}, "", "Untitled.ipynb cell 1:1 is not Python"},
		{"a notebook beside the module", files{"life.ipynb": "{", "life.py": step}, "", ""},
		{"half a notebook", files{"life.ipynb": "{"}, "life.ipynb: it is not a notebook", ""},
	})
	_, err := newTestLauncher(t).Launch(t.Context(), target.Job{Dir: files{"a.py": "", "b.py": ""}.write(t)})
	if !errors.Is(err, target.ErrNoSources) || !strings.Contains(err.Error(), "no life.py, only a.py, b.py") {
		t.Errorf("without the module: %v", err)
	}
}

func TestANotebooksLinesGoByTheirCell(t *testing.T) {
	_, m := launch(t, newTestLauncher(t), files{"life.ipynb": notebook("N = 0", "def step():\n    return 1 // N\n")})
	if got, want := m.outcome(t, "life.step()"), "[step (life.ipynb cell 2:2)] return 1 // N"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAsModule(t *testing.T) {
	if name, code := AsModule("a.ipynb", notebook("x = 1", "y = 2\n")); name != "a.ipynb.py" || code != "x = 1\ny = 2\n" {
		t.Errorf("got %s with %q", name, code)
	}
}

func TestAMissingAllowedPackageIsTheMachinesFault(t *testing.T) {
	l := newTestLauncher(t)
	const advice = "uses absent_package, as the assignment allows"
	_, err := l.Launch(t.Context(), target.Job{Dir: files{"life.py": "import absent_package.sub\n" + step}.write(t)})
	if err == nil || !strings.Contains(err.Error(), advice) {
		t.Errorf("at the top: %v", err)
	}
	_, m := launch(t, l, files{"life.py": step + "def helper():\n import absent_package\n"})
	if got := m.outcome(t, "life.step()"); got != "int:7" {
		t.Errorf("a call that does not need it: %s", got)
	}
	if _, err := m.Run(t.Context(), nil, []fuzz.Run{m.runOf(t, "life.helper()")}); err == nil || !strings.Contains(err.Error(), advice) {
		t.Errorf("in a call: %v", err)
	}
	// The assignment allows json too, which every machine has.
	_, m = launch(t, l, files{"life.py": "from json import nothing\ndef step(): raise ModuleNotFoundError(name='json')\n"})
	if got := m.outcome(t, "life.step()"); !strings.HasPrefix(got, "exception: ModuleNotFoundError") {
		t.Errorf("a submission's word for it: %s", got)
	}
}

func TestAPackageOfTheUserIsSeenAndMayBeSlowToImport(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "python3")
	t.Setenv("PYTHONUSERBASE", t.TempDir())
	site, err := exec.CommandContext(t.Context(), "python3", "-m", "site", "--user-site").Output()
	if err != nil {
		t.Skip("this Python takes no packages from its user")
	}
	files{"absent_package.py": "import time\nwhile time.process_time() < 1: pass\nN = 7\n"}.writeInto(t, filepath.Clean(strings.TrimSpace(string(site))))
	runImports(t, []importCase{{"a package", files{"life.py": "from absent_package import N\ndef step(): return N\n"}, "", ""}})
}

func TestRequirements(t *testing.T) {
	p := manifest.Python{Allowed: []string{"numpy", "PIL", "tkinter", "pygame"}}
	if got := strings.Join(Requirements(p, files{"pygame/__init__.py": ""}.fs()), " "); got != "numpy pillow" {
		t.Errorf("got %s", got)
	}
	p.Install = []string{"numpy==2.1"}
	if got := strings.Join(Requirements(p, nil), " "); got != "numpy==2.1" {
		t.Errorf("with install, got %s", got)
	}
}
