package conformance

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/adapter"
	"github.com/trenta/trenta/conformance/internal/jdk"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
)

// A toolchain is what Java submissions share.
type toolchain struct {
	jdk       *jdk.JDK
	compiler  *jdk.Compiler
	adapter   func() (*jdk.Installed, error)
	classPath []string
	support   fs.FS
}

// A compiled is a Java submission's classes.
type compiled struct {
	*jdk.Build
	sources, classes string // folders
	// opening is the line that tells the adapter where they are.
	opening string
}

func (l *launcher) startToolchain(ctx context.Context) (*toolchain, error) {
	j, err := jdk.Find()
	if err != nil {
		return nil, err
	}
	t := &toolchain{jdk: j, adapter: sync.OnceValues(func() (*jdk.Installed, error) { return j.Install(ctx, adapter.Tool()) })}
	if t.classPath, err = jdk.Expand(l.options.ClassPath); err != nil {
		return nil, err
	}
	if folder := l.assignment.manifest.Java.Support; folder != "" {
		owner := l.assignment.layerWith(func(m *manifest.Manifest) bool { return m.Java.Support != "" })
		if _, err := fs.Stat(owner.files, path.Clean(folder)); err != nil {
			return nil, l.assignment.manifest.Fault("java/support", "there is no folder %s in the assignment", folder)
		}
		t.support, _ = fs.Sub(owner.files, path.Clean(folder)) // Stat has taken the name
	}
	// Compiling is about an eighth of a submission's time, and each server must be warmed up anew.
	const jobsPerCompiler = 4
	t.compiler = j.NewCompiler(ctx, jdk.Options{Servers: (l.options.Jobs + jobsPerCompiler - 1) / jobsPerCompiler, Many: l.options.Many,
		Sandbox: sandbox.Mode(l.options.Sandbox), Hide: l.options.Hide, ClassPath: t.classPath})
	go func() { _, _ = t.adapter() }() // whoever needs it gets the error
	return t, nil
}

func (t *toolchain) close() {
	t.compiler.Close()
	if installed, err := t.adapter(); err == nil {
		installed.Close()
	}
}

// launchJava compiles a submission, while the JVM that will run it starts.
func (l *launcher) launchJava(ctx context.Context, dir string) (*subject, error) {
	root, err := os.MkdirTemp(dir, ".trenta-") // inside the private copy, so that it goes when that does
	if err != nil {
		return nil, err
	}
	c, work := &compiled{sources: dir, classes: filepath.Join(root, "classes")}, filepath.Join(root, "work")
	var mainClass string
	s := l.drive(func() (*sandbox.Process, error) { return l.startJVM(ctx, c.classes, work, mainClass) })
	s.jdk, s.cleanup = l.java.jdk.Version, func() { _ = os.RemoveAll(root) } // nothing to be done about a failure
	err = errors.Join(os.Mkdir(c.classes, 0o700), os.Mkdir(work, 0o700))

	job := jdk.Job{Dir: dir, Roots: l.roots, Out: c.classes, ClassPath: l.java.classPath, Support: l.java.support,
		Implements: l.assignment.manifest.Java.Implements, Allowed: l.assignment.manifest.Java.Allowed, Examples: l.assignment.manifest.Java.Examples}
	warm := make(chan error, 1)
	if l.classes {
		s.java, s.driver.Adapter = c, true
		c.opening = string(wire.AppendLine(nil, "open", append([]string{c.classes, strconv.FormatInt(s.driver.Limits.Output, 10)}, l.java.classPath...)...))
		go func() { warm <- s.driver.Warm() }()
	} else {
		job.Roots = []string{findMain(dir)}
		warm <- nil
	}
	if err == nil {
		c.Build, err = l.java.compiler.Compile(ctx, job)
	}
	if err = cmp.Or(err, <-warm); err == nil {
		mainClass, err = l.review(s, c.Build, job.Roots)
	}
	if errors.Is(err, jdk.ErrNoSources) {
		err = fmt.Errorf("%w: it has no .java file%s; give the folder or archive that holds the sources%s", ErrNoSources, someFiles(dir, root), l.otherLanguages())
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// someFiles names the first files of a folder, which tell what was handed in by mistake.
func someFiles(dir, except string) (text string) {
	const most = 3
	var names []string
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error { // the names are a courtesy
		switch {
		case err != nil || file == except:
			return fs.SkipDir
		case entry.IsDir():
		case len(names) == most:
			text = " and more"
			return fs.SkipAll
		default:
			names = append(names, fmt.Sprintf("%.60q", entry.Name()))
		}
		return nil
	})
	if len(names) == 0 {
		return ""
	}
	return ", only " + strings.Join(names, ", ") + text
}

func (l *launcher) otherLanguages() string {
	if len(l.assignment.manifest.Rubrics.Board) == 0 {
		return ""
	}
	return `, or for another language say how to run it, such as --stdio "python3 main.py"`
}

// review notes what the compiler had to say. For a program that speaks the protocol, it returns the main class.
func (l *launcher) review(s *subject, b *jdk.Build, roots []string) (mainClass string, err error) {
	s.warnings = b.Notes
	for _, i := range b.Imports {
		s.warnings = append(s.warnings, fmt.Sprintf("%s:%d imports %s, which is not in the standard library", i.File, i.Line, i.Name))
	}
	if len(b.Imports) > 0 && l.assignment.manifest.Imports == "refuse" {
		s.refused = s.warnings[len(b.Notes)] + ", and the assignment refuses that"
	} else if !b.OK {
		s.notBuilt = b.Message
	}
	if l.classes || !b.OK {
		return "", nil
	}
	for _, name := range b.Classes {
		if name == roots[0] || strings.HasSuffix(name, "."+roots[0]) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%w: %s grades a program that speaks the protocol, and no class has a main method%s", ErrNoSources, l.assignment.Name, l.otherLanguages())
}

var mainMethod = regexp.MustCompile(`\bvoid\s+main\s*\(`)

// findMain returns the name of the first source with a main method, preferring one that reads standard input.
func findMain(dir string) (name string) {
	best := 0
	_ = filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error { // what cannot be read is not it
		if class, ok := strings.CutSuffix(filepath.Base(file), ".java"); ok && err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(file)
			if score := 1 + min(bytes.Count(data, []byte("System.in")), 1); score > best && mainMethod.MatchString(engine.DecodeText(data)) {
				name, best = class, score
			}
		}
		return nil
	})
	return name
}

