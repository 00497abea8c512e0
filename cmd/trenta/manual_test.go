package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

// manualPages returns the text of the README and of each page in docs, by its path.
func manualPages(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, path := range append(checked(filepath.Glob("../../docs/*.md"))(t), "../../README.md") {
		pages[path] = string(checked(os.ReadFile(path))(t))
	}
	return pages
}

// fencedBlocks returns the blocks whose label matches a regular expression.
func fencedBlocks(page, label string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?ms)^```(?:"+label+")\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// commandsAndOutput returns a page's commands, and the lines that it shows of their output.
// In a console block a command starts with "$ ", and "..." stands for lines that are left out.
func commandsAndOutput(page string) (script string, output []string) {
	consoles := fencedBlocks(page, "console")
	for _, block := range fencedBlocks(page, "sh|console") {
		for line := range strings.Lines(block) {
			command, prompted := strings.CutPrefix(line, "$ ")
			switch {
			case prompted || !slices.Contains(consoles, block):
				script += command
			case line != "...\n":
				output = append(output, line)
			}
		}
	}
	// The tests are running now, and trenta is already built.
	script = regexp.MustCompile(`(?m)^go (test|install) .*\n`).ReplaceAllString(script, "")
	return script, output
}

// readersFiles returns the files that a page's reader has. A block that starts with a comment such as
// "# life/assignment.toml" is that file.
func readersFiles(t *testing.T, name, page string) handIn {
	if name == "instructors.md" {
		class := sampleFiles(t, "pacman/correct").under("Student A_11_assignsubmission_file/")
		maps.Copy(class, handIn{"Student B_12_assignsubmission_file/notes.txt": "No code.", "group-1/notes.txt": "No code."})
		tables := fencedBlocks(page, "csv")
		return handIn{"submissions.zip": class.zip(t), "appeals.csv": tables[0], "groups.csv": tables[2],
			"worksheet.csv": "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 11,Student A,,30.00,\n"}
	}
	files := handIn{}
	for _, block := range fencedBlocks(page, `\w+`) {
		if path := regexp.MustCompile(`^# (\S+/\S+)\n`).FindStringSubmatch(block); path != nil {
			files[path[1]] = block
		}
	}
	return files
}

// TestTheManualsCommands runs each page's commands in order, and looks for the output that the page shows.
// Exit status 1, a failing mark or a difference, is fine.
func TestTheManualsCommands(t *testing.T) {
	testenv.NeedLong(t)
	if runtime.GOOS == "windows" {
		t.Skip("the manual's commands are written for a POSIX shell")
	}
	requireJavac(t)
	t.Parallel()
	testdata := checked(filepath.Abs("../../testdata"))(t)
	for path, page := range manualPages(t) {
		script, output := commandsAndOutput(page)
		if script == "" {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			for program, sign := range map[string]string{"bash": "", "python3": "```python", "parallel": "\nparallel "} {
				if strings.Contains(page, sign) {
					testenv.Need(t, program)
				}
			}
			cmd := exec.Command("bash", "-c", `trap '[ $? -le 1 ] || { echo "failed: $BASH_COMMAND"; exit 2; }' ERR`+"\n"+script+"\nexit 0")
			cmd.Dir, cmd.Env = readersFiles(t, filepath.Base(path), page).write(t, t.TempDir()), append(os.Environ(), "COLUMNS=100")
			checked(0, os.Symlink(testdata, filepath.Join(cmd.Dir, "testdata")))(t)
			out, err := cmd.CombinedOutput()
			if err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			rest := slices.Collect(strings.Lines(string(out)))
			for _, line := range output {
				i := slices.Index(rest, line)
				if i < 0 {
					t.Fatalf("the page shows %q, which is not in its place in:\n%s", line, out)
				}
				rest = rest[i+1:]
			}
		})
	}
}

// anchors returns the names by which links reach a page's headings.
func anchors(page string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestTheManualsLinks(t *testing.T) {
	for path, page := range manualPages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^:)#]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", path, link[1], err)
			} else if link[2] != "" && !slices.Contains(anchors(string(checked(os.ReadFile(target))(t))), link[2]) {
				t.Errorf("%s links to #%s, which is no heading of %s", path, link[2], target)
			}
		}
	}
}
