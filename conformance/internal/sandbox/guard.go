package sandbox

import (
	"fmt"
	"strings"
	"sync"
)

// Guard is one protection, and whether this machine offers it.
type Guard struct {
	Name   string // files, network, signals, environment, memory, processes or file-size
	Active bool
	Detail string // how it is done, or why it is missing
}

// offered probes the machine once a process.
var offered = sync.OnceValue(probe)

// Guards reports what this machine really offers.
func Guards() []Guard { return offered().guards() }

func requireAll(guards []Guard) error {
	var missing []string
	for _, g := range guards {
		if !g.Active {
			missing = append(missing, g.Name+" ("+g.Detail+")")
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("--sandbox require: this machine lacks these guards: %s; see trenta doctor, or use --sandbox auto",
		strings.Join(missing, ", "))
}
