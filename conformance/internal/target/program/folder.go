package program

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
)

// toolFiles returns the files that a build tool looks for without being told.
func toolFiles(tool string) []string {
	return map[string][]string{
		"make": {"Makefile", "makefile", "GNUmakefile"}, "cmake": {"CMakeLists.txt"}, "meson": {"meson.build"},
		"go": {"go.mod", "*.go"}, "cargo": {"Cargo.toml"}, "npm": {"package.json"}, "dotnet": {"*.sln", "*.csproj"},
		"mvn": {"pom.xml"}, "gradle": {"build.gradle*"}, "cabal": {"*.cabal"}, "dune": {"dune-project"},
	}[strings.TrimSuffix(path.Base(tool), ".exe")]
}

// A clue is a pattern for something that a command expects in its working folder.
type clue struct {
	pattern string
	// fileOnly is set for a program's name, which a folder around it often has too.
	fileOnly bool
}

// cluesOf returns the clues in the words of some commands.
func cluesOf(commands ...[]string) (clues []clue) {
	for _, command := range commands {
		words := slices.Clone(command)
		if i := slices.Index(words, "-c"); i > 0 && i+1 < len(words) && strings.HasSuffix(words[0], "sh") {
			words = strings.FieldsFunc(words[i+1], func(c rune) bool { return strings.ContainsRune(" \t\n;&|<>()'\"", c) })
		}
		for i, word := range words {
			word = filepath.ToSlash(word)
			for _, file := range toolFiles(word) {
				clues = append(clues, clue{file, true})
			}
			name, previous := path.Clean(word), words[max(i-1, 0)]
			if name == "." || !fs.ValidPath(name) || strings.HasPrefix(name, "-") || i == 0 && !strings.Contains(word, "/") {
				continue
			}
			if previous == "-m" { // a module of Python
				name = strings.ReplaceAll(name, ".", "/")
				clues = append(clues, clue{name + ".py", true}, clue{name + "/__main__.py", true})
				continue
			}
			// A bare word such as "game" is a target or an output, unless the command is told to enter it.
			isFolder := previous == "cd" || previous == "-C" || i > 0 && previous != "-o" && strings.Contains(word, "/")
			clues = append(clues, clue{name, !isFolder})
		}
	}
	return clues
}

// programFolder returns the outermost folder of a submission that has something
// that the commands name, so that it does not matter how the work is wrapped.
func programFolder(files fs.FS, clues []clue) (string, error) {
	level := []string{"."}
	for len(level) > 0 {
		found := map[int][]string{} // folders by their number of clues
		var next []string
		for _, dir := range level {
			if n := countClues(files, dir, clues); n > 0 {
				found[n] = append(found[n], dir)
			}
			next = append(next, subfolders(files, dir)...)
		}
		if len(found) == 0 {
			level = next
			continue
		}
		best := found[slices.Max(slices.Collect(maps.Keys(found)))]
		if len(best) > 1 {
			return "", fmt.Errorf("%w: both %q and %q hold a program; hand in only one", target.ErrNoSources, best[0], best[1])
		}
		return best[0], nil
	}
	return unwrap(files, "."), nil
}

// unwrap enters each folder that has nothing but documents beside it. It serves commands that name no file.
func unwrap(files fs.FS, dir string) string {
	inner := subfolders(files, dir)
	if len(inner) != 1 || slices.Contains([]string{"src", "bin"}, path.Base(inner[0])) {
		return dir
	}
	entries, _ := fs.ReadDir(files, dir) // it has just been read
	for _, e := range entries {
		isDocument := slices.Contains(strings.Fields(".pdf .md .txt .doc .docx .odt"), strings.ToLower(path.Ext(e.Name())))
		if !e.IsDir() && !isDocument && !strings.HasPrefix(e.Name(), ".") {
			return dir
		}
	}
	return unwrap(files, inner[0])
}

func countClues(files fs.FS, dir string, clues []clue) (n int) {
	inside, err := fs.Sub(files, dir)
	if err != nil {
		return 0
	}
	for _, c := range clues {
		// A word that is no pattern matches nothing. Hiding Sub's own Glob keeps the folder's name from being one.
		matches, _ := fs.Glob(struct{ fs.FS }{inside}, c.pattern)
		if slices.ContainsFunc(matches, func(name string) bool {
			info, err := fs.Stat(inside, name)
			return err == nil && (!c.fileOnly || !info.IsDir())
		}) {
			n++
		}
	}
	return n
}

func subfolders(files fs.FS, dir string) (names []string) {
	entries, _ := fs.ReadDir(files, dir) // a folder that cannot be read holds no program
	for _, e := range entries {
		if e.IsDir() && !strings.HasPrefix(e.Name(), ".") {
			names = append(names, path.Join(dir, e.Name()))
		}
	}
	return names
}
