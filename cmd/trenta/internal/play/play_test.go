package play

import (
	"context"
	"errors"
	"math/rand"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
)

// A terminal is a simulated screen that knows whether it was given back.
type terminal struct {
	tcell.SimulationScreen
	restored bool
}

func (t *terminal) Fini() {
	t.restored = true
	t.SimulationScreen.Fini()
}

func newTerminal(t *testing.T, width, height int) *terminal {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	screen.SetSize(width, height)
	return &terminal{SimulationScreen: screen}
}

// setupOf starts on the game's opening if config is empty.
func setupOf(t *testing.T, name, config string) Setup {
	g := games.Named(name)
	return Setup{Game: g, Format: g.Spec().Format, Seed: 1, Colour: true, Generate: func(r engine.Rand) *engine.Config {
		if config == "" {
			return Opening(g, r)
		}
		c, err := g.Spec().Format.Parse(config)
		if err != nil {
			t.Fatal(err)
		}
		return c
	}}
}

// press sends keys, with "." for a tick of the clock, and returns the screen.
func press(t *testing.T, s *session, keys string) string {
	t.Helper()
	special := map[rune]tcell.Key{'←': tcell.KeyLeft, '→': tcell.KeyRight, '↑': tcell.KeyUp, '↓': tcell.KeyDown, '\n': tcell.KeyEnter}
	for _, char := range keys {
		var err error
		if key, ok := special[char]; ok {
			err = s.handle(tcell.NewEventKey(key, 0, 0))
		} else if char == '.' {
			err = s.tick()
		} else {
			err = s.handle(tcell.NewEventKey(tcell.KeyRune, char, 0))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	s.draw()
	cells, width, _ := s.screen.(*terminal).GetContents()
	var text strings.Builder
	for i, cell := range cells {
		text.WriteString(string(cell.Runes))
		if i%width == width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func TestKeys(t *testing.T) {
	const (
		field    = "2|5|1A4 $2 1G2 $"
		corridor = "3|7|0|1,5|1,1,GO|7W$1W5 1W$7W$"
		lastDot  = "3|5|0|0|0|3|1,1,R|0,0;0,0;0,0;0,0|1H4W$1W2 1d1W$5W$"
	)
	for _, test := range []struct {
		name, game, config, keys string
		want                     []string
	}{
		{"runs by itself", "invaders", field, "..", []string{"step 2", "│    A     │", "gun-moves"}},
		{"pauses", "invaders", field, ". ..", []string{"step 1  paused", "army-turns: If an alien"}},
		{"goes back with its directions", "invaders", field, "→→→→←→", []string{"step 4", "│    G     │"}},
		{"stops going back at the start", "invaders", field, "→←←", []string{"step 0", "│A         │"}},
		{"restarts", "pacman", "1|3|0|0|3|1X2d$", "..r", []string{"step 0", "score   0"}},
		{"names an open point", "invaders", "1|2|2 $", "n", []string{"open point even-centre"}},
		{"waits for START", "chase", "", "←..", []string{"step 0", "Press START", "● green"}},
		{"starts", "chase", "", "\n..", []string{"step 1", "food    7"}},
		{"wins", "chase", "20|9|play|4|5,5|9,5|", "→....", []string{"step 2", "Ati castigat! :) Scor: 5", "● blue"}},
		{"loses", "chase", "20|9|play|0|5,5|19,5|5,8", "S.", []string{"Ati pierdut! :( Scor: 0", "● red"}},
		{"waits for a key", "hunt", lastDot, "...", []string{"step 0", "press an arrow"}},
		{"eats the last dot", "hunt", lastDot, "d....", []string{"step 2", "You win!", "score   10"}},
		{"plays again", "hunt", lastDot, "d..\n", []string{"score   0", "lives   3"}},
		{"shows plans", "hunt", "", "t", []string{"Blinky  → 15,22", "b b b"}},
		{"moves once a key", "treasure", corridor, "→...", []string{"██    1   T ██", "frame   3"}},
		{"collides", "treasure", corridor, "↑.", []string{"COLLISION"}},
		{"finds the treasure", "treasure", corridor, "→.→.", []string{"You found the treasure!"}},
		{"generates a new board", "treasure", corridor, "→.→.\n", []string{"frame   0"}},
	} {
		t.Run(test.game+" "+test.name, func(t *testing.T) {
			screen := press(t, newSession(newTerminal(t, 120, 40), setupOf(t, test.game, test.config)), test.keys)
			for _, want := range test.want {
				if !strings.Contains(screen, want) {
					t.Errorf("no %q on the screen:\n%s", want, screen)
				}
			}
		})
	}
}

func TestOpponentsRace(t *testing.T) {
	setup := setupOf(t, "treasure", "")
	setup.Opponents = []string{"mapper"}
	setup.Generate = func(r engine.Rand) *engine.Config { return setup.Game.(engine.Arena).Field(r, 9, 9, 24, 2) }
	screen := press(t, newSession(newTerminal(t, 80, 24), setup), " "+strings.Repeat(".", 300))
	if !strings.Contains(screen, "Player 2 found the treasure.") {
		t.Errorf("the mapper does not win:\n%s", screen)
	}
}

func TestViewFollowsThePlayer(t *testing.T) {
	s := newSession(newTerminal(t, 50, 12), setupOf(t, "chase", "300|300|play|0|5,5|299,0|"))
	for _, keys := range []string{"z", "→" + strings.Repeat(".", 200), "↓" + strings.Repeat(".", 200)} {
		screen := press(t, s, keys)
		if board := strings.ReplaceAll(strings.ReplaceAll(screen, "C player", ""), "Chase", ""); !strings.Contains(board, "C") || !strings.Contains(board, "┆") {
			t.Errorf("the player is not in a scrolling view:\n%s", screen)
		}
	}
}

func TestEveryGameTakesAnyKeysAtAnySize(t *testing.T) {
	r, keys := rand.New(rand.NewSource(1)), []rune("←→↑↓\n nbrtzx+-......")
	for _, g := range games.All() {
		screen := newTerminal(t, 80, 24)
		s := newSession(screen, setupOf(t, g.Spec().Name, ""))
		for range 200 {
			screen.SetSize(1+r.Intn(130), 1+r.Intn(45))
			press(t, s, string(keys[r.Intn(len(keys))]))
			if err := s.Format.Legal(s.state.Config()); err != nil {
				t.Fatalf("%s: %v", g.Spec().Name, err)
			}
		}
	}
}

func TestExamplesAreLegal(t *testing.T) {
	files, _ := examples.ReadDir("examples")
	for _, file := range files {
		text, _ := examples.ReadFile("examples/" + file.Name())
		if _, err := games.Named(strings.TrimSuffix(file.Name(), ".txt")).Spec().Format.Parse(strings.TrimSpace(string(text))); err != nil {
			t.Errorf("%s: %v", file.Name(), err)
		}
	}
}

func TestRunRestoresTheTerminal(t *testing.T) {
	for _, key := range []tcell.Key{tcell.KeyEscape, tcell.KeyCtrlC} {
		screen := newTerminal(t, 80, 24)
		screen.InjectKey(key, 0, 0)
		if err := Run(t.Context(), screen, setupOf(t, "pacman", "")); err != nil || !screen.restored {
			t.Errorf("after key %d: %v, restored %v", key, err, screen.restored)
		}
	}

	screen := newTerminal(t, 80, 24)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Run(ctx, screen, setupOf(t, "pacman", "")); !errors.Is(err, context.Canceled) || !screen.restored {
		t.Errorf("after a signal: %v, restored %v", err, screen.restored)
	}

	screen = newTerminal(t, 80, 24)
	defer func() {
		if recover() == nil || !screen.restored {
			t.Errorf("after a panic: restored %v", screen.restored)
		}
	}()
	_ = Run(t.Context(), screen, Setup{Generate: func(engine.Rand) *engine.Config { panic("broken") }})
}
