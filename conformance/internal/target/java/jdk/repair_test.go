package jdk

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUnusedImportOfWhatIsNotThereIsAWarning(t *testing.T) {
	var many strings.Builder
	for i := range 31 { // more than the compiler tells of at once
		many.WriteString("import javafx.scene.C" + strings.Repeat("x", i) + ";\n")
	}
	b, _ := build(t, files{"Ghost.java": many.String() + "class Ghost {}",
		"Maze.java": "/* è */\timport java.util.Lizt; import java.util.List; import static org.none.A.b; import sun.nio.ch.Net;\nclass Maze { List<Ghost> l; }"}, mazeJob())
	same(t, "message", b.Message, "")
	same(t, "number of imports", len(b.Imports), 33)
	same(t, "notes", b.Notes, []string{"Maze.java:1 imports java.util.Lizt, which does not exist; remove the line"})

	b, _ = build(t, files{"Maze.java": "import javafx.scene.Node;\nclass Maze { int n = \"x\"; }"}, mazeJob())
	if !strings.HasPrefix(b.Message, "Maze.java:2: error: incompatible types") || b.Remedy != "" {
		t.Errorf("the student's own error is not the first: %s %s", b.Message, b.Remedy)
	}
}

func TestTheCauseOfACompileErrorIsNamed(t *testing.T) {
	var jar strings.Builder
	w := zip.NewWriter(&jar)
	_, err := w.Create("com/lib/Json.class")
	must(t, err)
	must(t, w.Close())
	causes := map[string][2]string{
		"import com.lib.Json;\nclass Maze { Json j; }":                {"Maze.java:1 needs the library lib/json.jar", "--classpath"},
		"class Maze { com.lib.Json j; }":                              {"Maze.java:1 needs the library lib/json.jar", "--classpath"},
		"import javafx.scene.*;\nclass Maze { void f() { Node n; } }": {"Maze.java:1 needs JavaFX", "--classpath"},
		"class Maze { String s = \"\x95\x5c\"; }":                     {"Maze.java is not in UTF-8", "--encoding"},
		"// perch\xe9\nclass Maze { int n = m; }":                     {"Maze.java:2: error", ""},
	}
	if needJDK(t).Major < 21 {
		causes["class Maze { Object f(java.util.List<String> l) { return l.getFirst(); } }"] = [2]string{"Maze.java:1 uses List.getFirst, which came with Java 21", "JAVA_HOME"}
	}
	for text, want := range causes {
		b, _ := build(t, files{"Maze.java": text, "lib/json.jar": jar.String()}, mazeJob())
		if !strings.HasPrefix(b.Message, want[0]) || !strings.Contains(b.Remedy, want[1]) || (b.Remedy == "") != (want[1] == "") {
			t.Errorf("%q gave %s\nand the remedy %q", text, b.Message, b.Remedy)
		}
	}
}

func TestTheCoursesEncoding(t *testing.T) {
	for name, c := range map[string]struct{ bytes, text string }{"Shift_JIS": {"\x95\x5c", "表"}, "GBK": {"\xb1\xed", "表"}} {
		job := mazeJob()
		var err error
		job.Encoding, err = ParseEncoding(name)
		must(t, err)
		b, out := build(t, files{"Maze.java": `class Maze { String s = "` + c.bytes + `"; }`, "Ghost.java": "class Ghost { char c = '表'; }"}, job)
		same(t, "message", b.Message, "")
		class, err := os.ReadFile(filepath.Join(out, "Maze.class"))
		must(t, err)
		contains(t, string(class), c.text)
	}
	if _, err := ParseEncoding("klingon"); err == nil {
		t.Error("an unknown encoding was taken")
	}
}

func TestOnlyTheMethodsThatDoNotCompileAreLeftOut(t *testing.T) {
	job := mazeJob()
	job.PerMethod = true
	b, _ := build(t, files{"Ghost.java": "class Ghost { Ghost(int n) {} }", "Maze.java": `class Maze extends Ghost { final int n;
		Maze() { super(1); n = "x"; }
		int syntax() { return 1 }
		int noReturn() { }
		void head(Nothing n) {}
		void caller() { head(null); }
		int good() { return syntax() + noReturn(); } class Inner { void f() { throw new Exception("\\"); } } }`}, job)
	same(t, "message", b.Message, "")
	var left []string
	for _, note := range b.Notes {
		method, _, _ := strings.Cut(note, " ")
		_, place, _ := strings.Cut(note, "Maze.java")
		left = append(left, method+place[:2])
	}
	same(t, "methods", left, []string{"Maze.syntax:3", "Maze.Maze:2", "Maze.head:5", "Maze.caller:6", "Maze.noReturn:4", "Maze.f:7"})

	for _, text := range []string{"class Maze { int n = \"x\"; void f() { g(); } }", "class Maze { void f() { if (true) { } void g() {} }"} {
		b, _ = build(t, files{"Maze.java": text}, job)
		if b.OK || strings.Contains(b.Message, "Unresolved") {
			t.Errorf("%s gave OK %v: %s", text, b.OK, b.Message)
		}
	}
}

func TestTheStarterLosesToTheWork(t *testing.T) {
	const (
		todo     = `class Maze { int a() { throw new UnsupportedOperationException("to do"); } int b() { return b() + 1; } int c() { return c() + 1; } }`
		stubs    = `class Maze { int a() { return 0; } int b() { return -1; } int c() { /* to do */ return 0; } }`
		finished = `class Maze { int a() { return a() + 1; } int b() { return b() + 1; } int c() { return c() + 1; } }`
		oneStub  = `class Maze { int a() { return 0; } int b() { return b() + 1; } int c() { return c() + 1; } }`
	)
	for _, c := range []struct{ used, text, other, otherText string }{
		{"solution/Maze.java", finished, "assignment1/Maze.java", stubs},
		{"starter/Maze.java", finished, "src/Maze.java", todo},
		{"Maze.java", finished, "Maze (1).java", stubs},
		{"src/Maze.java", oneStub, "backup/Maze.java", finished},
	} {
		p := newPlan(nil, []*source{parseSource(c.other, c.otherText), parseSource(c.used, c.text)}, mazeJob())
		same(t, "notes", p.notes(p.roots), []string{c.used + " was used, not " + c.other})
	}
}
