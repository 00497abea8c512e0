package java

import (
	"archive/zip"
	"os"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
	"github.com/trenta/trenta/testdata/testenv"
)

func withJars(jars string) string {
	return "imports = \"refuse\"\n[java]\njars = [" + jars + "]\n[rubrics]\nclass = [\"A.f\"]"
}

func TestTheAssignmentsJarsAreUsedAndAllowed(t *testing.T) {
	testenv.NeedLong(t)
	job := jdk.Job{Dir: files{"Die.java": "package edu.dice; public class Die { public static int sides() { return 6; } }"}.write(t),
		Roots: []string{"Die"}, Out: t.TempDir()}
	_, err := sharedLauncher(t).compiler.Compile(t.Context(), job)
	must(t, err)
	var jar strings.Builder
	w := zip.NewWriter(&jar)
	must(t, w.AddFS(os.DirFS(job.Out)))
	must(t, w.Close())

	a := loadAssignment(t, files{"assignment.toml": withJars(`'.\lib'`), "lib/dice 1.JAR": jar.String(), "lib/._dice 1.JAR": "", "lib/notes.txt": ""})
	made, err := NewLauncher(t.Context(), target.NewHost(a, options.Options{Hide: a.Dirs()}))
	must(t, err)
	l := made.(*launcher)
	s := launch(t, l, files{"A.java": "import edu.dice.*; class A { static int f() { return Die.sides(); } }"}, "A")
	expectReplies(t, s, [][2]string{{"A.f()", "int:6"}})
	l.Close()
	if _, err := os.Stat(l.jarFolder); !os.IsNotExist(err) || len(s.Warnings) > 0 {
		t.Errorf("the copies give %v, and the warnings are %q", err, s.Warnings)
	}
}

func TestAJarThatCannotBeUsed(t *testing.T) {
	for jars, want := range map[string]string{
		`"lib/none.jar"`: "there is no jar at lib/none.jar",
		`"../out.jar"`:   "put it in the assignment's folder",
		`"lib/*"`:        "lib/page.jar cannot be read as a jar",
	} {
		_, err := loadAssignment(t, files{"assignment.toml": withJars(jars), "lib/page.jar": "<html>"}).Jars()
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "assignment.toml:3") {
			t.Errorf("%s: %v", jars, err)
		}
	}
}
