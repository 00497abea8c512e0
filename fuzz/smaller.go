package fuzz

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"

	"github.com/trenta/trenta/engine"
)

// Each method in this file yields cases that are smaller than its own in one
// respect, and no larger in those before it. The big cuts come first.

// spans yields ranges of n items to cut: halves, quarters and so on, and every pair and single item.
func spans(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := n; size > 0; size = max(size/2, min(size-1, 2)) {
			stride := size
			if size == 2 {
				stride = 1
			}
			for to := n; to >= size; to -= stride {
				if !yield(to-size, to) {
					return
				}
			}
			if size > 2 && n%size != 0 && !yield(0, size) {
				return
			}
		}
	}
}

// laterStart begins from a board that the game reaches on its way.
func (s shrinker) laterStart(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		if s.frames != nil && c.Config != nil {
			for i, f := range slices.Backward(s.frames()) {
				if reached, _, err := s.format.Scan(f.Shown); err == nil && i > 0 && i < len(c.Steps) && !yield(Case{reached, c.Steps[i:]}) {
					break
				}
			}
			return
		}
		if s.game == nil || c.Config == nil {
			return
		}
		state, _ := s.game.Start(c.Config, engine.Options{Rand: &source{*rand.NewPCG(1, 30)}})
		var later []Case
		for i := 0; i+1 < len(c.Steps) && c.Steps[i].Name == "move"; i++ {
			if _, err := state.Step(c.Steps[i].Input()); err != nil {
				break
			}
			later = append(later, Case{state.Config().Clone(), c.Steps[i+1:]})
		}
		for _, c := range slices.Backward(later) {
			if !yield(c) {
				return
			}
		}
	}
}

func (shrinker) fewerSteps(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		if !slices.ContainsFunc(c.Steps, func(r engine.Request) bool { return len(r.Args) > 0 }) {
			return // steps without input are all alike, and the case is already cut short
		}
		for from, to := range spans(len(c.Steps)) {
			if !yield(Case{c.Config, slices.Concat(c.Steps[:from], c.Steps[to:])}) {
				return
			}
		}
	}
}

// fewerLines takes out rows and columns.
func (shrinker) fewerLines(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		if c.Config == nil {
			return
		}
		rows, cols := c.Config.Rows, c.Config.Cols
		for from, to := range spans(rows) {
			if to-from < rows && !yield(cut(c, 0, 0, from, to)) {
				return
			}
		}
		for from, to := range spans(cols) {
			if to-from < cols && !yield(cut(c, from, to, 0, 0)) {
				return
			}
		}
		// Some rules depend on the middle, or on both sizes at once.
		for x := 0; x < cols/2 && cols > 2 && x < 6; x++ {
			if !yield(cut(cut(c, cols-1-x, cols-x, 0, 0), x, x+1, 0, 0)) {
				return
			}
		}
		for cell := 0; rows > 1 && cols > 1 && rows*cols <= 36 && cell < rows*cols; cell++ {
			if !yield(cut(c, cell%cols, cell%cols+1, cell/cols, cell/cols+1)) {
				return
			}
		}
	}
}

// cut removes the columns from x0 up to x1, and the rows from y0 up to y1. Points move with their cells.
func cut(c Case, x0, x1, y0, y1 int) Case {
	old := c.Config
	d := (&engine.Config{Rows: old.Rows - (y1 - y0), Cols: old.Cols - (x1 - x0), Values: old.Values}).Clone()
	for y := 0; y < old.Rows && old.Cells != nil; y++ {
		if row := old.Cells[y*old.Cols : (y+1)*old.Cols]; y < y0 || y >= y1 {
			d.Cells = append(append(d.Cells, row[:x0]...), row[x1:]...)
		}
	}
	shift := func(n, from, to, size int) int { return min(n-min(max(n-from, 0), to-from), size-1) }
	for _, v := range d.Values {
		for i := range v.Points {
			p := &v.Points[i]
			p.X, p.Y = shift(p.X, x0, x1, d.Cols), shift(p.Y, y0, y1, d.Rows)
		}
	}
	return Case{d, c.Steps}
}

// edited returns c with a changed copy of its configuration.
func edited(c Case, edit func(*engine.Config)) Case {
	c.Config = c.Config.Clone()
	edit(c.Config)
	return c
}

