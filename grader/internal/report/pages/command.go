package pages

import (
	"regexp"
	"strings"
)

// shellWord matches one word of a command, with its quotes.
const shellWord = `(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+`

var (
	gradedPaths = regexp.MustCompile(`^trenta grade ` + shellWord + ` ` + shellWord)
	classPath   = regexp.MustCompile(` --classpath ` + shellWord)
	// absoluteFolders matches a path from the root, as far as its last name.
	absoluteFolders = regexp.MustCompile(`([\s'"=]|-[A-Z])(?:[A-Za-z]:|~)?[/\\](?:[^\s'"]*[/\\])?([^\s'"])`)
	plainWord       = regexp.MustCompile(`^\w[\w.-]*$`)
)

// studentsCommand is the command that gives a mark again, as its author would type it
// in their project's folder. It names none of the instructor's folders.
func studentsCommand(command, assignment string) string {
	start := gradedPaths.FindString(command)
	if start == "" {
		return ""
	}
	flags := classPath.ReplaceAllStringFunc(command[len(start):], func(flag string) string {
		path := strings.Trim(strings.TrimPrefix(flag, " --classpath "), `'"/\`)
		return " --classpath " + quoted(path[strings.LastIndexAny(path, `/\`)+1:])
	})
	return "trenta grade " + quoted(assignment) + " ." + absoluteFolders.ReplaceAllString(flags, "$1$2")
}

func quoted(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
