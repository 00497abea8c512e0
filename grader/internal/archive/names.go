package archive

import (
	"path"
	"regexp"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

var (
	drive     = regexp.MustCompile(`^[A-Za-z]:/`)
	extension = regexp.MustCompile(`(?i)(\.(zip|jar|tar|gz|tgz|bz2|tbz2|xz|txz|zst|rar|7z))+$`)
	// copyMark is what a course site or a browser adds to the name of a second upload.
	copyMark = regexp.MustCompile(`^(.+?)(?:-\d+| ?\(\d+\))+(\.[^.]+)$`)
)

// Stem returns a name without the extension of an archive.
func Stem(name string) string {
	if stem := extension.ReplaceAllString(name, ""); stem != "" {
		return stem
	}
	return name
}

// Original returns "Maze.java" for "Maze-1.java" or "Maze (1).java".
func Original(name string) string { return copyMark.ReplaceAllString(name, "$1$2") }

// DecodeName returns a file's name in composed UTF-8. Old archivers use code
// page 437, whose accented letters lie where Latin-1 has none.
func DecodeName(raw string) string {
	if !utf8.ValidString(raw) {
		page := charmap.ISO8859_1
		for _, b := range []byte(raw) {
			if 0x80 <= b && b <= 0xa5 {
				page = charmap.CodePage437
			}
		}
		// Both pages give every byte a meaning.
		raw, _ = page.NewDecoder().String(raw)
	}
	return norm.NFC.String(raw)
}

// cleanName returns an entry's path within its archive. With an error, the
// path is as it was written, and still tells whose entry it is.
func cleanName(raw string) (string, error) {
	written := strings.TrimPrefix(strings.ReplaceAll(DecodeName(raw), `\`, "/"), "./")
	name := path.Clean(written)
	// Even a ".." that stays within a class's archive leads into another student's folder.
	if path.IsAbs(name) || drive.MatchString(name) || strings.Contains("/"+written+"/", "/../") {
		return written, unsafe("%.200q leads outside the submission's folder", written)
	}
	parts := strings.Split(name, "/")
	if len(parts) > maxDepth {
		return written, unsafe("%.80q… lies more than %d folders deep", name, maxDepth)
	}
	for _, part := range parts {
		if len(part) > maxName || len(name) > maxPath || strings.ContainsRune(part, 0) {
			return written, unsafe("%.80q is too long for the name of a file, or holds a NUL", name)
		}
	}
	return name, nil
}

// localName replaces the characters that Windows allows in no name.
func localName(name string) string {
	if runtime.GOOS != "windows" {
		return name
	}
	return strings.Map(func(c rune) rune {
		if c < ' ' || strings.ContainsRune(`<>:"|?*`, c) {
			return '_'
		}
		return c
	}, name)
}
