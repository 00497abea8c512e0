package jdk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/trenta/trenta/testdata/testenv"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func mazeJob() Job { return Job{Roots: []string{"Maze", "Ghost"}, Allowed: []string{"prog.io"}} }

func TestFormsOfSubmission(t *testing.T) {
	const maze, ghost, broken = "public class Maze { Ghost g; }", "class Ghost {}", "public class Maze { int int }"
	type used = map[string]string
	for name, c := range map[string]struct {
		files files
		used  used
	}{
		"deep, in a package that is not its folder": {
			files{"a/b/src/x/Maze.java": "package p.q; import r.*; " + maze, "Ghost.java": "package r; public " + ghost},
			used{"p.q.Maze": "a/b/src/x/Maze.java", "r.Ghost": "Ghost.java"}},
		"several classes in a file": {
			files{"Maze.java": "class Maze { B b; A a; Ghost g; }", "All.java": "class A {} enum B {} " + ghost},
			used{"Maze": "Maze.java", "A": "All.java", "B": "All.java", "Ghost": "All.java"}},
		"several helpers in a file that is not a root": {
			files{"Maze.java": "class Maze { B b; A a; }", "All.java": "class A { B b; } interface B {}"},
			used{"Maze": "Maze.java", "A": "All.java", "B": "All.java"}},
		"a public class in a wrongly named file": {
			files{"my work.JAVA": maze, "ghost.java": "public " + ghost}, used{"Maze": "my work.JAVA", "Ghost": "ghost.java"}},
		"litter": {
			files{"Maze.java": "class Maze {}", "._Maze.java": "\x00\x05", "__MACOSX/Maze.java": broken, "Maze.class": "old",
				".history/src/Maze.java": broken, "module-info.java": "module m { requires javafx.base; }", "x.jar": "PK"},
			used{"Maze": "Maze.java"}},
		"src over other copies": {
			files{"src/Maze.java": maze, "src/Ghost.java": ghost, "bin/Maze.java": broken, "bin/Ghost.java": ghost,
				"Copy of it/src/Maze.java": broken, "Copy of it/src/Ghost.java": ghost, "src/old/Maze.java": broken},
			used{"Maze": "src/Maze.java", "Ghost": "src/Ghost.java"}},
		"the complete set": {
			files{"src/Maze.java": broken, "final/Maze.java": maze, "final/Ghost.java": ghost},
			used{"Maze": "final/Maze.java", "Ghost": "final/Ghost.java"}},
		"a complete set in two folders": {
			files{"a/Maze.java": maze, "b/Ghost.java": ghost, "backup/Maze.java": broken, "backup/Ghost.java": ghost},
			used{"Maze": "a/Maze.java", "Ghost": "b/Ghost.java"}},
		"one file, and a copy of a part of it": {
			files{"src/Maze.java": maze + ghost, "old/Ghost.java": ghost}, used{"Maze": "src/Maze.java", "Ghost": "src/Maze.java"}},
		"a copy in another package": {
			files{"src/old/Maze.java": "package old; " + broken, "src/old/Ghost.java": "package old; " + ghost,
				"src/pac/Maze.java": "package pac; " + maze, "src/pac/Ghost.java": "package pac; " + ghost},
			used{"pac.Maze": "src/pac/Maze.java", "pac.Ghost": "src/pac/Ghost.java"}},
		"the last upload": {
			files{"Maze.java": broken, "Maze-2.java": broken, "Maze-10.java": maze, "Maze copy 11.java": broken,
				"Ghost.java": "class Ghost { ? }", "Ghost (1).java": ghost},
			used{"Maze": "Maze-10.java", "Ghost": "Ghost (1).java"}},
		"tests and front ends that share a local name": {
			files{"Maze.java": "class Maze { int f(String View, int MazeTest) { return View.length() + MazeTest; } }",
				"View.java":     "import javafx.scene.Node; class View { oops",
				"MazeTest.java": "import org.junit.Test; class MazeTest {} class Ghost {}"},
			used{"Maze": "Maze.java"}},
		"a front end's namesake": {
			files{"a/Ghost.java": "package a; import javafx.scene.Node; public class Ghost extends Node {}",
				"m/Maze.java": "package m; import z.Ghost; " + maze, "z/Ghost.java": "package z; public " + ghost},
			used{"m.Maze": "m/Maze.java", "z.Ghost": "z/Ghost.java"}},
		"an unused import of a front end's package": {
			files{"Maze.java": "import gui.*; class Maze {}", "gui/View.java": "package gui; class View { oops"},
			used{"Maze": "Maze.java"}},
		"declarations in comments and strings": {
			files{"Maze.java": "/* class Ghost {} */ class Maze { char c = '\"'; String s = \"}\\\" class Ghost {\"; } // “class Ghost”"},
			used{"Maze": "Maze.java"}},
		"names that are not ASCII": {
			files{"però/Maze.java": `class Maze { Citt\u00e0 c; }`, "però/Città.java": "class Città {}"},
			used{"Maze": "però/Maze.java", "Città": "però/Città.java"}},
		"other modules": {
			files{"Maze.java": "import java.awt.Point; class Maze { Point p; Ghost g; }", "Ghost.java": "class Ghost { java.util.logging.Logger l; }"},
			used{"Maze": "Maze.java", "Ghost": "Ghost.java"}},
		"an unused import of an absent library": {
			files{"Maze.java": "import prog.io.*; import prog.io.Out; import static prog.io.In.read; class Maze {}"},
			used{"Maze": "Maze.java"}},
		"no graded class": {files{"Other.java": "class Other {}", "Maze.java": "// to do"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			b, out := build(t, c.files, mazeJob())
			if !b.OK {
				t.Fatal(b.Message)
			}
			same(t, "files", b.Files, c.used)
			same(t, "imports", b.Imports, nil)
			same(t, "number of classes", len(b.Classes), len(c.used))
			for class := range c.used {
				_, err := os.Stat(filepath.Join(out, strings.ReplaceAll(class, ".", "/")+".class"))
				must(t, err)
			}
		})
	}
}

