// Package jdk turns Java sources into class files. It finds a JDK and a submission's sources, caches trenta's own
// Java code, and keeps a pool of warm, confined compilers. It never runs a student's code
// and never writes in a submission.
package jdk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	oldestMajor   = 11
	installAdvice = "Install a JDK, version 11 or newer (Debian and Ubuntu: apt install default-jdk; " +
		"macOS: brew install openjdk; Windows: winget install EclipseAdoptium.Temurin.21.JDK), " +
		"or set JAVA_HOME to the folder of one"
)

// JDK is an installed Java development kit.
type JDK struct {
	Home    string // its folder, with links resolved
	Java    string // the path of its java program
	Version string // such as "17.0.15"
	Major   int
}

// Find returns the first usable JDK of JAVA_HOME, PATH and the system's usual places. Its error says what to install.
func Find() (*JDK, error) {
	return find(os.Getenv("JAVA_HOME"), filepath.SplitList(os.Getenv("PATH")), usualPlaces())
}

func find(javaHome string, path, places []string) (*JDK, error) {
	var refused error
	refuse := func(err error) {
		if refused == nil {
			refused = err
		}
	}
	javaHome = strings.Trim(javaHome, `" `)
	if javaHome != "" {
		for _, home := range []string{javaHome, filepath.Join(javaHome, "Contents", "Home")} {
			j, err := inspect(filepath.Join(home, "bin", program("java")))
			if err == nil {
				return j, nil
			}
			if !errors.Is(err, os.ErrNotExist) {
				refuse(err)
			}
		}
		refuse(fmt.Errorf("JAVA_HOME is %s, which holds no bin/java", javaHome))
	}
	for _, dir := range path {
		if !filepath.IsAbs(dir) { // a relative entry could name a program in the submission
			continue
		}
		j, err := inspect(filepath.Join(dir, program("java")))
		if err == nil {
			return j, nil
		}
		if !errors.Is(err, os.ErrNotExist) {
			refuse(err)
		}
	}
	var found []*JDK
	for _, pattern := range places {
		homes, _ := filepath.Glob(pattern)
		for _, home := range homes {
			if j, err := inspect(filepath.Join(home, "bin", program("java"))); err == nil {
				found = append(found, j)
			} else if !errors.Is(err, os.ErrNotExist) {
				refuse(err)
			}
		}
	}
	if len(found) > 0 {
		return slices.MaxFunc(found, func(a, b *JDK) int { return a.Major - b.Major }), nil
	}
	refuse(errors.New("no Java was found in JAVA_HOME, on PATH or in the usual places"))
	return nil, fmt.Errorf("a JDK is needed to grade Java, but %w. %s", refused, installAdvice)
}

// usualPlaces lists patterns for the folders that installers put a JDK in.
func usualPlaces() []string {
	var places []string
	switch runtime.GOOS {
	case "darwin":
		places = []string{"/Library/Java/JavaVirtualMachines/*/Contents/Home",
			"/opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
			"/usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home"}
	case "windows":
		for _, name := range []string{"ProgramFiles", "ProgramW6432"} {
			if dir := os.Getenv(name); dir != "" {
				places = append(places, filepath.Join(dir, "*", "jdk*"), filepath.Join(dir, "Zulu", "*"))
			}
		}
	default:
		places = []string{"/usr/lib/jvm/*", "/usr/lib64/jvm/*", "/usr/java/*", "/opt/java/*", "/opt/jdk*"}
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, dir := range []string{".sdkman/candidates/java/*", ".jdks/*", ".asdf/installs/java/*",
			"Library/Java/JavaVirtualMachines/*/Contents/Home", "scoop/apps/*jdk*/current"} {
			places = append(places, filepath.Join(home, filepath.FromSlash(dir)))
		}
	}
	return places
}

func program(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// inspect describes the JDK behind a java program. It runs the program only when no release file lies beside it, as
// with the shims of version managers.
func inspect(java string) (*JDK, error) {
	java, err := filepath.Abs(java)
	if err != nil {
		return nil, err
	}
	resolved, err := filepath.EvalSymlinks(java)
	if err != nil {
		return nil, os.ErrNotExist
	}
	home := filepath.Dir(filepath.Dir(resolved))
	release, _ := os.ReadFile(filepath.Join(home, "release"))
	version := property(release, "JAVA_VERSION")
	if version == "" {
		ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
		defer cancel()
		cmd := exec.CommandContext(ctx, java, "-XshowSettings:properties", "-version")
		cmd.WaitDelay = time.Second
		out, _ := cmd.CombinedOutput()
		home, version = property(out, "java.home"), property(out, "java.version")
		home, err = filepath.EvalSymlinks(home)
		if err != nil || version == "" {
			return nil, fmt.Errorf("%s does not start a Java", java)
		}
	}
	j := &JDK{Home: home, Java: filepath.Join(home, "bin", program("java")), Version: version, Major: major(version)}
	if j.Major < oldestMajor {
		return nil, fmt.Errorf("the Java in %s is version %s, which is too old", home, version)
	}
	if _, err := os.Stat(j.javac()); err != nil {
		return nil, fmt.Errorf("the Java in %s is only a runtime (JRE), with no compiler", home)
	}
	return j, nil
}

func (j *JDK) javac() string { return filepath.Join(j.Home, "bin", program("javac")) }

// property finds the value of a line such as `NAME="value"` or `  name = value`.
func property(text []byte, name string) string {
	for line := range strings.Lines(string(text)) {
		if key, value, ok := strings.Cut(line, "="); ok && strings.TrimSpace(key) == name {
			return strings.Trim(strings.TrimSpace(value), `"`)
		}
	}
	return ""
}

var leadingNumber = regexp.MustCompile(`^\d+`)

// major reads both "1.8.0_292" and "17.0.15".
func major(version string) int {
	n, _ := strconv.Atoi(leadingNumber.FindString(strings.TrimPrefix(version, "1.")))
	return n
}
