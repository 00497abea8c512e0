package main

import "testing"

func TestAHeapOfBoardsGrowsLessThanOneOfPointers(t *testing.T) {
	for _, c := range []struct {
		liveMB, scannedMB uint64
		want              int
	}{{0, 0, 300}, {8, 0, 300}, {20, 16, 240}, {60, 58, 150}, {60, 4, 60}, {2000, 2, 25}} {
		if got := growth(c.liveMB<<20, c.scannedMB<<20); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