// elements returns the cells that are not empty.
func (s shrinker) elements(c Case) (cells []int) {
	if c.Config != nil {
		for i, symbol := range c.Config.Cells {
			if symbol != s.format.Symbols[0].Char && symbol != engine.NoCell {
				cells = append(cells, i)
			}
		}
	}
	return cells
}

func (s shrinker) fewerElements(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		cells := s.elements(c)
		if len(cells) == 0 {
			return
		}
		blank := s.format.Symbols[0].Char
		for _, symbol := range s.format.Symbols[1:] {
			if bytes.Count(c.Config.Cells, []byte{symbol.Char}) > 1 &&
				!yield(edited(c, func(d *engine.Config) { d.Cells = bytes.ReplaceAll(d.Cells, []byte{symbol.Char}, []byte{blank}) })) {
				return
			}
		}
		for from, to := range spans(len(cells)) {
			if !yield(edited(c, func(d *engine.Config) {
				for _, cell := range cells[from:to] {
					d.Cells[cell] = blank
				}
			})) {
				return
			}
		}
	}
}

func (s shrinker) fewerPoints(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for field := 0; c.Config != nil && field < len(c.Config.Values); field++ {
			for i := range slices.Backward(c.Config.Values[field].Points) {
				d := edited(c, func(d *engine.Config) { d.Values[field].Points = slices.Delete(d.Values[field].Points, i, i+1) })
				if seated, ok := s.game.(engine.Seated); ok {
					d.Steps = slices.Clone(d.Steps)
					for j, step := range d.Steps {
						if step.Name == "move" {
							d.Steps[j].Args = []string{seated.Unseat(step.Input(), i)}
						}
					}
				}
				if !yield(d) {
					return
				}
			}
		}
	}
}

// nearer yields numbers between a goal and n, the goal first.
func nearer(n, goal int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for gap := n - goal; gap != 0; gap /= 2 {
			if !yield(n - gap) {
				return
			}
		}
	}
}

func (s shrinker) smallerNumbers(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		if c.Config == nil {
			return
		}
		plain := s.format.Blank(1, 1)
		for i, field := range s.format.Fields {
			for n := range nearer(c.Config.Values[i].N, plain.Values[i].N) {
				if !yield(edited(c, func(d *engine.Config) { d.Values[i].N = n })) {
					return
				}
			}
			if word := plain.Values[i].Word; field.Kind == engine.Word && word != c.Config.Values[i].Word &&
				!yield(edited(c, func(d *engine.Config) { d.Values[i].Word = word })) {
				return
			}
		}
	}
}

var digits = regexp.MustCompile(`\d{1,9}`)

// simplerInputs simplifies the inputs of moves, and lowers the numbers in the arguments of queries.
func (s shrinker) simplerInputs(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for i, step := range c.Steps {
			for j, arg := range step.Args {
				for _, simpler := range s.simpler(step.Name, arg) {
					d := Case{c.Config, slices.Clone(c.Steps)}
					d.Steps[i].Args = slices.Clone(step.Args)
					d.Steps[i].Args[j] = simpler
					if !yield(d) {
						return
					}
				}
			}
		}
	}
}

func (s shrinker) simpler(request, arg string) (args []string) {
	if steered, ok := s.game.(engine.Steered); ok && request == "move" {
		return steered.Simpler(arg)
	}
	if request == "move" || request == "load" || len(arg) > 24 {
		return nil
	}
	for _, at := range digits.FindAllStringIndex(arg, -1) {
		n, _ := strconv.Atoi(arg[at[0]:at[1]])
		for smaller := range nearer(n, 0) {
			args = append(args, arg[:at[0]]+strconv.Itoa(smaller)+arg[at[1]:])
		}
		if n > 2 { // keeps it odd or even
			args = append(args, arg[:at[0]]+strconv.Itoa(n-2)+arg[at[1]:])
		}
	}
	return args
}

// gathered moves an element to an earlier empty cell, which may free a row or a column.
func (s shrinker) gathered(c Case) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		cells := s.elements(c)
		if len(cells) == 0 || len(c.Config.Cells) > 64 {
			return
		}
		for _, from := range slices.Backward(cells) {
			for to, symbol := range c.Config.Cells[:from] {
				if symbol == s.format.Symbols[0].Char &&
					!yield(edited(c, func(d *engine.Config) { d.Cells[to], d.Cells[from] = d.Cells[from], d.Cells[to] })) {
					return
				}
			}
		}
	}
}
