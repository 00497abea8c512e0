package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader"
)

// maxMatches bounds a tournament, each of whose matches is kept for the report.
const maxMatches = 100_000

type arenaFlags struct {
	grader.Tournament
	assignment, size, format string
	stdio, build, classPath  []string
}

func arenaCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "arena PLAYER...",
		Short: "Rank players of Find-Treasure by a tournament",
		Long: `Play many seeded mazes among the players, and rank them by their wins. A PLAYER is a
submission, as a folder or an archive, or one of random, right-hand and mapper.
Each maze is played once for each player, with the starting places rotated.

With --format json, the fields are schema, the settings (seed, matches, mazes, rows, cols, cycles,
seats, max_frames and frame_ms), the number of matches drawn, and:
  ranking   each player's rank, name, class, played, wins, share with its interval from low to high,
            missed_frames, number of faults and one such fault, forfeited and warnings
  left_out  the name of each entry that could not play, and the reason
  results   each match's number as match, its first config, players, winner, frames and those who
            dropped out. With --replay it has a film: the config and players of each frame`,
		Example: "  trenta arena submissions/*.zip mapper --cycles 10\n" +
			"  trenta arena mine mapper right-hand --replay 3\n" +
			"  trenta arena mine snake --stdio \"snake=python3 player.py\" --frame 40ms",
		Args: arguments(1, maxMatches),
	}
	var f arenaFlags
	flags := cmd.Flags()
	flags.IntVar(&f.Matches, "matches", 0, "play `N` matches, rounded up to a multiple of the players (default 20 for each player; 2 with --frame)")
	flags.Int64Var(&f.Options.Seed, "seed", 1, "the seed `N` of the mazes")
	flags.StringVar(&f.size, "size", "23x31", "the mazes' size, walls included, as `ROWSxCOLS`")
	flags.IntVar(&f.Cycles, "cycles", 0, "open `N` more passages in each maze")
	flags.IntVar(&f.Seats, "seats", 4, "at most `N` players in one match")
	flags.IntVar(&f.Frames, "max-frames", 0, "call a match a draw after `N` frames (default 16 for each cell)")
	flags.DurationVar(&f.Frame, "frame", 0, "play in real time, where a frame lasts `TIME`, such as 40ms, and a slow player misses it")
	flags.IntVar(&f.Replay, "replay", 0, "show match `N` frame by frame, instead of the ranking")
	flags.StringVar(&f.format, "format", "text", "the report's `FORMAT`: text, json")
	flags.StringArrayVar(&f.stdio, "stdio", nil, "the `[PLAYER=]COMMAND` that runs a player; without a name, all that are not Java")
	flags.StringArrayVar(&f.build, "build", nil, "the `[PLAYER=]COMMAND` that builds a player first")
	flags.StringArrayVar(&f.classPath, "classpath", nil, "a `PATH` of jars and folders that Java submissions may use")
	flags.StringVar(&f.Options.Sandbox, "sandbox", "auto", "the sandbox `MODE`: auto, require (stop if a guard is missing) or off")
	flags.StringVar(&f.assignment, "assignment", "treasure-player", "the `ASSIGNMENT` whose limits and supplied classes apply")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a, err := conformance.Load(f.assignment)
		if err != nil {
			return err
		}
		if err := errors.Join(f.check(cmd), f.enter(a, args)); err != nil {
			return err
		}
		warnUnconfined(cmd, f.Options)
		ranking, err := f.Play(cmd.Context(), a)
		switch {
		case err != nil:
			return err
		case f.format == "json":
			return printJSON(cmd, ranking)
		case f.Replay > 0:
			for _, absent := range ranking.LeftOut {
				warn(cmd, "%q was left out; run without --replay to see why", absent.Name)
			}
			return replayMatch(cmd, a.Spec.Format, ranking.Results[0], f.Frame)
		}
		return ranking.WriteText(cmd.OutOrStdout(), styleOf(cmd))
	}
	return cmd
}

