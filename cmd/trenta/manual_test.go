package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func fencedBlocks(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// standIns returns the files that a page takes its reader to have. Its own examples of files are used where it shows them.
func standIns(t *testing.T, name, page string) handIn {
	switch name {
	case "instructors.md":
		class := sampleFiles(t, "pacman/correct").under("Student A_11_assignsubmission_file/")
		for _, folder := range []string{"Student B_12", "group-1"} {
			maps.Copy(class, handIn{"Maze.java": "class Maze {"}.under(folder+strings.Repeat("_assignsubmission_file", strings.Count(folder, "_"))+"/"))
		}
		tables := fencedBlocks(page, "csv")
		return handIn{"submissions.zip": class.zip(t), "class.zip": class.zip(t), "appeals.csv": tables[0], "groups.csv": tables[2],
			"my-pacman/assignment.toml": "extends = 'pacman'\npass = 18\n",
			"worksheet.csv":             "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 11,Student A,,30.00,\n"}
	case "protocol.md":
		return sampleFiles(t, "invaders/c").with("main.py", fencedBlocks(page, "python")[0]).under("my-folder/")
	case "python.md":
		return handIn{"life/assignment.toml": fencedBlocks(page, "toml")[0], "life/reference/life.py": fencedBlocks(page, "python")[0],
			"life/life.txtar": fencedBlocks(page, "txtar")[0]}
	case "packaging.md":
		return sampleFiles(t, "../assignments/sokoban").under("sokoban/")
	}
	return nil
}

// TestTheManualsCommands runs each page's sh blocks in order. An answer of no is fine; trouble is not.
func TestTheManualsCommands(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the manual's commands are written for a POSIX shell")
	}
	requireJavac(t)
	t.Parallel()
	repo := checked(filepath.Abs("../.."))(t)
	for _, path := range append(checked(filepath.Glob(repo+"/docs/*.md"))(t), repo+"/README.md") {
		name, page := filepath.Base(path), string(checked(os.ReadFile(path))(t))
		script := strings.ReplaceAll(strings.Join(fencedBlocks(page, "sh"), ""), "go test -timeout 30m ./...\n", "") // which is running now
		if script == "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, program := range []string{"bash", "python3", "cc", "parallel"} {
				if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" && (program == "bash" || strings.Contains(script, program+" ")) {
					t.Skip(program + " is not installed")
				}
			}
			cmd := exec.Command("bash", "-c", `trap '[ $? -le 1 ] || { echo "failed: $BASH_COMMAND"; exit 2; }' ERR`+"\n"+script+"\nexit 0")
			cmd.Dir, cmd.Env = repo, append(os.Environ(), "SEED=4711")
			if name != "README.md" {
				cmd.Dir = standIns(t, name, page).write(t, t.TempDir())
				checked(0, os.Symlink(repo+"/testdata", cmd.Dir+"/testdata"))(t)
			}
			// go run turns every status into 1, so the README is checked by what it prints.
			if out, err := cmd.CombinedOutput(); err != nil || name == "README.md" && strings.Count(string(out), "/30: passed") != 2 {
				t.Errorf("%v\n%s", err, out[max(0, len(out)-3000):])
			}
		})
	}
}

func TestTheManualsLinks(t *testing.T) {
	for _, path := range append(checked(filepath.Glob("../../docs/*.md"))(t), "../../README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^:)#]+)[)#]`).FindAllStringSubmatch(string(checked(os.ReadFile(path))(t)), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s: %v", path, link[1], err)
			}
		}
	}
}
