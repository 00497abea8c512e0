package resident

import (
	"cmp"
	"context"
	"embed"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
)

var (
	//go:embed forkserver.py
	forkServer []byte
	//go:embed java
	javaSources embed.FS
)

// A Maker makes residents, and keeps the files that they need. It is safe for concurrent use, and must be closed.
type Maker struct {
	// python is a folder for Python's path.
	python string
	java   func() *jdk.Installed
	// installed is what java has returned, if it was called.
	installed *jdk.Installed
}

// NewMaker returns a maker that writes in a folder, which the caller removes.
func NewMaker(ctx context.Context, dir string) (*Maker, error) {
	m := &Maker{python: filepath.Join(dir, "resident")}
	m.java = sync.OnceValue(func() *jdk.Installed {
		if found, err := jdk.Find(); err == nil {
			m.installed, _ = found.Install(ctx, jdk.Tool{Name: "resident", Main: "trenta.Resident", Sources: javaSources})
		}
		return m.installed // without it, steps are only slower
	})
	if err := os.Mkdir(m.python, 0o700); err != nil {
		return nil, err
	}
	return m, os.WriteFile(filepath.Join(m.python, "sitecustomize.py"), forkServer, 0o600)
}

// Close removes the other files.
func (m *Maker) Close() {
	if m.installed != nil {
		m.installed.Close()
	}
}

// These match the start of a command, up to the program's own arguments, with each word followed by a line end.
// They leave out the options that keep a resident from starting, or that it would not honour.
var (
	pythonCommand = regexp.MustCompile(`^((.*/)?python[\d.]*\n(-[uBOsq]+\n|-[WX]\n?.+\n)*(-m\n)?[^-\n].*|.+\.py)\n`)
	javaCommand   = regexp.MustCompile(`^(?:.*/)?java\n((?:-(?:ea|enableassertions|D.+|Xss\w+|Xm[sx]\w+)\n)*)` +
		`(?:-jar\n(.+)|(?:-(?:cp|classpath|-class-path)\n(.+)\n)?([^-@\n].*))\n`)
)

// For returns the resident for a command, or nil if there can be none. Only Linux has them: elsewhere
// a process cannot be copied safely, or the sandbox cannot tell that a run has left nothing running.
func (m *Maker) For(c sandbox.Command) *Resident {
	text := strings.Join(c.Args, "\n") + "\n"
	if runtime.GOOS != "linux" || strings.Count(text, "\n") != len(c.Args) {
		return nil
	}
	if start := pythonCommand.FindString(text); start != "" {
		c.Args = lines(start)
		path := strings.TrimSuffix(m.python+":"+getenv(c, "PYTHONPATH"), ":")
		c.Env, c.Read = append(slices.Clip(c.Env), "PYTHONPATH="+path), append(slices.Clip(c.Read), m.python)
		return &Resident{command: c, fixed: c.Args}
	}
	match := javaCommand.FindStringSubmatch(text)
	if match == nil || m.java() == nil {
		return nil
	}
	options, jar, classPath, main := lines(match[1]), match[2], match[3], match[4]
	own := m.java().Command()
	classPath = own[len(own)-2] + ":" + cmp.Or(jar, classPath, getenv(c, "CLASSPATH"), ".")
	// A small young generation keeps the garbage of earlier runs from counting as memory in use.
	c.Args = slices.Concat(c.Args[:1], options,
		[]string{"-XX:+UseSerialGC", "-Xmn8m", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", classPath, own[len(own)-1], main, jar})
	c.Read = slices.Concat(c.Read, m.java().Readable())
	return &Resident{command: c, fixed: lines(match[0])}
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '\n' })
}

// getenv returns the value that a variable has for a command.
func getenv(c sandbox.Command, name string) (value string) {
	env := c.Env
	if c.Mode == sandbox.Off {
		env = append(os.Environ(), env...)
	}
	for _, variable := range env {
		if v, found := strings.CutPrefix(variable, name+"="); found {
			value = v
		}
	}
	return value
}
