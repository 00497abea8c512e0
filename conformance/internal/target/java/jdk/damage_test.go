package jdk

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

const damagedSource = `package p;
abstract class Piece { abstract int value(); int twice() { return 2 * value(); } }
class Wall extends Piece { int value() { return 1; } public String toString() { return ""; } }
class Gun extends Piece { Gun(int a, String[] b, long c) {} int value() { return 2; } }
class Maze {
    int move(Piece p, int n) {
        switch (n) { case 1: case 2: case 3: n += 1000; }
        switch (n) { case 182: case 100000: n += 5000000000L; }
        return p.value();
    }
    Runnable load() { return () -> new Gun(1, null, 2); }
    Runnable later() { return new Runnable() { public void run() { reset(); } }; }
    Runnable refer() { return this::reset; }
    int wall(Wall w) { return w.value(); }
    String show(Piece p) { return "" + p; }
    void reset() { reset(); }
}`

func TestDamagedInputNeverPanicsOrEscapes(t *testing.T) {
	_, out := build(t, files{"Maze.java": damagedSource}, mazeJob())
	whole, err := os.ReadFile(filepath.Join(out, "p", "Maze.class"))
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	damage := func(text string) []byte {
		data := []byte(text)
		for range 1 + random.IntN(4) {
			data[random.IntN(len(data))] = byte(random.IntN(256))
		}
		return data
	}
	for range 2000 {
		if c, err := classfile.Parse(damage(string(whole))); err == nil {
			c.SeedRandom()
			c.HookInitializer()
			for i, m := range c.Methods {
				c.Uses(&c.Methods[i])
				c.GenericParams(m)
				c.AddStandIn(&c.Methods[i], i)
			}
			c.AddProbes(0)
			if name := filepath.FromSlash(c.Name); !filepath.IsLocal(name) {
				t.Fatalf("accepted the name %q", name)
			}
		}
		planOf(parseSource("Maze.java", Encoding{}.Decode(damage(damagedSource)[:random.IntN(len(damagedSource))]))).request(nil, keepImports)
	}
}
