package progress

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A screen keeps what a terminal would show.
type screen struct {
	lock    sync.Mutex
	lines   []string
	current []byte
	column  int
	written int
}

func (s *screen) Write(p []byte) (int, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, c := range p {
		switch {
		case c == '\r':
			s.column = 0
		case c == '\n':
			s.lines, s.current, s.column = append(s.lines, strings.TrimRight(string(s.current), " ")), nil, 0
		case s.column < len(s.current):
			s.current[s.column] = c
			s.column++
		default:
			s.current, s.column = append(s.current, c), s.column+1
		}
	}
	s.written += len(p)
	return len(p), nil
}

// after lets some time pass on the fake clock, and checks what is shown then.
func (s *screen) after(t *testing.T, wait time.Duration, want string) {
	t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	s.lock.Lock()
	defer s.lock.Unlock()
	if got := strings.Join(append(s.lines, strings.TrimRight(string(s.current), " ")), "\n"); got != want {
		t.Errorf("the screen has %q, want %q", got, want)
	}
}

func onScreen(t *testing.T, columns int, test func(t *testing.T, ctx context.Context, d *Display, s *screen)) {
	synctest.Test(t, func(t *testing.T) {
		s := &screen{}
		ctx, d, stop := Show(t.Context(), s, func() int { return columns })
		defer stop()
		time.Sleep(tick / 2) // so that no step falls on a tick
		test(t, ctx, d, s)
	})
}

func TestQuickWorkWritesNothing(t *testing.T) {
	onScreen(t, 80, func(t *testing.T, ctx context.Context, _ *Display, s *screen) {
		for range 3 { // as under --watch, with pauses between the rounds
			task := Start(ctx, "grading", 0)
			time.Sleep(delay - tick)
			task.End()
			s.after(t, time.Minute, "")
		}
		if s.written > 0 {
			t.Errorf("%d bytes were written", s.written)
		}
	})
}

func TestTheLineFollowsTheWork(t *testing.T) {
	onScreen(t, 80, func(t *testing.T, ctx context.Context, _ *Display, s *screen) {
		whole := Start(ctx, "marking", 0)
		s.after(t, 2*time.Second, "marking (2s)")
		part, waiting := Start(ctx, "filling the cache", Awaited), Start(ctx, "building", 0)
		s.after(t, tick, "marking (2s)")
		s.after(t, time.Second, "filling the cache (3s)")
		part.End()
		s.after(t, tick, "building (3s)")
		waiting.End()
		class := Start(ctx, "grading", 30)
		one := Start(ctx, "running cases", 2000)
		class.Add(1)
		s.after(t, time.Second, "grading 1/30 (4s)")
		time.Sleep(9*time.Second - tick)
		class.Set(10)
		s.after(t, 3*time.Second, "grading 10/30 (16s, about 20s left)")
		one.End()
		class.End()
		s.after(t, tick, "marking (16s)")
		whole.End()
		s.after(t, 0, "")
	})
}

func TestOtherOutputWipesTheLine(t *testing.T) {
	onScreen(t, 80, func(t *testing.T, ctx context.Context, d *Display, s *screen) {
		defer Start(ctx, "a long description", 0).End()
		s.after(t, 2*time.Second, "a long description (2s)")
		fmt.Fprint(d.Guard(s), "half")
		s.after(t, 5*time.Second, "half")
		fmt.Fprintln(d.Guard(s), " a line")
		s.after(t, time.Second, "half a line\n")
		s.after(t, time.Second, "half a line\na long description (9s)")
	})
}

func TestAnInterruptWipesTheLineForGood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &screen{}
		ctx, interrupt := context.WithCancel(t.Context())
		ctx, _, stop := Show(ctx, s, func() int { return 80 })
		defer stop()
		defer Start(ctx, "grading", 0).End()
		s.after(t, 2*time.Second+tick/2, "grading (2s)")
		fmt.Fprint(s, "^C")
		interrupt()
		s.after(t, 0, "")
		s.after(t, time.Minute, "")
	})
}

func TestTheLineFitsTheTerminal(t *testing.T) {
	for columns, want := range map[int]string{
		80: "running cases 100/400 (10s, about 30s left)",
		40: "running cases 100/400 (10s)",
		25: "running cases 100/400",
		15: "runn 100/400",
		8:  "",
		0:  "",
	} {
		onScreen(t, columns, func(t *testing.T, ctx context.Context, _ *Display, s *screen) {
			task := Start(ctx, "running cases", 400)
			defer task.End()
			time.Sleep(10*time.Second - tick)
			task.Set(100)
			s.after(t, tick, want)
		})
	}
}
