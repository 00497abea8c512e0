package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The cases that a class shares live as long as the run, so collecting less often saves scanning them. But a
// large heap must not grow fourfold. It grows by what has to be scanned, which leaves out the text of boards.
const (
	// minGrowth and maxGrowth bound the heap's growth between collections, in percent.
	minGrowth, maxGrowth = 25, 300
	// spareBytes are allowed besides, so that the heap of a usual assignment gets about the most.
	spareBytes = 32 << 20
)

// growth returns that percentage for a live heap, of which some bytes have to be scanned.
func growth(live, scanned uint64) int {
	return int(min(max(100*(scanned+spareBytes)/max(live, 1), minGrowth), maxGrowth))
}

// paceCollector sets the heap's growth, now and after each collection.
func paceCollector() {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(heap)
	debug.SetGCPercent(growth(heap[0].Value.Uint64(), heap[1].Value.Uint64()))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}
