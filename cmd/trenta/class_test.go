package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/testdata/testenv"
)

// A handIn is a submission's files, by their paths.
type handIn map[string]string

func checked[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func requireJavac(t testing.TB) { testenv.Need(t, "javac") }

func sampleFiles(t testing.TB, sample string) handIn {
	files, root := handIn{}, os.DirFS("../../testdata/submissions/"+sample)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(checked(fs.ReadFile(root, name))(t))
		}
		return err
	})
	return checked(files, err)(t)
}

// with returns the files and some more, given as paths and texts.
func (h handIn) with(more ...string) handIn {
	h = maps.Clone(h)
	for pair := range slices.Chunk(more, 2) {
		h[pair[0]] = pair[1]
	}
	return h
}

func (h handIn) each(change func(name, text string) (string, string)) handIn {
	changed := handIn{}
	for name, text := range h {
		name, text = change(name, text)
		changed[name] = text
	}
	return changed
}

func (h handIn) under(folder string) handIn {
	return h.each(func(name, text string) (string, string) { return folder + name, text })
}

func (h handIn) replace(t testing.TB, file, old, new string) handIn {
	if !strings.Contains(h[file], old) {
		t.Fatalf("%s lacks %q", file, old)
	}
	return h.with(file, strings.Replace(h[file], old, new, 1))
}

func (h handIn) zip(t testing.TB) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(h)) {
		checked(checked(w.Create(name))(t).Write([]byte(h[name])))(t)
	}
	return checked(&b, w.Close())(t).String()
}

func (h handIn) write(t testing.TB, dir string) string {
	for name, text := range h {
		path := filepath.Join(dir, name)
		checked(0, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))(t)
	}
	return dir
}

