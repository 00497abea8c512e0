package java

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
)

// classes is a submission that is called through the adapter.
type classes struct {
	*adapted.Target
	launcher *launcher
	build    *jdk.Build
	// compiled holds every class, the assignment's too.
	compiled []*classfile.Class
	marked   []marked
	// hasStandIns says that the copy of the classes with stand-ins has been made.
	hasStandIns bool
	tracer      *tracer // nil until it is needed
	read        sourceFile
	// sources is a folder.
	sources string
	dirs    folders
	// opening holds the lines that tell the adapter where the submission is, and what is in it.
	opening, contents string
	statics           statics
	disk              disk
}

// accidents are the exception classes that a program seldom throws on purpose.
var accidents = []string{"Error", "NullPointerException", "IndexOutOfBoundsException", "ArithmeticException",
	"ClassCastException", "NegativeArraySizeException", "ConcurrentModificationException", "NoSuchElementException"}

var _ target.Interceptor = (*classes)(nil)

func (l *launcher) newClasses(p *target.Process, sources, root string) *classes {
	dirs := foldersIn(root)
	c := &classes{launcher: l, sources: sources, dirs: dirs, opening: l.opening(dirs.classes, dirs.data), disk: disk{work: dirs.work}}
	c.Target = adapted.New(l.Assignment, p, adapted.Language{
		Name:      "Java",
		Opening:   c.opening,
		Token:     l.token,
		Control:   l.control(root),
		Statement: func(n *expr.Node) string { return script.Brief(n).String() + ";" },
		Accidents: accidents,
	})
	return c
}

// setBuild tells the adapter what has been compiled.
func (c *classes) setBuild(b *jdk.Build, trusted bool) {
	c.build, c.marked = b, c.findMarked(trusted)
	c.contents = markedLine(c.marked)
	if trusted {
		c.contents += string(wire.AppendLine(nil, "trusted", strings.Join(b.Classes, " "), strings.Join(b.Supplied, " ")))
	}
	c.open(c.dirs.classes)
}

// open makes the adapter take the classes of a folder, with its next run.
func (c *classes) open(folder string) {
	c.opening = c.launcher.opening(folder, c.dirs.data) + c.contents
	c.setStatics(c.statics)
}

// opening returns the adapter's first line, for a folder of classes and one of data.
func (l *launcher) opening(classes, data string) string {
	fields := []string{l.token, classes, data, strconv.FormatInt(l.Assignment.Limits().Output, 10)}
	return string(wire.AppendLine(nil, "open", append(fields, l.classPath...)...))
}

// Candidates implements [target.Players].
func (c *classes) Candidates() []string { return c.build.Implementers }

// IsExample reports whether a candidate was handed out.
func (c *classes) IsExample(class string) bool {
	return slices.Contains(c.launcher.Assignment.Manifest.Java.Examples, simpleName(class))
}

// NoCandidate says why there is no candidate.
func (c *classes) NoCandidate() string {
	return "no class implements " + c.launcher.Assignment.Manifest.Java.Implements + "; check its package line"
}

// Dismiss implements [target.Players].
func (*classes) Dismiss() engine.Request { return adapted.Eval(expr.Apply("dismiss")) }

// Advise implements [target.Adviser].
func (c *classes) Advise(message string) string { return c.launcher.stubFlag(message) }

var frameText = regexp.MustCompile(`^(.*) \(([^$]*).*:(-?\d+)\)$`)

// Locate implements [target.Target].
func (c *classes) Locate(frames []string) (where []string, source string) {
	for _, frame := range frames {
		parts := frameText.FindStringSubmatch(frame)
		if parts == nil || c.build.Files[parts[2]] == "" {
			where = append(where, frame)
			continue
		}
		file := c.build.Files[parts[2]]
		where = append(where, fmt.Sprintf("%s (%s:%s)", parts[1], filepath.ToSlash(file), parts[3]))
		if line, _ := strconv.Atoi(parts[3]); len(where) == 1 {
			source = c.Source(target.Line{File: file, Number: line})
		}
	}
	return where, source
}
