package program

import (
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
)

// Identify implements [target.Identifier].
func (l *launcher) Identify() target.Identity {
	stamps := []string{target.ProgramStamp(l.run[0])}
	if len(l.build) > 0 {
		stamps = append(stamps, target.ProgramStamp(l.build[0]))
	}
	return target.Identity{Toolchain: strings.TrimSpace(strings.Join(stamps, " "))}
}
