package sandbox

import (
	"errors"
	"fmt"
	"strings"
)

// Split cuts a command line into arguments, the same way on every system.
// Single and double quotes group words and nothing is expanded. A backslash
// is literal, so that Windows paths survive, except before a space or a quote
// that it can only have been meant to escape.
func Split(command string) ([]string, error) {
	var (
		args   []string
		word   strings.Builder
		inWord bool
		quote  byte
	)
	for i := 0; i < len(command); i++ {
		c := command[i]
		switch {
		case c == '\\' && escapes(quote, word.String(), command[i+1:]):
			i++
			word.WriteByte(command[i])
			inWord = true
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
			word.WriteByte(c)
		case c == '"' || c == '\'':
			quote, inWord = c, true
		case strings.IndexByte(" \t\r\n", c) >= 0:
			if inWord {
				args = append(args, word.String())
			}
			word.Reset()
			inWord = false
		case strings.IndexByte("&|<>;`", c) >= 0 && (c != ';' || endsWord(command[i+1:])):
			// A semicolon inside a word is left alone: it joins a Windows class path.
			return nil, fmt.Errorf("the command has the shell operator %q, but no shell runs it: write sh -c '%s'",
				string(c), strings.ReplaceAll(command, "'", `'"'"'`))
		default:
			word.WriteByte(c)
			inWord = true
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("the command %q opens a quote (%c) and does not close it", command, quote)
	}
	if inWord {
		args = append(args, word.String())
	}
	if len(args) == 0 || args[0] == "" {
		return nil, errors.New("the command is empty: name a program, such as \"python3 main.py\"")
	}
	return args, nil
}

// escapes reports whether a backslash between word and rest is an escape.
func escapes(quote byte, word, rest string) bool {
	if rest == "" || quote == '\'' {
		return false
	}
	windowsPath := strings.Contains(word, `\`) || word == "." || word == ".." || len(word) == 2 && word[1] == ':'
	if quote == '"' {
		closesPath := endsWord(rest[1:]) && strings.Count(rest, `"`)%2 == 1 && !strings.Contains(word, `"`)
		return rest[0] == '"' && !closesPath
	}
	return !windowsPath && strings.IndexByte(` "'`, rest[0]) >= 0
}

func endsWord(rest string) bool { return rest == "" || rest[0] == ' ' || rest[0] == '\t' }
