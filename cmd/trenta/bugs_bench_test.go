package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// BenchmarkBugGroups grades a class of 300 with ten planted bugs, and fails unless bugs.html has exactly those ten groups.
func BenchmarkBugGroups(b *testing.B) {
	requireJavac(b)
	const size, kinds = 300, 10
	for _, game := range []string{"invaders", "pacman"} {
		b.Run(game, func(b *testing.B) {
			bugs := plantedBugs(b, game)
			slow := regexp.MustCompile("never|exits|for-ever|overflow|heap|thread")
			names := slices.DeleteFunc(slices.Sorted(maps.Keys(bugs)), slow.MatchString)
			class, planted := handIn{}, make([]string, kinds)
			for i := range size {
				name := fmt.Sprintf("student-%03d", i)
				maps.Copy(class, distinct(bugs[names[i%kinds*len(names)/kinds]], i).under(name+"/"))
				planted[i%kinds] += name
			}
			folder := class.write(b, b.TempDir())
			for b.Loop() {
				out := b.TempDir()
				runTrenta(b, "batch", game, folder, "--out", out)
				groups := groupsIn(string(checked(os.ReadFile(filepath.Join(out, "bugs.html")))(b)))
				if !slices.Equal(groups, planted) {
					b.Errorf("%d groups, which are not the planted ones:\n%s", len(groups), strings.Join(groups, "\n"))
				}
				b.ReportMetric(float64(len(groups)), "groups")
			}
		})
	}
}

// groupsIn returns the members of each group on a page, joined and sorted.
func groupsIn(page string) (groups []string) {
	member := regexp.MustCompile(`>(student-\d+)<`)
	for _, list := range regexp.MustCompile(`<p class="names">.*`).FindAllString(page, -1) {
		names := ""
		for _, m := range member.FindAllStringSubmatch(list, -1) {
			names += m[1]
		}
		groups = append(groups, names)
	}
	slices.Sort(groups)
	return groups
}