// startJVM starts the adapter, or else the given main class.
func (l *launcher) startJVM(ctx context.Context, classes, work, mainClass string) (*sandbox.Process, error) {
	installed, err := l.java.adapter()
	if err != nil {
		return nil, err
	}
	heap := cmp.Or(l.assignment.manifest.Limits.MemoryMB, 1024) / 4
	flags := []string{fmt.Sprintf("-Xmx%dm", max(heap, 32)), "-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + work}
	if l.lasting {
		flags = append(flags, "-XX:TieredStopAtLevel=4", "-Xmn16m")
	} else {
		// A short run spends more on touching fresh memory, on deep inlining and on making classes for reflection than they save.
		flags = append(flags, "-Xmn3m", "-XX:C1MaxInlineSize=20", "-XX:C1MaxInlineLevel=3", "-Dsun.reflect.inflationThreshold=2000")
	}
	args := installed.Command(flags...)
	if mainClass != "" {
		args[len(args)-2] = strings.Join(slices.Concat(args[len(args)-2:len(args)-1], []string{classes}, l.java.classPath), string(os.PathListSeparator))
		args[len(args)-1] = mainClass
	}
	c := l.command(args, work)
	c.Throwaway = true // a case that loads from a file would otherwise wait for the disk's journal
	c.Read, c.Env = slices.Concat(installed.Readable(), []string{classes}, l.java.classPath), installed.Env()
	return sandbox.Start(ctx, c)
}

var frameText = regexp.MustCompile(`^(.*) \(([^$]*).*:(-?\d+)\)$`)

// locate gives stack frames the student's own paths, and returns the text of the first one's line.
func (c *compiled) locate(frames []string) (where []string, source string) {
	for _, frame := range frames {
		parts := frameText.FindStringSubmatch(frame)
		if parts == nil || c.Files[parts[2]] == "" {
			where = append(where, frame)
			continue
		}
		file := c.Files[parts[2]]
		where = append(where, fmt.Sprintf("%s (%s:%s)", parts[1], filepath.ToSlash(file), parts[3]))
		if line, _ := strconv.Atoi(parts[3]); len(where) == 1 && line > 0 {
			data, _ := os.ReadFile(filepath.Join(c.sources, file)) // the line is a courtesy
			if lines := strings.Split(engine.DecodeText(data), "\n"); line <= len(lines) {
				source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[line-1]))
			}
		}
	}
	return where, source
}
