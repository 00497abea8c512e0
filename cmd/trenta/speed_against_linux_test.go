package main

import (
	"flag"
	"os/exec"
	"strings"
	"testing"
)

var against = flag.String("against", "", "another trenta, which BenchmarkAgainst times beside this one")

// BenchmarkAgainst grades correct submissions with this build and with another, in turn, and divides the medians.
func BenchmarkAgainst(b *testing.B) {
	if *against == "" {
		b.Skip("skipped: name another trenta with -against")
	}
	requireJavac(b)
	for _, sample := range []string{"invaders/correct", "pacman/correct", "pacman/other-reading", "chase/arduino"} {
		b.Run(strings.ReplaceAll(sample, "/", "-"), func(b *testing.B) {
			game, _, _ := strings.Cut(sample, "/")
			dir := sampleFiles(b, sample).write(b, b.TempDir())
			grade := func(program string) float64 {
				return timed(func() { checked(exec.Command(program, "grade", game, dir).Output())(b) })
			}
			grade("trenta") // the first run of each fills the cache
			grade(*against)
			var this, other []float64
			for b.Loop() {
				this, other = append(this, grade("trenta")), append(other, grade(*against))
			}
			b.ReportMetric(medianOf(this), "this-s")
			b.ReportMetric(medianOf(other), "other-s")
			b.ReportMetric(medianOf(this)/medianOf(other), "this/other")
		})
	}
}
