package fuzz

import (
	"iter"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

func isLoad(r engine.Request) bool { return r.Name == "load" }

// splitRuns writes each run of a printed board as one cell and the rest.
func splitRuns(config string) string {
	board := strings.LastIndexByte(config, '|') + 1
	text := []byte(config[:board])
	for i := board; i < len(config); i++ {
		if count := config[i]; '2' <= count && count <= '9' && i+1 < len(config) {
			text = append(text, '1', config[i+1], count-1)
		} else {
			text = append(text, count)
		}
	}
	return string(text)
}

// inLastGame applies a pass to the game that begins with the last load among a case's steps.
func (s shrinker) inLastGame(pass func(Case) iter.Seq[Case]) func(Case) iter.Seq[Case] {
	return func(c Case) iter.Seq[Case] {
		return func(yield func(Case) bool) {
			at := len(c.Steps) - 1
			for at >= 0 && !isLoad(c.Steps[at]) {
				at--
			}
			if at < 0 {
				return
			}
			config, err := s.format.Parse(c.Steps[at].Input())
			if err != nil {
				return
			}
			game, split := Case{config, c.Steps[at+1:]}, s.format.Print(config) != c.Steps[at].Input()
			for last := range s.sifted(game, pass(game)) {
				text := s.format.Print(last.Config)
				if split {
					text = splitRuns(text)
				}
				if !yield(Case{c.Config, slices.Concat(c.Steps[:at], []engine.Request{{Name: "load", Args: []string{text}}}, last.Steps)}) {
					return
				}
			}
		}
	}
}

// plainerTexts evens out an argument that draws something in lines, such as a
// maze: it paints lines, and then columns, with the character that is commonest.
func (shrinker) plainerTexts(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for i, step := range c.Steps {
			for j, arg := range step.Args {
				for text := range painted(arg) {
					d := Case{c.Config, slices.Clone(c.Steps)}
					d.Steps[i].Args = slices.Clone(step.Args)
					d.Steps[i].Args[j] = text
					if !yield(d) {
						return
					}
				}
			}
		}
	}
}

func painted(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		if len(lines) < 2 {
			return
		}
		var counts [256]int
		for _, char := range []byte(strings.Join(lines, "")) {
			counts[char]++
		}
		commonest := byte(slices.Index(counts[:], slices.Max(counts[:])))
		for axis, size := range []int{len(lines), len(lines[0])} {
			for from, to := range spans(size) {
				plainer, at := []byte(text), 0
				for y, line := range lines {
					for x := range len(line) {
						if n := [...]int{y, x}[axis]; from <= n && n < to {
							plainer[at+x] = commonest
						}
					}
					at += len(line) + 1
				}
				if string(plainer) != text && !yield(string(plainer)) {
					return
				}
			}
		}
	}
}
