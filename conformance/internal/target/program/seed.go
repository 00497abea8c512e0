package program

import (
	_ "embed"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

//go:embed sitecustomize.py
var seedPython []byte

// writeSeeder returns a new folder from which Python seeds its random numbers as it starts.
func writeSeeder() (string, error) {
	dir, err := os.MkdirTemp("", "trenta-seed-")
	if err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, "sitecustomize.py"), seedPython, 0o600)
}

// seeded returns a command that draws the same numbers each time, as far as its environment can make it.
// A reference's are left to chance, so that one which depends on them is noticed.
func (l *launcher) seeded(job target.Job, c sandbox.Command, seed uint64) sandbox.Command {
	c.Env = append(c.Env, "PYTHONHASHSEED=0", "PERL_HASH_SEED=0")
	if job.Trusted {
		return c
	}
	path := []string{l.seeder}
	if own := os.Getenv("PYTHONPATH"); own != "" && c.Mode == sandbox.Off {
		path = append(path, own)
	}
	c.Read = append(c.Read, l.seeder)
	c.Env = append(c.Env, "GODEBUG=randautoseed=0", "PYTHONPATH="+strings.Join(path, string(os.PathListSeparator)),
		seedVariable(seed))
	return c
}

func seedVariable(seed uint64) string { return "TRENTA_RANDOM=" + strconv.FormatUint(seed, 10) }
