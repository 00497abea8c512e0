package invariant

import (
	"strings"

	"github.com/trenta/trenta/engine"
)

func invaders() []rule {
	const elements = "RAGCsS"
	others := strings.Split("RACsS", "")
	return []rule{
		{"a step leaves one gun", func(s step) bool { return len(places(s.after, "G")) == 1 }},
		{"nothing but the gun appears", func(s step) bool {
			return every(others, func(e string) bool { return len(places(s.after, e)) <= len(places(s.before, e)) })
		}},
		{"a casemate is only where one was", func(s step) bool {
			return every(places(s.after, "C"), func(p engine.Point) bool { return has(s.before, p.X, p.Y, "C") })
		}},
		{"an alien keeps its row, and goes one cell at most", func(s step) bool {
			return every(places(s.after, "A"), func(p engine.Point) bool {
				return has(s.before, p.X-1, p.Y, "A") || has(s.before, p.X, p.Y, "A") || has(s.before, p.X+1, p.Y, "A")
			})
		}},
		{"a shot comes from the cell behind it", func(s step) bool {
			return every(places(s.after, "s"), func(p engine.Point) bool { return has(s.before, p.X, p.Y+1, "s") }) &&
				every(places(s.after, "S"), func(p engine.Point) bool { return has(s.before, p.X, p.Y-1, "S") })
		}},
		{"an element far from the edges and from all others survives", func(s step) bool {
			return every(others, func(e string) bool {
				safe := 0
				for _, p := range places(s.before, e) {
					if p.X > 0 && p.Y < s.before.Rows-2 && (p.Y > 0 || e != "s") && !near(s.before, p, elements) {
						safe++
					}
				}
				return len(places(s.after, e)) >= safe
			})
		}},
		{"a gun that nothing threatens goes exactly one cell", func(s step) bool {
			from, to := places(s.before, "G"), places(s.after, "G")
			return len(from) != 1 || len(to) != 1 || s.before.Cols == 1 || near(s.before, from[0], elements) || distance(from[0], to[0]) == 1
		}},
	}
}
