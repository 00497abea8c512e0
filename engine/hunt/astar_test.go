package hunt

import (
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/gametest"
	"github.com/trenta/trenta/engine/internal/random"
)

func TestAStarAgreesWithBreadthFirstSearch(t *testing.T) {
	r := gametest.Chance()
	for range 300 {
		c := randomWalls(New().Spec().Format, r, 1+r.Intn(30), 1+r.Intn(30))
		open := cellsWith(c, notWall)
		from := random.Pick(r, open...)
		lengths := flood(c, from, notWall)
		var f finder
		for range 20 {
			to := random.Pick(r, open...)
			path := f.path(c, from, to)
			if want := int(lengths[index(c, to)]); len(path) != want {
				t.Fatalf("from %v to %v A* takes %d cells, and breadth-first search %d, on\n%s", from, to, len(path), want, pacText(c))
			}
			for i := 1; i < len(path); i++ {
				if at(c, path[i]) == wall || squaredDistance(path[i-1], path[i]) != 1 {
					t.Fatalf("%v is no path on\n%s", path, pacText(c))
				}
			}
		}
	}
}

func BenchmarkAStar(b *testing.B) {
	c := New().(engine.Opener).Opening(nil)
	var f finder
	b.ReportAllocs()
	for b.Loop() {
		if !f.find(c, engine.Point{X: 1, Y: 1}, engine.Point{X: 28, Y: 28}) {
			b.Fatal("no path")
		}
	}
}