func (f *arenaFlags) check(cmd *cobra.Command) error {
	_, err := fmt.Sscanf(strings.ToLower(strings.ReplaceAll(f.size, "×", "x"))+"\n", "%dx%d\n", &f.Rows, &f.Cols)
	below := func(name string, n int) bool { return cmd.Flags().Changed(name) && n < 1 }
	switch walls := (f.Rows/2 - 1) * (f.Cols/2 - 1); {
	case err != nil || f.Rows%2 == 0 || f.Cols%2 == 0 || min(f.Rows, f.Cols) < 3 || max(f.Rows, f.Cols) >= engine.MaxSide:
		return fmt.Errorf("--size is two odd numbers from 3 to %d, such as 23x31, not %q", engine.MaxSide-1, f.size)
	case f.Cycles < 0 || f.Cycles > walls:
		return fmt.Errorf("--cycles is from 0 to %d in a maze of this size", walls)
	case below("matches", f.Matches) || f.Matches > maxMatches:
		return fmt.Errorf("--matches is from 1 to %d", maxMatches)
	case below("seats", f.Seats) || below("max-frames", f.Frames) || below("replay", f.Replay):
		return errors.New("--seats, --max-frames and --replay are 1 or more")
	case f.Frame < 0 || f.Frame > 0 && f.Frame < time.Millisecond:
		return errors.New("--frame is 1ms or more; without it, each frame waits for every player")
	case f.format != "text" && f.format != "json":
		return fmt.Errorf("unknown --format %q; the formats are text, json", f.format)
	case !slices.Contains([]string{"auto", "require", "off"}, f.Options.Sandbox):
		return fmt.Errorf("unknown --sandbox %q; it is auto, require or off", f.Options.Sandbox)
	}
	return nil
}

// enter makes the entries, and gives each its commands.
func (f *arenaFlags) enter(a *conformance.Assignment, players []string) (err error) {
	if a.Arena() == nil {
		return fmt.Errorf("%s is not an assignment for players", a.Name)
	}
	builtIn := a.Arena().Players()
	stdio, err := commandsByPlayer("--stdio", f.stdio, players, builtIn)
	if err != nil {
		return err
	}
	build, err := commandsByPlayer("--build", f.build, players, builtIn)
	if err != nil {
		return err
	}
	for _, player := range players {
		if _, err := os.Stat(player); errors.Is(err, fs.ErrNotExist) && !slices.Contains(builtIn, player) {
			return fmt.Errorf("there is no file or folder %q, and the built-in players are %s", player, strings.Join(builtIn, ", "))
		}
		f.Entries = append(f.Entries, grader.Entry{Player: player, Stdio: stdio[player], Build: build[player]})
	}
	f.Options.Stdio, f.Options.Build, f.Options.Many = stdio[""], build[""], len(players) > 20
	f.Options.ClassPath = splitClassPath(f.classPath)
	if f.Matches == 0 {
		f.Matches = 20 * len(players)
		if f.Frame > 0 {
			f.Matches = 2 * len(players)
		}
	}
	return nil
}

// commandsByPlayer reads values such as "snake=python3 player.py". One without a name is kept under "".
func commandsByPlayer(flag string, values, players, builtIn []string) (map[string]string, error) {
	commands := map[string]string{}
	for _, value := range values {
		name, command, named := strings.Cut(value, "=")
		found := false
		for _, player := range players {
			if named && !slices.Contains(builtIn, player) && (filepath.Clean(name) == filepath.Clean(player) || name == filepath.Base(player)) {
				commands[player], found = command, true
			}
		}
		switch {
		case found:
		case named && !strings.Contains(name, " "):
			return nil, fmt.Errorf("%s names %q, which is not one of the submissions", flag, name)
		case commands[""] != "":
			return nil, fmt.Errorf("%s is given twice without a name; write %s \"PLAYER=COMMAND\"", flag, flag)
		default:
			commands[""] = value
		}
	}
	return commands, nil
}
