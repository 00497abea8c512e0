package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/testdata/testenv"
)

// A life is the Game of Life in one language. In its source, the rule for staying alive can be made wrong.
type life struct{ name, tool, table, manifest, method, file, source, rule, wrongRule string }

var lives = []life{
	{"python", "python3", "python", `modules = ["life"]`, "life.step", "life.py", `def step(board):
    rows = [int("".join(line).replace("o", "1").replace(".", "0"), 2) for line in board]
    width, new = len(board[0]), []
    for up, row, down in zip([0] + rows, rows, rows[1:] + [0]):
        ones = twos = more = 0
        for near in (up << 1, up, up >> 1, row << 1, row >> 1, down << 1, down, down >> 1):
            more |= twos & ones & near
            twos ^= ones & near
            ones ^= near
        alive = twos & ~more & (ones | row) & ((1 << width) - 1)
        new.append(list(format(alive, f"0{width}b").replace("1", "o").replace("0", ".")))
    return new
`, "(ones | row)", "ones"},
	{"java", "javac", "java", "", "Life.step", "Life.java", `public class Life {
    public static char[][] step(char[][] board) {
        char[][] next = new char[board.length][board[0].length];` + lifeLoops("board.length", "board[0].length") + "}\n", "|| near == 3", "|| near == 5"},
	{"c++", "c++", "c", "sources = [\"life.cpp\"]\nheader = \"life.hpp\"", "step", "life.cpp", `#include "life.hpp"
    Board step(const Board &board) {
        Board next = board;` + lifeLoops("(int) board.size()", "(int) board[0].size()"), "|| near == 3", "|| near == 5"},
}

// lifeLoops is the part that Java and C++ share.
func lifeLoops(rows, cols string) string {
	return `
        int rows = ` + rows + `, cols = ` + cols + `;
        for (int y = 0; y < rows; y++) for (int x = 0; x < cols; x++) {
            int near = 0;
            for (int v = y - 1; v <= y + 1; v++) for (int u = x - 1; u <= x + 1; u++)
                if (v >= 0 && v < rows && u >= 0 && u < cols && board[v][u] == 'o') near++;
            next[y][x] = (near == 4 && board[y][x] == 'o') || near == 3 ? 'o' : '.';
        }
        return next;
    }
`
}

// assignment returns one with some cases on square boards.
func (l life) assignment(side int, cases string) handIn {
	return handIn{
		"assignment.toml": fmt.Sprintf(`rubrics.class = [%q]
board = { notation = "lines", rows = [%[2]d, %[2]d], cols = [%[2]d, %[2]d], cells = [".", "o"] }
[%s]
%s
ways = { "load(config)" = "board = boardOf(config)", "move()" = "board = %[1]s(board)", "show()" = "board" }
`, l.method, side, l.table, l.manifest),
		"handout.md":          "# Life\n",
		"life.hpp":            "#include <vector>\nusing Board = std::vector<std::vector<char>>;\nBoard step(const Board &board);\n",
		"step.txtar":          "method " + l.method + "\ncheck any 'It gives the next generation.'\n" + strings.ReplaceAll(cases, "STEP", l.method),
		"reference/" + l.file: l.source,
	}
}

// BenchmarkLargeBoards reports the peak memory of grading a hundred cases on 100 × 100 boards, of trenta alone and
// with its children, and the latter as a ratio to that on 10 × 10 boards. For Python the aim is 200 MB.
func BenchmarkLargeBoards(b *testing.B) {
	const games, scripts = "generate 100 games\n", "generate 100 boards\nwant STEP(boardOf(config))\n"
	for _, l := range lives {
		right := handIn{l.file: l.source}
		wrong := right.replace(b, l.file, l.rule, l.wrongRule)
		class := handIn{"a/" + l.file: right[l.file], "b/" + l.file: wrong[l.file], "c/" + l.file: wrong[l.file] + "\n"}
		for _, c := range []struct {
			name, cases string
			work        handIn
			status      int
			command     []string
		}{
			{"games/correct", games, right, exitYes, []string{"grade"}},
			{"games/wrong", games, wrong, exitNo, []string{"grade"}},
			{"scripts/correct", scripts, right, exitYes, []string{"grade"}},
			{"scripts/wrong", scripts, wrong, exitNo, []string{"grade"}},
			{"games/batch", games, class, exitYes, []string{"batch", "--jobs", "2", "--out", "marks"}},
		} {
			b.Run(l.name+"/"+c.name, func(b *testing.B) {
				testenv.Need(b, l.tool)
				peaks := func(side int) (own, all float64) {
					args := append(c.command, l.assignment(side, c.cases).write(b, b.TempDir()), c.work.write(b, b.TempDir()))
					return peakMB(b, c.status, args...)
				}
				for b.Loop() {
					_, small := peaks(10)
					own, all := peaks(100)
					b.ReportMetric(own, "trenta-MB")
					b.ReportMetric(all, "with-children-MB")
					b.ReportMetric(all/small, "large/small")
				}
			})
		}
	}
}

// peakMB runs trenta, and returns its peak memory, and the most that it was seen to use together with its children.
func peakMB(b *testing.B, status int, args ...string) (own, all float64) {
	var output strings.Builder
	cmd := exec.Command("trenta", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.TempDir(), &output, &output
	checked(0, cmd.Start())(b)
	ended, pid := make(chan error), strconv.Itoa(cmd.Process.Pid)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-time.After(50 * time.Millisecond):
			own, all = max(own, peakMiB(pid)*(1<<20)/1e6), max(all, memoryMB(pid, "Rss")+childrenMB(pid))
		case err := <-ended:
			if cmd.ProcessState.ExitCode() != status {
				b.Fatalf("%v\n%.2000s", err, &output)
			}
			return own, all
		}
	}
}

// memoryMB returns one of a process's figures, such as Rss. It is 0 once the process has ended.
func memoryMB(pid, name string) (kB float64) {
	figures, _ := os.ReadFile("/proc/" + pid + "/smaps_rollup")
	_, rest, _ := strings.Cut(string(figures), name+":")
	_, _ = fmt.Sscan(rest, &kB)
	return kB * 1024 / 1e6
}

// childrenMB adds up the memory of the processes under one. They count their shares of the pages that they have in common.
func childrenMB(pid string) (sum float64) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			sum += memoryMB(child, "Pss") + childrenMB(child)
		}
	}
	return sum
}