func TestEncodings(t *testing.T) {
	const text = "class Maze {\r\n String s = \"è“\"; }\r\n"
	forms := map[string]string{"UTF-8": text, "BOM": "\ufeff" + text,
		"Windows-1252": strings.NewReplacer("è", "\xe8", "“", "\x93").Replace(text),
		"mixed":        strings.Replace(text, "“", "\x93", 1)}
	for name, order := range map[string]utf.Endianness{"LE": utf.LittleEndian, "BE": utf.BigEndian} {
		forms[name], _ = utf.UTF16(order, utf.IgnoreBOM).NewEncoder().String(text)
		forms[name+" BOM"], _ = utf.UTF16(order, utf.UseBOM).NewEncoder().String(text)
	}
	for name, form := range forms {
		b, out := build(t, files{"Maze.java": form}, mazeJob())
		class, err := os.ReadFile(filepath.Join(out, "Maze.class"))
		if err != nil {
			t.Fatalf("%s: %s", name, b.Message)
		}
		contains(t, string(class), "è“", "LineNumberTable", "Maze.java")
	}
}

func TestErrorsShowTheStudentsPlace(t *testing.T) {
	testenv.NeedLong(t)
	for text, want := range map[string]string{
		"class Util {\n  int n = \"x\";\n}": "my src/Util-1.java:2: error: incompatible types: String cannot be converted to int\n" +
			"  int n = \"x\";\n          ^\n1 error",
		"clas Util {}": "my src/Util-1.java:1: error: ",
		"class Util { int n = " + strings.Repeat(" ", 5000) + "x; }": "(at column 5022)",
		"class Util {" + strings.Repeat("int int;\n", 5000) + "\n }": "Util-1.java:2: error",
	} {
		b, _ := build(t, files{"Maze.java": "class Maze { Util u; }", "my src/Util-1.java": text}, mazeJob())
		contains(t, b.Message, want)
		if b.OK || len(b.Message) > 10_000 {
			t.Errorf("OK is %v, with a message of %d bytes", b.OK, len(b.Message))
		}
	}
}

func TestNotesNameThePassedOverCopy(t *testing.T) {
	b, _ := build(t, files{"src/Maze.java": "class Maze {}", "old/Maze.java": "class Maze { }", "bin/Maze.java": "class Maze {}"}, mazeJob())
	same(t, "notes", b.Notes, []string{"src/Maze.java was used, not old/Maze.java"})
}

func TestNonStandardImports(t *testing.T) {
	b, _ := build(t, files{"View.java": "import javafx.scene.Node; class View {}",
		"Maze.java": "import java.util.*; import javax.swing.JFrame;\nimport javax.inject.Inject;\nclass Maze {\n org.json.Value v; int n = v.size.MAX; }",
	}, mazeJob())
	same(t, "OK", b.OK, false)
	same(t, "imports", b.Imports, []Import{{"javax.inject.Inject", "Maze.java", 2}, {"org.json.Value", "Maze.java", 4}})
}

