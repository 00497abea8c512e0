package sandbox

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/sandbox/toolchain"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestInstalledToolchains(t *testing.T) {
	testenv.NeedLong(t)
	const (
		c      = "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n"
		golang = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"hello\") }\n"
		java   = `class Main { public static void main(String[] a) throws Exception {
			java.security.MessageDigest.getInstance("SHA-256"); System.out.println("hello"); } }`
	)
	for _, tool := range []struct {
		name     string
		optional bool
		files    map[string]string
		commands []string
	}{
		{"cc", false, map[string]string{"main.c": c}, []string{"cc -o prog main.c", "./prog"}},
		{"make", true, map[string]string{"main.c": c}, []string{"make main", "./main"}},
		{"python3", false, map[string]string{"main": "#!/usr/bin/env python3\nimport json, random\nprint('hello')"}, []string{"./main"}},
		{"javac", false, map[string]string{"Main.java": java}, []string{"javac -J-XX:TieredStopAtLevel=1 Main.java", "java -Xmx256m Main"}},
		{"go", false, map[string]string{"main.go": golang, "go.mod": "module m\ngo 1.21\n"}, []string{"go build -o prog .", "go run ."}},
		{"node", true, map[string]string{"main.js": "console.log('hello')"}, []string{"node main.js"}},
		{"rustc", true, map[string]string{"main.rs": `fn main() { println!("hello"); }`}, []string{"rustc main.rs", "./main"}},
	} {
		t.Run(tool.name, func(t *testing.T) {
			if toolchain.OnPath(tool.name) == "" || tool.optional && exec.Command(tool.name, "--version").Run() != nil {
				if !tool.optional {
					testenv.SkipUnlessCI(t, tool.name+" is not installed")
				}
				t.Skip(tool.name + " is not installed")
			}
			onEachMachine(t, "files", func(t *testing.T, m machine) {
				if m.Landlock == 0 && offered().Landlock > 0 {
					t.Skip("it sees the same files as with every guard")
				}
				dir, out := t.TempDir(), ""
				for name, text := range tool.files {
					write(t, dir+"/"+name, text)
				}
				for _, command := range tool.commands {
					out = m.allows(t, Command{Args: strings.Fields(command), Dir: dir})
				}
				if out != "hello\n" {
					t.Errorf("printed %q", out)
				}
				if tool.name == "go" {
					compiled := m.allows(t, Command{Args: sh("go build -v -o again ."), Dir: dir})
					if _, err := os.UserCacheDir(); err == nil && compiled != "m\n" {
						t.Errorf("compiled %q, want the submission alone, and afresh", compiled)
					}
				}
			})
		})
	}
}

func TestToolchainsInHome(t *testing.T) {
	home := t.TempDir()
	tool := func(path, needs string) {
		write(t, home+"/"+path, "#!/bin/sh\ncat '"+write(t, home+"/"+needs, "data")+"'\n")
	}
	tool("bin/mine", "bin/helper")
	tool(".local/bin/piped", ".local/lib/python3.12/site-packages/a.py")
	tool(".pyenv/shims/shim", ".pyenv/versions/3.12/lib/os.py")
	tool(".sdkman/candidates/java/21/bin/java", ".sdkman/candidates/java/21/conf/java.security")
	write(t, home+"/.sdkman/candidates/java/21/release", "")
	must(t, os.Symlink("21", home+"/.sdkman/candidates/java/current"))
	tool("conda [3]/bin/snake", "conda [3]/x86_64-conda-linux-gnu/sysroot/a.h")
	write(t, home+"/conda [3]/conda-meta/history", "")
	tool(".nvm/versions/node/v22/bin/npm", ".nvm/versions/node/v22/lib/node_modules/npm/cli.js")
	tool(".cargo/bin/rustup", ".rustup/toolchains/stable/lib/std")
	tool("apps/ruby/bin/ruby", "apps/ruby/lib/ruby.rb")
	must(t, os.Symlink("../apps/ruby/bin/ruby", home+"/bin/ruby"))
	path := home
	for _, dir := range []string{"bin", ".local/bin", ".pyenv/shims", ".sdkman/candidates/java/current/bin", "conda [3]/bin",
		".nvm/versions/node/v22/bin", ".cargo/bin"} {
		path += ":" + home + "/" + dir
	}
	t.Setenv("HOME", home)
	t.Setenv("RUSTUP_HOME", "")
	t.Setenv("PATH", path+":/usr/bin:/bin")

	onEachMachine(t, "files", func(t *testing.T, m machine) {
		m.allows(t, Command{Args: sh("mine && piped && shim && java && snake && npm && rustup && ruby")})
		for _, secret := range []string{"marks.csv", "lib/notes", ".local/share/keyring", ".local/notes", ".cargo/credentials.toml", "apps/notes"} {
			m.refuses(t, Command{Args: []string{"cat", write(t, home+"/"+secret, "secret")}})
		}
		// A submission's own #! line must not open the folders around the interpreter.
		dir, secret := t.TempDir(), write(t, home+"/course/lib/suite", "secret")
		write(t, dir+"/run", "#!"+write(t, home+"/course/bin/show", "#!/bin/sh\ncat "+secret))
		if p, err := start(t.Context(), Command{Args: []string{"./run"}, Dir: dir}, func() features { return m.features }); err == nil {
			p.Close()
			t.Error("an interpreter outside every toolchain ran")
		}
		m.allows(t, Command{Args: []string{"./run"}, Dir: dir, Mode: Off})
	})
}
