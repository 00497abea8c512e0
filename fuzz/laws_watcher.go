package fuzz

import "github.com/trenta/trenta/engine"

// watcherMonitor makes a monitor of an [engine.Watcher]'s watch.
type watcherMonitor struct {
	watch  *engine.Watch
	skip   int // steps before the open one
	frames []*engine.Config
}

func (*watcherMonitor) Load(*engine.Config) {}

func (m *watcherMonitor) Step(_ string, after *engine.Config) engine.Observation {
	if m.skip > 0 {
		m.skip--
		return engine.Observation{}
	}
	if len(m.frames) > m.watch.Steps {
		return engine.Observation{Done: true}
	}
	m.frames = append(m.frames, after)
	_, breach := m.watch.Judge(m.frames)
	return engine.Observation{Rules: m.watch.Rules, Breach: breach, Wait: m.watch.Steps}
}

// watcherWatch returns the watch of a state that has played some frames, the last of them open, if it has one.
func watcherWatch(state engine.State, frames []Frame) *watch {
	watcher, ok := state.(engine.Watcher)
	if !ok || frames[len(frames)-1].Request.Name != "move" {
		return nil
	}
	w, skip := watcher.Watch(), 0
	if w == nil {
		return nil
	}
	for _, f := range frames[:len(frames)-1] {
		if f.Request.Name == "move" && f.Refusal == "" {
			skip++
		}
	}
	return &watch{monitor: func() engine.Monitor { return &watcherMonitor{watch: w, skip: skip} }}
}
