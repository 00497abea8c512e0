package record

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// A draft is a suite's lines, while values are put into them.
type draft struct {
	*suite.Suite
	lines []string
}

const want = string(suite.Want)

var (
	// lineParts matches a line's indent, its command, and what trails it, such as a comment.
	lineParts = regexp.MustCompile(`^(\s*)((?:'[^']*'|[^'#])*?)(\s*(?:#.*)?)$`)
	suiteWord = regexp.MustCompile(`(?:'[^']*'|[^'\s])+`)
	inQuotes  = regexp.MustCompile(`'(?:[^']|'')*'`)
	lineEnd   = regexp.MustCompile(`\r\n|\r|\n`)
)

// parts returns a line's indent, its command, and what trails it.
func (d *draft) parts(line int) (indent, command, trail string) {
	text := d.lines[line-1]
	if indent, rest, _ := strings.Cut(text, want); strings.TrimSpace(indent) == "" && rest != "" {
		_, end, _ := suite.Code(rest) // the suite has been read
		code := strings.TrimRight(rest[:end], " \t")
		return indent, want + code, rest[len(code):]
	}
	parts := lineParts.FindStringSubmatch(text)
	return parts[1], parts[2], parts[3]
}

func (d *draft) command(line int) string {
	_, command, _ := d.parts(line)
	return command
}

func (d *draft) set(line int, command string) {
	indent, _, trail := d.parts(line)
	d.lines[line-1] = indent + command + trail
}

func (d *draft) setExpect(line int, config string) { d.set(line, "expect "+suite.QuoteBoard(config)) }

// setReply writes what follows == in the ask that stands on a line, or else before it.
func (d *draft) setReply(line int, reply string) error {
	if strings.ContainsAny(reply, "\r\n") {
		return d.Fault(line, "the reference's reply has several lines, which cannot be written down; remove == and what follows it")
	}
	for ; line > 0; line-- {
		command := d.command(line)
		if !strings.HasPrefix(strings.TrimLeft(command, "! \t"), "ask") {
			continue
		}
		for _, word := range suiteWord.FindAllStringIndex(command, -1) {
			if unquote(command[word[0]:word[1]]) == "==" {
				d.set(line, command[:word[1]]+" "+suite.QuoteFields(reply))
				return nil
			}
		}
		d.set(line, command+" == "+suite.QuoteFields(reply))
		break
	}
	return nil
}

func unquote(text string) string {
	return inQuotes.ReplaceAllStringFunc(text, func(part string) string { return strings.ReplaceAll(part[1:len(part)-1], "''", "'") })
}

// setClaim gives a want another relation and value, and keeps its expression as the author wrote it.
func (d *draft) setClaim(line int, c expr.Claim) {
	written := d.command(line)[len(want):]
	whole, _ := claimIn(written) // the suite has been read
	for end := 1; end <= len(written); end++ {
		head := written[:end]
		if part, err := claimIn(head); err == nil && part.String() == whole.Subject.String() {
			d.set(line, strings.TrimSpace(want+head+" "+c.Relation+" "+suite.QuoteCode(expr.Join(c.Operands, ", "))))
			return
		}
	}
	// The whole claim is in quotes, which stay.
	code, _, _ := suite.Code(written)
	for end := 1; end <= len(code); end++ {
		if part, err := expr.ParseClaim(code[:end]); err == nil && part.String() == whole.Subject.String() {
			d.set(line, want+" "+suite.Quote(strings.TrimSpace(code[:end]+" "+c.Relation+" "+expr.Join(c.Operands, ", "))))
			return
		}
	}
}

func claimIn(written string) (expr.Claim, error) {
	code, _, err := suite.Code(written)
	if err != nil {
		return expr.Claim{}, err
	}
	return expr.ParseClaim(code)
}

func (d *draft) changes() (changes []Change) {
	for i, old := range strings.Split(d.Text, "\n") {
		if old != d.lines[i] {
			changes = append(changes, Change{d.Path, i + 1, old, d.lines[i]})
		}
	}
	return changes
}

// Apply makes the changes. Each file is replaced in one step, and keeps its
// encoding, line ends and mode. None is if one has been edited since it was read.
func (r *Recording) Apply() error {
	edited := map[string][]byte{}
	for file, text := range r.texts {
		changes := slices.DeleteFunc(slices.Clone(r.Changes), func(c Change) bool { return c.File != file })
		if len(changes) == 0 {
			continue
		}
		data, err := os.ReadFile(file)
		if err == nil && engine.DecodeText(data) != text {
			err = errors.New("it was edited meanwhile, so nothing was recorded; run trenta record again")
		}
		if err == nil {
			edited[file], err = withChanges(data, changes)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(edited)) {
		if err := replaceFile(file, edited[file]); err != nil {
			return err
		}
	}
	return nil
}

// withChanges replaces lines in a file's bytes, in the encoding that they have.
func withChanges(data []byte, changes []Change) ([]byte, error) {
	for _, code := range []encoding.Encoding{unicode.UTF8, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)} {
		decoded, _ := code.NewDecoder().Bytes(data) // a wrong guess shows next
		again, _ := code.NewEncoder().Bytes(decoded)
		text, marked := strings.CutPrefix(string(decoded), "\uFEFF")
		if !bytes.Equal(again, data) || lineEnd.ReplaceAllString(text, "\n") != engine.DecodeText(data) {
			continue
		}
		lines := lineEnd.Split(text, -1)
		for _, c := range changes {
			lines[c.Line-1] = c.New
		}
		for i, end := range lineEnd.FindAllString(text, -1) {
			lines[i] += end
		}
		if marked {
			lines[0] = "\uFEFF" + lines[0]
		}
		if out, err := code.NewEncoder().Bytes([]byte(strings.Join(lines, ""))); err == nil {
			return out, nil
		}
	}
	return nil, errors.New("its encoding cannot hold the new values; save it as UTF-8")
}

// replaceFile writes beside a file, or beside the one that it links to, and then renames.
func replaceFile(file string, data []byte) error {
	file, err := filepath.EvalSymlinks(file)
	if err != nil {
		return err
	}
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(file), ".trenta-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }() // gone if all went well
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(info.Mode().Perm()), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), file)
}