func asUTF16(text string) string {
	out := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

// correctForms returns a correct submission in each of the forms that students hand in.
func correctForms(t testing.TB) map[string]handIn {
	const field, step = "BattleField.java", "public void move() {"
	h := sampleFiles(t, "invaders/correct")
	prefixed := func(prefix string) handIn {
		return h.each(func(name, text string) (string, string) { return name, prefix + text })
	}
	renamed := h.with("BattleField-1.java", h[field])
	delete(renamed, field)
	littered := h.under("src/").with("__MACOSX/src/._Gun.java", "\x00\x05\x16\x07", ".git/config", "", "out/Gun.class", "stale", "lib/tool.jar", handIn{"A.class": "x"}.zip(t),
		"src/GunTest.java", "import org.junit.Test; class GunTest { @Test void t() {} }", "src/Window.java", "import javafx.stage.Stage; class Window { Stage s; }")
	maps.Copy(littered, h.replace(t, field, step, step+" rows = 0;").under("backup/"))
	return map[string]handIn{
		"ide-project": prefixed("package it.course.exam; import java.util.*; ").under("Project/src/main/java/elsewhere/"),
		"littered":    littered,
		"encodings": prefixed("\ufeff// “perché” così\r\n").with("Gun.java", "// perch\xe9 \x93cos\xec\x94\n"+h["Gun.java"], "Shot.java", asUTF16("// città\r\n"+h["Shot.java"])).
			under("Niccolò è qui/"),
		"nested-zip": {"work.zip": handIn{"inner.zip": h.under(`project\src\`).zip(t)}.zip(t)},
		"renamed":    renamed,
		"package-private": h.each(func(name, text string) (string, string) {
			return name, strings.NewReplacer("public class", "class", "public abstract class", "abstract class", "public final class", "final class",
				"protected ", "").Replace(text)
		}),
		"chatty": h.replace(t, field, step, step+` System.out.println("ok\t" + this); System.err.print("error");
			try { System.in.read(); new java.io.FileOutputStream(java.io.FileDescriptor.out).write("ok".getBytes()); } catch (IOException e) { rows = 0; }
			try { new java.io.FileInputStream(java.io.FileDescriptor.in).read(); } catch (IOException e) { }`),
		"lazy-logger": h.replace(t, field, step, `static java.util.logging.Logger log; `+step+` if (log == null) {
			log = java.util.logging.Logger.getLogger("field"); log.setUseParentHandlers(false);
			try { log.addHandler(new java.util.logging.FileHandler("game.log")); } catch (IOException e) { rows = 0; } }`),
		// A new alien takes the direction that the army last had.
		"static-direction": h.replace(t, "OneStepAlien.java", "return direction == SINISTRA ? x > 0", "return army == SINISTRA ? x > 0").
			replace(t, "OneStepAlien.java", "return direction == SINISTRA ? x - 1", "return army == SINISTRA ? x - 1").
			replace(t, "OneStepAlien.java", "void headRight", "static int army = SINISTRA; public void invertDirection() { army = SINISTRA + DESTRA - army; } void headRight").
			replace(t, field, "((OneStepAlien) element).invertDirection();", "").
			replace(t, field, "armyHeadsRight = !armyHeadsRight;", "OneStepAlien.army = Alien.SINISTRA + Alien.DESTRA - OneStepAlien.army;").
			replace(t, field, "armyHeadsRight = false;", "OneStepAlien.army = Alien.SINISTRA;"),
		// Each would spoil a later case if it were not put back. The longest case has 2,000 steps, and the games alone over 3,000.
		"static-state": h.replace(t, field, step, `static int moves; static final java.util.List<int[]> LOG = new java.util.ArrayList<>(); static final int[] SEEN = {0};
			`+step+` LOG.add(SEEN); if (++moves > 2500 || LOG.size() > 2500 || ++SEEN[0] > 2500) { return; }`),
	}
}

// plantedBugs returns a game's correct sample with each bug, by the bug's name.
func plantedBugs(t testing.TB, game string) map[string]handIn {
	var file struct {
		Bug []struct {
			Name  string
			Edits []struct{ File, Old, New string }
		}
	}
	checked(0, toml.Unmarshal(checked(os.ReadFile("../../testdata/bugs/"+game+".toml"))(t), &file))(t)
	bugs, correct := map[string]handIn{}, sampleFiles(t, game+"/correct")
	for _, b := range file.Bug {
		bugs[b.Name] = correct
		for _, e := range b.Edits {
			bugs[b.Name] = bugs[b.Name].replace(t, e.File, e.Old, e.New)
		}
	}
	return bugs
}

// distinct returns a submission with a class and a comment of its own.
func distinct(h handIn, i int) handIn {
	return h.each(func(name, text string) (string, string) {
		if path.Base(name) == "Empty.java" {
			text += fmt.Sprintf("\nclass Note%d { int n() { return %d; } } // %d\n", i, i, i)
		}
		return name, text
	})
}

// A marking is what must not depend on how a submission was graded.
type marking struct {
	Status  string
	Mark    *int
	Methods []struct {
		Name   string
		Mark   int
		Checks []struct{ Name, Status string }
	}
}

func runTrenta(t testing.TB, args ...string) []byte {
	t.Helper()
	out, err := exec.Command("trenta", args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() != exitNo {
		t.Fatalf("trenta %v: %v\n%s", args, err, exit.Stderr)
	}
	return out
}

func markings(t testing.TB, out string) map[string]marking {
	all := map[string]marking{}
	for _, path := range checked(filepath.Glob(filepath.Join(out, "results", "*.json")))(t) {
		var r struct {
			Submission string
			marking
		}
		checked(0, json.Unmarshal(checked(os.ReadFile(path))(t), &r))(t)
		all[r.Submission] = r.marking
	}
	return all
}

// checkClass marks a class alone, with 8 jobs, and killed halfway and resumed with 1. All must agree,
// also if busy processes run beside the batch.
func checkClass(t testing.TB, submissions map[string]handIn, loaded bool) {
	class, alone := t.TempDir(), map[string]marking{}
	for _, name := range slices.Sorted(maps.Keys(submissions)) {
		dir, correct := submissions[name].write(t, filepath.Join(class, name)), strings.HasPrefix(name, "correct")
		var m marking
		checked(0, json.Unmarshal(runTrenta(t, "grade", "invaders", dir, "--seed", "7", "--format", "json"), &m))(t)
		alone[name] = m
		if correct != (m.Mark != nil && *m.Mark == 30) {
			t.Fatalf("%s is %s, with the methods %v", name, m.Status, m.Methods)
		}
	}
	compare := func(how, out string) {
		if diff := cmp.Diff(alone, markings(t, out)); diff != "" {
			t.Errorf("%s (-alone +batch):\n%s", how, diff)
		}
	}

	out := t.TempDir()
	args := []string{"batch", "invaders", class, "--seed", "7", "--out", out, "--jobs", "1"}
	killed := exec.Command("trenta", args...)
	checked(0, killed.Start())(t)
	for deadline := time.Now().Add(time.Hour); len(checked(filepath.Glob(filepath.Join(out, "results", "*.json")))(t)) < len(alone)/2 && time.Now().Before(deadline); {
		time.Sleep(20 * time.Millisecond)
	}
	checked(0, killed.Process.Kill())(t)
	if killed.Wait() == nil || len(markings(t, out)) == len(alone) {
		t.Error("the batch ended before it could be killed")
	}
	runTrenta(t, args...)
	compare("killed and resumed", out)

	for i := 0; loaded && i < 6; i++ {
		busy := exec.Command("trenta", "gen", "invaders", "--count", "2000000000")
		checked(0, busy.Start())(t)
		defer func() { _, _ = busy.Process.Kill(), busy.Wait() }()
	}
	out = t.TempDir()
	runTrenta(t, "batch", "invaders", class, "--seed", "7", "--out", out, "--jobs", "8")
	compare("8 jobs", out)
}

func TestAClassGetsTheMarksOfGradingEachAlone(t *testing.T) {
	testenv.NeedLong(t)
	requireJavac(t)
	t.Parallel()
	submissions := map[string]handIn{"broken": sampleFiles(t, "invaders/correct").replace(t, "Gun.java", "class", "clas")}
	for name, h := range correctForms(t) {
		submissions["correct-"+name] = h
	}
	submissions["backup-exits"] = sampleFiles(t, "invaders/correct").replace(t, "BattleField.java", "save(copy, false);",
		"try { save(copy, false); } catch (IOException e) { System.exit(1); }")
	submissions["reload-exits"] = plantedBugs(t, "invaders")["reload-exits"]
	checkClass(t, submissions, false)
}

// BenchmarkClassOf300 is the same check at full size: every form, every planted bug, and a loaded machine.
func BenchmarkClassOf300(b *testing.B) {
	requireJavac(b)
	submissions, forms := plantedBugs(b, "invaders"), correctForms(b)
	submissions["broken"], submissions["skeleton"] = forms["chatty"].replace(b, "Gun.java", "class", "clas"), sampleFiles(b, "invaders/skeleton")
	names := slices.Sorted(maps.Keys(forms))
	for i := 0; len(submissions) < 300; i++ {
		submissions[fmt.Sprint("correct-", names[i%len(names)], i)] = distinct(forms[names[i%len(names)]], i)
	}
	for b.Loop() {
		checkClass(b, submissions, true)
	}
}
