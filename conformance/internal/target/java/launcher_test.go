package java

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestResourcesAndDataFiles(t *testing.T) {
	testenv.NeedLong(t)
	s := launch(t, sharedLauncher(t), files{
		"p/src/main/java/q/A.java": `package q; import java.io.*; import java.util.*; class A {
			static String read(InputStream in) { return new Scanner(in).next(); }
			static String own(String name) { return read(A.class.getResourceAsStream(name)); }
			static String system() { return read(ClassLoader.getSystemResourceAsStream("run.txt")); }
			static String context() { return read(Thread.currentThread().getContextClassLoader().getResourceAsStream("run.txt")); }
			static String open(String name) throws IOException { return read(new FileInputStream(name)); }
			static String append() throws IOException { try (Writer w = new FileWriter("levels/1.txt", true)) { w.write("+"); } return open("levels/1.txt"); }
			static void exit() { System.exit(0); } }`,
		"p/src/main/resources/run.txt": "9", "a/src/main/resources/run.txt": "other", "p/src/main/java/q/near.txt": "near",
		"p/levels/1.txt": "level", "top.txt": "top", "q": "a file with a package's name"}, "A")
	expect(t, s, "9, near, 9, 9, level, 9, top, level+, exit: it called System.exit", `A.own("/run.txt")`, `A.own("near.txt")`, "A.system()",
		"A.context()", `A.open("levels/1.txt")`, `A.open("src/main/resources/run.txt")`, `A.open("top.txt")`, "A.append()", "A.exit()")
	expect(t, s, "level", `A.open("levels/1.txt")`)
}

func firstReply(t *testing.T, s *target.Submission) (fuzz.Reply, error) {
	t.Helper()
	if why := s.Unrunnable(); why != "" {
		t.Fatal(why)
	}
	transcripts, err := s.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{{Name: "show"}}}})
	if err != nil {
		return fuzz.Reply{}, err
	}
	return transcripts[0].Replies[0], nil
}

func TestAProgramStartsFromTheMainThatReadsInput(t *testing.T) {
	s := launch(t, sharedLauncher(t), files{"word.txt": "hello",
		"A.java": "class A { /* void main(String[] a) { System.in } */ }", "B.java": "class B { public static void main(String[] a) {} }",
		"src/game (1).java": `package p; import java.util.*; class Game { public static void main(String[] a) throws Exception {
			new Scanner(System.in).nextLine(); System.out.println("ok\t" + new Scanner(new java.io.File("word.txt")).next()); } }`})
	if reply, err := firstReply(t, s); err != nil || reply.Text != "hello" {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestTheNewestJDK(t *testing.T) {
	testenv.NeedLong(t)
	homes, _ := filepath.Glob("/usr/lib/jvm/*25*")
	for _, home := range append([]string{os.Getenv("JAVA_HOME_25_X64"), os.Getenv("JAVA_HOME")}, homes...) {
		t.Setenv("JAVA_HOME", home)
		if j, err := jdk.Find(); err != nil || j.Major < 25 {
			continue
		}
		l := newTestLauncher(t, options.Options{})
		defer l.Close()
		s := launch(t, l, files{"CompactMain.java": `import module java.base; record Reply(String text) {} String word = "hello";
			void main() { IO.readln(); IO.println(List.of(new Reply("ok\t" + word)).getFirst().text()); }`})
		if reply, err := firstReply(t, s); err != nil || reply.Text != "hello" {
			t.Errorf("got %+v, %v", reply, err)
		}
		s = launch(t, l, files{"A.java": "class A { static int n = 4; static int f() { return ++n; } }"}, "A")
		expect(t, s, "5, 5, 5", "A.f()", "A.f()", "fresh A.f()")
		checkSeeding(t, launch(t, l, files{"A.java": strings.Replace(diceSource, "Math.random()", "java.util.random.RandomGenerator.getDefault().nextLong()", 1)}, "A"))
		return
	}
	t.Skip("there is no JDK 25")
}

// withSettings returns the shared launcher with other keys under [java].
func withSettings(t *testing.T, change func(*manifest.Java)) *launcher {
	l := *sharedLauncher(t)
	a, m := *l.Assignment, *l.Assignment.Manifest
	change(&m.Java)
	a.Manifest, l.Assignment = &m, &a
	return &l
}

func TestAMethodThatDoesNotCompile(t *testing.T) {
	f := files{"A.java": "class A {\n static int good() { return 1; }\n static int bad() {\n return \"x\"; }\n" +
		" static int caller() { try { return bad(); } catch (Exception e) { return 0; } } }"}
	if s := launch(t, sharedLauncher(t), f, "A"); s.NotBuilt == "" {
		t.Error("it was built by default")
	}
	s := launch(t, withSettings(t, func(j *manifest.Java) { j.CompileErrors = "method" }), f, "A")
	const fault = "missing: Unresolved compilation problem: A.java:4: incompatible types: String cannot be converted to int"
	expect(t, s, "1, "+fault+", "+fault, "A.good()", "A.bad()", "A.caller()")
}

func TestANameThatIsOneSlipAway(t *testing.T) {
	s := classA(t, `static int oldX, colums; static class Behaviour {} static void getBatleField() {} static void reaload() {}
		static void getNewY() {} static void setRows() {} static void wirte() {} static void getNewy(int n) {}`)
	for code, found := range map[string]string{
		"A.oldx": "oldX", "A.columns": "colums", "new Behavior()": "A$Behaviour", "A.getBattleField()": "getBatleField()",
		"A.reload()": "reaload()", "A.write()": "wirte()", "A.getNewX()": "", "A.getRows()": "", "A.oldy": "",
	} {
		got := results(t, s, code)[0]
		if _, named, _ := strings.Cut(got, "; found "); named != found || !strings.HasPrefix(got, "missing: ") {
			t.Errorf("%s: %s", code, got)
		}
	}
}

func TestImportsOfOneLibraryGiveOneWarning(t *testing.T) {
	imports := slices.Repeat([]jdk.Import{{Name: "javafx.scene.Node", File: "A.java", Line: 1}}, 30)
	imports = append(imports, jdk.Import{Name: "org.json.Value", File: "B.java", Line: 2}, jdk.Import{Name: "javafx.stage.*"})
	want := []string{"A.java:1 imports javafx.scene.Node, which is not in the standard library (the first of 31 imports from javafx)",
		"B.java:2 imports org.json.Value, which is not in the standard library"}
	if got := importWarnings(imports); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
