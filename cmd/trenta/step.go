package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/internal/progress"
)

type stepFlags struct {
	steps   int
	moves   string
	choices []string
	seed    int64
	rules   bool
}

func stepCommand() *cobra.Command {
	var flags stepFlags
	cmd := &cobra.Command{
		Use:   "step GAME FILE",
		Short: "Print the configuration after each step",
		Long: "Print the configuration after each step, one a line. A note on standard error tells\n" +
			"when the rules do not cover a step, so that a correct program may differ.\n\n" + fileHelp,
		Example: "  trenta step invaders field.txt --steps 5\n" +
			"  trenta step pacman maze.txt --steps 3 --choice turn=own-step --rules\n" +
			"  trenta step chase arena.txt --moves 'START UP UP LEFT'",
		Args: arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0], args[1]) },
	}
	cmd.Flags().IntVar(&flags.steps, "steps", 1, "play `N` steps")
	cmd.Flags().StringVar(&flags.moves, "moves", "", "play a step for each of these space-separated `INPUTS`")
	cmd.Flags().StringArrayVar(&flags.choices, "choice", nil, "pick an interpretation of the rules, as `NAME=VALUE`; may be repeated")
	cmd.Flags().Int64Var(&flags.seed, "seed", 1, "the seed `N` of a game that has chance")
	cmd.Flags().BoolVar(&flags.rules, "rules", false, "name the rules that apply in each step, on standard error")
	return cmd
}

func (flags *stepFlags) run(cmd *cobra.Command, name, file string) error {
	g, err := openGame(name)
	if err != nil {
		return err
	}
	reading, err := readingWith(g, flags.choices)
	if err != nil {
		return err
	}
	moves, err := flags.inputs(cmd, g)
	if err != nil {
		return err
	}
	c, err := currentConfig(cmd, g, file)
	if err != nil {
		return err
	}
	state, loaded, end, err := startGame(cmd.Context(), g, c, engine.Options{Reading: reading, Rand: rand.New(rand.NewSource(flags.seed))})
	defer end()
	if err != nil {
		return err
	}
	p := stepPrinter{cmd: cmd, out: bufio.NewWriter(cmd.OutOrStdout()), spec: g.spec, rules: flags.rules}
	if flags.rules {
		p.tell(0, loaded)
	}
	err = p.play(g, state, flags.steps, moves)
	if flushed := p.out.Flush(); err == nil {
		err = flushed
	}
	return err
}

// inputs returns the words of --moves, and makes their number the number of steps.
func (flags *stepFlags) inputs(cmd *cobra.Command, g *game) ([]string, error) {
	_, steered := g.rules.(engine.Steered)
	moves := strings.Fields(flags.moves)
	switch {
	case flags.steps < 0:
		return nil, fmt.Errorf("--steps is %d, and must be 0 or more", flags.steps)
	case !cmd.Flags().Changed("moves"):
		return nil, nil
	case !steered && g.rules != nil && g.spec.Inputs == nil:
		return nil, fmt.Errorf("%s runs by itself and takes no moves; use --steps N", g.spec.Name)
	case cmd.Flags().Changed("steps") && flags.steps != len(moves):
		return nil, errors.New("give --steps or --moves, not both: each move is one step")
	}
	flags.steps = len(moves)
	return moves, nil
}

// startGame starts the built-in rules or the instructor's reference, and returns what ends them.
func startGame(ctx context.Context, g *game, c *engine.Config, o engine.Options) (_ engine.State, _ engine.Outcome, end func(), err error) {
	if g.rules != nil {
		state, outcome := g.rules.Start(c, o)
		return state, outcome, func() {}, nil
	}
	session, err := g.assignment.Open(ctx, o.Reading, 0)
	if err != nil {
		return nil, engine.Outcome{}, func() {}, err
	}
	state, outcome, err := session.Start(c)
	return state, outcome, session.Close, err
}

// readingWith adds the values of --choice to the game's pinned choices.
func readingWith(g *game, choices []string) (engine.Reading, error) {
	reading := engine.Reading{}
	maps.Copy(reading, g.reading)
	for _, choice := range choices {
		name, value, _ := strings.Cut(choice, "=")
		if err := g.spec.CheckChoice(name, value); err != nil {
			return nil, fmt.Errorf("--choice NAME=VALUE: %w", err)
		}
		reading[name] = value
	}
	return reading, nil
}

// A stepPrinter keeps configurations and notes in order, though they go to two streams.
type stepPrinter struct {
	cmd   *cobra.Command
	out   *bufio.Writer
	spec  *engine.Spec
	rules bool
	told  engine.Set // open points
}

// play takes steps with the given moves, or with nothing pressed if there are none.
func (p *stepPrinter) play(g *game, state engine.State, steps int, moves []string) error {
	steered, _ := g.rules.(engine.Steered)
	playable, _ := g.rules.(engine.Playable)
	task := progress.Start(p.cmd.Context(), "playing steps", steps)
	defer task.End()
	var line []byte
	for i := 0; i < steps; i++ {
		task.Set(i)
		input := ""
		switch {
		case moves != nil && steered != nil:
			input = steered.Spell(moves[i])
		case moves != nil:
			input = moves[i]
		case playable != nil:
			input = playable.Press(state.Config(), engine.NoButton)
		}
		outcome, err := state.Step(input)
		if err != nil {
			return fmt.Errorf("step %d: %s", i+1, draw.Safe(err.Error()))
		}
		line = appendEntry(line[:0], p.spec.Format, state.Config(), i == 0)
		if _, err := p.out.Write(line); err != nil {
			return err
		}
		p.tell(i+1, outcome)
		if err := p.cmd.Context().Err(); err != nil {
			return err
		}
	}
	return nil
}

// tell names a step's rules if they were asked for, and each open point once.
func (p *stepPrinter) tell(step int, o engine.Outcome) {
	say := func(format string, args ...any) {
		_ = p.out.Flush() // the next write repeats the error
		fmt.Fprintf(p.cmd.ErrOrStderr(), format+"\n", args...)
	}
	if p.rules && step > 0 {
		rules, _ := p.spec.Touched(o)
		if rules == nil {
			rules = []string{"no rule"}
		}
		say("step %d: %s", step, strings.Join(rules, ", "))
	}
	for i := range (o.Open &^ p.told).All() {
		where, point := "the configuration", p.spec.OpenPoints[i]
		if step > 0 {
			where = fmt.Sprintf("step %d", step)
		}
		say("note: %s touches the open point %s (%s), so a correct program may differ; the reference: %s", where, point.Name, point.Situation, point.Reference)
	}
	p.told |= o.Open
}
