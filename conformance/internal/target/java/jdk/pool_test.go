package jdk

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/testdata/testenv"
)

func TestSubmissionsDoNotSeeEachOther(t *testing.T) {
	for i := range 6 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			f := files{"Maze.java": "class Maze { p.Util u; }", "Util.java": "package p; public class Util {}"}
			b, _ := build(t, f, mazeJob())
			same(t, "with its helper", b.OK, true)
			delete(f, "Util.java")
			b, _ = build(t, f, mazeJob())
			same(t, "without", b.OK, false)
		})
	}
}

// endless has the compiler compare two types that double in size with each field.
func endless() string {
	deep := "n" + strings.Repeat(".n", 60)
	return "class Maze<A, B> { Maze<Maze<A, B>, Maze<A, B>> n; void f() { " + deep + " = " + deep + "; } }"
}

func TestThePoolOutlivesWhatBreaksACompiler(t *testing.T) {
	testenv.NeedLong(t)
	doubling := `class Maze { static final String s0 = "0123456789";`
	for i := range 28 {
		doubling += fmt.Sprintf("static final String s%d = s%d + s%[2]d;", i+1, i)
	}
	for want, c := range map[string]struct {
		text string
		cpu  time.Duration
	}{
		"overflowed its stack": {"class Maze { int n = " + strings.Repeat("(", 300_000) + "; }", time.Minute},
		"ran out of memory":    {doubling + "}", time.Minute},
		"did not finish":       {endless(), 1500 * time.Millisecond},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			compiler := needJDK(t).newCompiler(t.Context(), Options{}, limits{c.cpu, 128})
			defer compiler.Close()
			b, _ := buildOn(t, compiler, files{"Maze.java": c.text}, mazeJob())
			same(t, "OK", b.OK, false)
			contains(t, b.Message, want)
			b, _ = buildOn(t, compiler, files{"Maze.java": "class Maze {}"}, mazeJob())
			same(t, "the next one", b.Classes, []string{"Maze"})
		})
	}
}

func TestAKilledServerCostsNothing(t *testing.T) {
	testenv.NeedLong(t)
	c, f := needJDK(t).NewCompiler(t.Context(), Options{}), files{"Maze.java": "class Maze {}"}
	defer c.Close()
	buildOn(t, c, f, mazeJob())
	c.idle[0].close()
	c.Warm()
	b, _ := buildOn(t, c, f, mazeJob())
	same(t, "classes", b.Classes, []string{"Maze"})
}

func TestCancellingIsAnErrorAndNotAMark(t *testing.T) {
	testenv.NeedLong(t)
	c := needJDK(t).NewCompiler(t.Context(), Options{})
	job := Job{Dir: files{"Maze.java": endless()}.write(t), Roots: []string{"Maze"}, Out: t.TempDir()}
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := c.Compile(ctx, job); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("past the deadline: %v", err)
	}
	time.AfterFunc(200*time.Millisecond, c.Close)
	if _, err := c.Compile(t.Context(), job); !errors.Is(err, context.Canceled) {
		t.Errorf("closed: %v", err)
	}
	c.Close()
}

func TestTheSampleCompiles(t *testing.T) {
	testenv.NeedLong(t)
	needJDK(t)
	q, err := sampleRequest(nil)
	must(t, err)
	r, err := shared.compiler.ask(t.Context(), q)
	must(t, err)
	if !r.ok {
		t.Error(r.message)
	}
}
