package jdk

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const pieceTemplate = `package PKG;
import java.io.*;
import java.util.*;
public class THIS {
    private final List<String> log = new ArrayList<>();
    private int[][] cells = new int[4][5];
    private NEXT next;
    public THIS(String file) throws IOException {
        try (BufferedReader in = new BufferedReader(new FileReader(file))) {
            for (String part : in.readLine().split(",")) log.add(part.trim());
        }
    }
    public int step(int row, char key) {
        if (row < 0 || row >= cells.length) throw new IllegalArgumentException("no row " + row);
        switch (key) {
            case 'L': cells[row][0]--; break;
            case 'R': cells[row][0]++; break;
            default: return next == null ? 0 : next.step(row, key);
        }
        return Math.max(cells[row][0], Integer.parseInt(log.get(0)));
    }
    @Override public String toString() {
        StringBuilder text = new StringBuilder();
        for (int r = 0; r < cells.length; r++)
            for (int c = 0; c < cells[r].length; c++) text.append(cells[r][c]).append(c == 0 ? "$" : " ");
        return text + "|" + log.size();
    }
}`

// project returns fifteen small files that differ for each n, and that Piece0 reaches.
func project(n int) files {
	f := files{}
	for i := range 15 {
		pkg, name := fmt.Sprint("game", n), fmt.Sprint("Piece", i)
		f["src/"+pkg+"/"+name+".java"] = strings.NewReplacer(
			"PKG", pkg, "THIS", name, "NEXT", fmt.Sprint("Piece", (i+1)%15), "log", fmt.Sprint("log", n)).Replace(pieceTemplate)
	}
	return f
}

func plainJavac(b *testing.B, dir string) (wall, cpu time.Duration) {
	sources, err := filepath.Glob(filepath.Join(dir, "src", "*", "*.java"))
	must(b, err)
	cmd, start := exec.Command(needJDK(b).javac(), append([]string{"-d", b.TempDir()}, sources...)...), time.Now()
	must(b, cmd.Run())
	return time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func compileProject(b *testing.B, c *Compiler, dir string) {
	out := b.TempDir()
	built, err := c.Compile(b.Context(), Job{Dir: dir, Roots: []string{"Piece0"}, Out: out})
	if err != nil || len(built.Classes) != 15 {
		b.Fatal(built, err)
	}
	must(b, os.RemoveAll(out))
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// BenchmarkCold compares starting a server and compiling once with plain javac. The target is 0.55 by the clock.
func BenchmarkCold(b *testing.B) {
	j, dir := needJDK(b), project(0).write(b)
	var walls, cpus []float64
	for b.Loop() {
		wall, cpu := plainJavac(b, dir)
		start := time.Now()
		c := j.NewCompiler(b.Context(), Options{})
		compileProject(b, c, dir)
		walls = append(walls, float64(time.Since(start))/float64(wall))
		cpus = append(cpus, float64(c.idle[0].process.Usage().CPU)/float64(cpu))
		c.Close()
	}
	b.ReportMetric(median(walls), "wall/javac")
	b.ReportMetric(median(cpus), "cpu/javac")
}

// BenchmarkBatch compares a server's CPU time for each of b.N distinct submissions, its start included, with plain
// javac's. The target is 0.08 with -benchtime 300x.
func BenchmarkBatch(b *testing.B) {
	j := needJDK(b)
	_, cpu := plainJavac(b, project(0).write(b))
	c := j.NewCompiler(b.Context(), Options{Many: true})
	defer c.Close()
	n := 0
	for ; b.Loop(); n++ {
		dir := project(n).write(b)
		compileProject(b, c, dir)
		must(b, os.RemoveAll(dir))
	}
	each := c.idle[0].process.Usage().CPU / time.Duration(n)
	b.ReportMetric(each.Seconds()*1000, "cpu-ms/op")
	b.ReportMetric(float64(each)/float64(cpu), "cpu/javac")
}