func TestClassPath(t *testing.T) {
	testenv.NeedLong(t)
	_, library := build(t, files{"Out.java": "package prog.io; public class Out {}", "Pair.java": "package extra; public class Pair {}"},
		Job{Roots: []string{"Out", "Pair"}})
	student, job := files{"Maze.java": "import prog.io.*;\nclass Maze { Out o; }"}, mazeJob()
	b, _ := build(t, student, job)
	same(t, "missing", b.Missing, []string{"prog.io"})
	contains(t, b.Message, "--classpath")

	b, _ = build(t, files{"Maze.java": "import prog.io.*;\nclass Maze { int n = m; Ghost g; }"}, job)
	same(t, "missing, for an error of the student's own", b.Missing, nil)

	job.ClassPath, job.Allowed = []string{library}, []string{"prog.io", "prog.util"}
	student["Ghost.java"] = "import prog.util.*; class Ghost {\n extra.Pair p; }"
	b, _ = build(t, student, job)
	same(t, "message", b.Message, "")
	same(t, "classes", b.Classes, []string{"Ghost", "Maze"})
	same(t, "imports", b.Imports, []Import{{"extra.Pair", "Ghost.java", 2}})

	job.Dir, job.Out = files{"Maze.java": "class Maze {}", "bad.jar": "no zip"}.write(t), t.TempDir()
	for _, entry := range []string{"bad.jar", "absent.jar"} {
		job.ClassPath = []string{filepath.Join(job.Dir, entry)}
		if _, err := shared.compiler.Compile(t.Context(), job); err == nil || !strings.Contains(err.Error(), entry) {
			t.Errorf("%s gave %v", entry, err)
		}
	}
}

func TestNothingToCompile(t *testing.T) {
	needJDK(t)
	other := files{"Maze.java": "class Maze {}"}.write(t)
	dir := files{"Maze.class": "stale", "notes.txt": ""}.write(t)
	_ = os.Symlink(filepath.Join(other, "Maze.java"), filepath.Join(dir, "Maze.java")) // where the system has links
	if _, err := shared.compiler.Compile(t.Context(), Job{Dir: dir, Roots: []string{"Maze"}}); !errors.Is(err, ErrNoSources) {
		t.Errorf("got %v", err)
	}
	if _, err := shared.compiler.Compile(t.Context(), Job{Dir: filepath.Join(dir, "no")}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	b, _ := build(t, files{"Maze.java": strings.Repeat(" ", maxFileBytes+1)}, mazeJob())
	contains(t, b.Message, "Maze.java is larger than 16 MiB")
}

func TestImplementers(t *testing.T) {
	job := Job{Implements: "mp.game.Player", Support: os.DirFS(files{
		"Player.java": "package mp.game; public interface Player { javafx.scene.Node view(); }",
		"Dir.java":    "package mp.game; public enum Dir { UP }",
		"Node.java":   "package javafx.scene; public class Node {}"}.write(t))}
	b, classes := build(t, files{
		"src/Player.java": "package mp.game; public interface Player { void stale(); }",
		"src/Base.java":   "package mp.game; import javafx.scene.Node; abstract class Base implements Player { public Node view() { return null; } }",
		"src/Bot.java":    "package mp.game; public class Bot extends Base { Player helper = new Base() {}; }",
		"src/Tune.java":   "package mp.game; import music.Player; class Tune implements Player {}",
		"src/Table.java":  "package mp.game; class Table<T extends Player> { oops",
		"old/Try.java":    "package mp.game; class Try implements Player { oops",
		"src/bot.png":     "near", "res/img/far.png": "far"}, job)
	same(t, "from sources", b, &Build{OK: true, Notes: []string{"old/Try.java was left out: its folder seems to hold spare copies"},
		Implementers: []string{"mp.game.Bot"},
		Supplied:     []string{"javafx.scene.Node", "mp.game.Player"},
		Classes:      []string{"mp.game.Base", "mp.game.Bot", "mp.game.Bot$1"},
		Files:        map[string]string{"mp.game.Base": "src/Base.java", "mp.game.Bot": "src/Bot.java"}})

	handedIn := files{"Bad.class": "no", "bot.png": "near", "img/far.png": "far"}
	compiled, err := readAll(os.DirFS(classes), ".class")
	must(t, err)
	for _, f := range compiled {
		handedIn[filepath.Base(f.path)] = f.text
	}
	fromClasses, taken := build(t, handedIn, job)
	same(t, "classes", fromClasses.Classes, b.Classes)
	same(t, "implementers", fromClasses.Implementers, b.Implementers)
	for _, name := range []string{classes + "/mp/game/bot.png", classes + "/img/far.png", taken + "/mp/game/bot.png",
		taken + "/img/far.png", taken + "/mp/game/Bot.class", taken + "/mp/game/Dir.class"} {
		_, err := os.Stat(name)
		must(t, err)
	}

	handedIn["Bot.class"] = handedIn["Bot.class"][:7] + "\xf0" + handedIn["Bot.class"][8:]
	b, _ = build(t, handedIn, job)
	contains(t, b.Message, "Bot.class was compiled for Java 196")
}
