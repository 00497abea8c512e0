package tournament

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// A Ranking is the outcome of a [Tournament].
type Ranking struct {
	Schema  int   `json:"schema"`
	Seed    int64 `json:"seed"`
	Matches int   `json:"matches"`
	Mazes   int   `json:"mazes"`
	Rows    int   `json:"rows"`
	Cols    int   `json:"cols"`
	Cycles  int   `json:"cycles"`
	Seats   int   `json:"seats"`
	// Frames is the length at which a match was drawn, and Drawn the number of matches that nobody won.
	Frames int `json:"max_frames"`
	Drawn  int `json:"drawn"`
	// FrameMillis is 0 in lock step.
	FrameMillis float64    `json:"frame_ms"`
	Standings   []Standing `json:"ranking"`
	LeftOut     []Absence  `json:"left_out"`
	Results     []Match    `json:"results"`
}

// A Standing is how one player fared.
type Standing struct {
	// Rank is the same for players with equal wins.
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Class  string `json:"class,omitempty"`
	Played int    `json:"played"`
	Wins   int    `json:"wins"`
	// Share is wins ÷ played. Low and High bound it with 95% confidence.
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	// Missed counts the frames for which it had not decided in time.
	Missed int `json:"missed_frames"`
	// Faults counts the matches that it dropped out of, and Fault tells of one.
	Faults int                `json:"faults"`
	Fault  *conformance.Fault `json:"fault,omitempty"`
	// Forfeited says that it hung so often that it was not started again.
	Forfeited bool     `json:"forfeited,omitempty"`
	Warnings  []string `json:"warnings,omitempty"`
}

// An Absence is an entry that could not play.
type Absence struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// A Match is the record of one.
type Match struct {
	Number int `json:"match"`
	// Config is how it began, with the Players in joining order.
	Config  string   `json:"config"`
	Players []string `json:"players"`
	Winner  string   `json:"winner"`
	Frames  int      `json:"frames"`
	Dropped []string `json:"dropped,omitempty"`
	// Film has the start and every frame of a match that is replayed.
	Film []Shot `json:"film,omitempty"`
}

// A Shot is one moment of a match, with the players that are still on the board.
type Shot struct {
	Config  string   `json:"config"`
	Players []string `json:"players"`
}

func (c *contest) rank() {
	var standings []Standing
	for _, p := range c.participants {
		if p.Played > 0 {
			p.Share = float64(p.Wins) / float64(p.Played)
			p.Low, p.High = interval(p.byMaze, p.Played)
			standings = append(standings, *p.Standing)
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Wins, a.Wins) })
	for i := range standings {
		standings[i].Rank = 1 + slices.IndexFunc(standings, func(s Standing) bool { return s.Wins == standings[i].Wins })
	}
	c.ranking.Standings = standings
}

// interval returns Wilson's 95% interval for a share of wins. Matches in one maze
// are not independent, so they count for fewer if the wins differ widely from maze to maze.
func interval(byMaze []int, played int) (low, high float64) {
	const z = 1.96
	mazes, n := float64(len(byMaze)), float64(played)
	var p, spread float64
	for _, wins := range byMaze {
		p += float64(wins) / n
	}
	for _, wins := range byMaze {
		spread += math.Pow(float64(wins)*mazes/n-p, 2)
	}
	if spread > 1e-9 {
		n = min(n, max(mazes, p*(1-p)*mazes*(mazes-1)/spread))
	}
	centre, reach := p+z*z/(2*n), z*math.Sqrt(max(0, p*(1-p))/n+z*z/(4*n*n))
	return max(0, (centre-reach)/(1+z*z/n)), min(1, (centre+reach)/(1+z*z/n))
}

// WriteText draws the ranking for a terminal.
func (r *Ranking) WriteText(w io.Writer, style draw.Style) error {
	var b strings.Builder
	pace := "lock step"
	if r.FrameMillis > 0 {
		pace = fmt.Sprintf("%g ms a frame", r.FrameMillis)
	}
	fmt.Fprintf(&b, "Matches: %d, in %s of %d × %d with %s\nPlayers: %d at a time, %s, seed %d\n\n",
		r.Matches, view.Counted(r.Mazes, "maze"), r.Rows, r.Cols, view.Counted(r.Cycles, "cycle"), r.Seats, pace, r.Seed)
	const maxNameWidth, figures = 30, 46
	width := len("player")
	for _, s := range r.Standings {
		width = max(width, min(maxNameWidth, uniseg.StringWidth(draw.Safe(s.Name))))
	}
	fmt.Fprintln(&b, style.Paint(fmt.Sprintf("rank  %-*s  wins  played  share  95%% interval", width, "player"), draw.Bold))
	for _, s := range r.Standings {
		line := fmt.Sprintf("%4d  %s  %4d  %6d  %4.0f%%  %3.0f%% to %3.0f%%  %s", s.Rank, view.PadRight(view.Abridge(draw.Safe(s.Name), maxNameWidth), width),
			s.Wins, s.Played, 100*s.Share, 100*s.Low, 100*s.High, style.Paint(s.bar(min(30, cmp.Or(style.Width, 80)-width-figures)), draw.Cyan))
		fmt.Fprintln(&b, strings.TrimRight(line, " "))
	}
	if notes := r.notes(); len(notes) > 0 {
		fmt.Fprintf(&b, "\n%s\n", strings.Join(notes, "\n"))
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// bar draws the interval on a scale from no wins to all.
func (s Standing) bar(width int) string {
	if width < 10 {
		return ""
	}
	at := func(share float64) int { return int(math.Round(share * float64(width-1))) }
	return strings.Repeat(" ", at(s.Low)) + strings.Repeat("─", max(0, at(s.Share)-at(s.Low))) + "●" + strings.Repeat("─", max(0, at(s.High)-at(s.Share)))
}

func (r *Ranking) notes() (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, draw.Safe(fmt.Sprintf(format, args...))) }
	if s := r.Standings; len(s) > 1 && s[0].Low <= s[1].High {
		note("The first two intervals overlap, so chance may have set their order.")
	}
	if r.Drawn > 0 {
		note("Nobody won %d of the matches, which end after %s at the latest.", r.Drawn, view.Counted(r.Frames, "frame"))
	}
	for _, s := range r.Standings {
		if f := s.Fault; f != nil {
			note("%s dropped out of %d of its matches: %s", s.Name, s.Faults, strings.TrimSuffix(view.Abridge(f.Message, 200)+" in "+view.Innermost(f), " in "))
		}
		if s.Forfeited {
			note("%s hung %d times, and forfeited the rest.", s.Name, maxHangs)
		}
		if s.Missed > 0 {
			note("%s was too slow for %s.", s.Name, view.Counted(s.Missed, "frame"))
		}
		for _, warning := range s.Warnings {
			note("%s: %s", s.Name, warning)
		}
	}
	for _, a := range r.LeftOut {
		reason, _, _ := strings.Cut(a.Reason, "\n")
		note("%s was left out: %s", a.Name, reason)
	}
	return notes
}
