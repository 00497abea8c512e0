package main

import (
	"errors"
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trenta/trenta/cmd/trenta/internal/play"
	"github.com/trenta/trenta/engine"
)

type playFlags struct {
	size      string
	cycles    int
	frame     time.Duration
	opponents []string
	choices   []string
	seed      int64
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play GAME [FILE]",
		Short: "Play a game in the terminal, and see its rules at work",
		Long: "Play a game in the terminal, from FILE or from an example. The keys are shown on the\n" +
			"screen. Pause to read the rules that applied in the last step.\n\n" + fileHelp,
		Example: "  trenta play invaders\n  trenta play hunt maze.pac\n" +
			"  trenta play treasure --size 15x41 --cycles 10 --opponents right-hand,mapper",
		Args: arguments(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := flags.setup(cmd, args)
			if err != nil {
				return err
			}
			screen, err := openScreen(len(args) == 2 && args[1] == "-")
			if err != nil {
				return err
			}
			return play.Run(cmd.Context(), screen, setup)
		},
	}
	cmd.Flags().DurationVar(&flags.frame, "frame", 0, "the `TIME` between steps, such as 40ms (default: the game's own)")
	cmd.Flags().StringVar(&flags.size, "size", "23x31", "a new maze's `ROWSxCOLS`, both odd")
	cmd.Flags().IntVar(&flags.cycles, "cycles", 0, "open `N` more passages in a new maze")
	cmd.Flags().StringSliceVar(&flags.opponents, "opponents", nil, "comma-separated built-in `PLAYERS` to race")
	cmd.Flags().StringArrayVar(&flags.choices, "choice", nil, "read a choice of the rules as `NAME=VALUE`; may be repeated")
	cmd.Flags().Int64Var(&flags.seed, "seed", 0, "the seed `N` of mazes and chance (default: a new one)")
	return cmd
}

func openScreen(piped bool) (tcell.Screen, error) {
	if _, ok := terminal(); !ok || !piped && !term.IsTerminal(int(os.Stdin.Fd())) {
		return nil, errors.New("play needs a terminal; without one, use trenta step and trenta show")
	}
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("play cannot use this terminal (TERM=%q): %w", os.Getenv("TERM"), err)
	}
	return screen, nil
}

func (flags *playFlags) setup(cmd *cobra.Command, args []string) (setup play.Setup, err error) {
	g, err := openGame(args[0])
	switch {
	case err != nil:
		return setup, err
	case g.rules == nil:
		return setup, fmt.Errorf("%s has no built-in rules to play by; use trenta step", g.spec.Name)
	case cmd.Flags().Changed("frame") && (flags.frame < play.Fastest || flags.frame > play.Slowest):
		return setup, fmt.Errorf("--frame is %v, and must be from %v to %v", flags.frame, play.Fastest, play.Slowest)
	case !cmd.Flags().Changed("seed"):
		flags.seed = time.Now().UnixNano()
	}
	setup = play.Setup{Game: g.rules, Format: g.spec.Format, Opponents: flags.opponents, Pace: flags.frame, Seed: flags.seed, Colour: styleOf(cmd).Colour}
	setup.Reading, err = readingWith(g, flags.choices)
	if err != nil {
		return setup, err
	}
	arena, _ := g.rules.(engine.Arena)
	for _, name := range []string{"size", "cycles", "opponents"} {
		if cmd.Flags().Changed(name) && arena == nil {
			return setup, fmt.Errorf("--%s is for races through a maze, and %s is not one", name, g.spec.Name)
		} else if cmd.Flags().Changed(name) && len(args) == 2 && name != "opponents" {
			return setup, fmt.Errorf("--%s is for a new maze; leave out either it or the file", name)
		}
	}
	switch {
	case len(args) == 2:
		c, err := currentConfig(cmd, g, args[1])
		if err != nil {
			return setup, err
		}
		setup.Generate = func(engine.Rand) *engine.Config { return c }
	case arena != nil:
		setup.Generate, err = flags.mazes(arena)
		if err != nil {
			return setup, err
		}
	default:
		setup.Generate = func(r engine.Rand) *engine.Config { return play.Opening(g.rules, r) }
	}
	return setup, flags.checkSeats(arena, setup.Generate(rand.New(rand.NewSource(flags.seed))))
}

// mazes returns a generator of the mazes that the flags ask for.
func (flags *playFlags) mazes(arena engine.Arena) (func(engine.Rand) *engine.Config, error) {
	first, second, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", ",", "x").Replace(flags.size), "x")
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(first))
	cols, colsErr := strconv.Atoi(strings.TrimSpace(second))
	if rowsErr != nil || colsErr != nil {
		return nil, fmt.Errorf("--size is %q, and must be ROWSxCOLS, such as 23x31", flags.size)
	}
	if flags.cycles < 0 {
		return nil, fmt.Errorf("--cycles is %d, and must be 0 or more", flags.cycles)
	}
	generate := func(r engine.Rand) *engine.Config {
		return arena.Field(r, rows, cols, flags.cycles, 1+len(flags.opponents))
	}
	if c := generate(rand.New(rand.NewSource(flags.seed))); c.Rows != rows || c.Cols != cols {
		return nil, fmt.Errorf("no maze is %dx%d; the nearest size is %dx%d", rows, cols, c.Rows, c.Cols)
	}
	return generate, nil
}

// checkSeats makes sure that the person and each opponent has a place in c.
func (flags *playFlags) checkSeats(arena engine.Arena, c *engine.Config) error {
	if c == nil {
		return errors.New("this game has no example to start on; give a FILE")
	}
	if arena == nil {
		return nil
	}
	for _, name := range flags.opponents {
		if arena.Player(name, rand.New(rand.NewSource(flags.seed))) == nil {
			return fmt.Errorf("unknown opponent %q; the built-in players are %s", name, strings.Join(arena.Players(), ", "))
		}
	}
	if arena.Sees(c, len(flags.opponents)) == "" {
		return fmt.Errorf("the maze has no seats for you and %s; use a larger --size, or a file with more players", countOf(len(flags.opponents), "opponent"))
	}
	return nil
}
