package jdk

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestFind(t *testing.T) {
	f := files{}
	for name, version := range map[string]string{"old": "1.8.0_292", "jre": "17.0.1", "a": "21", "b": "11.0.2"} {
		f[name+"/release"], f[name+"/bin/"+program("java")] = `JAVA_VERSION="`+version+`"`+"\r\n", ""
		if name != "jre" {
			f[name+"/bin/"+program("javac")] = ""
		}
	}
	dir, err := filepath.EvalSymlinks(f.write(t))
	must(t, err)
	in := func(name string) string { return filepath.Join(dir, name) }
	found := func(javaHome string, path, places []string) string {
		j, err := find(javaHome, path, places)
		if err != nil {
			contains(t, err.Error(), "Install a JDK")
			return err.Error()
		}
		return j.Version
	}
	same(t, "JAVA_HOME first", found(in("b"), []string{in("a/bin")}, nil), "11.0.2")
	same(t, "past unusable ones", found(in("old"), []string{in("jre/bin"), in("b/bin")}, []string{in("*")}), "11.0.2")
	same(t, "the newest of the usual places", found("", nil, []string{in("*")}), "21")
	contains(t, found("", nil, nil), "no Java was found")
	contains(t, found(in("gone"), nil, nil), "JAVA_HOME is")
	contains(t, found("", []string{in("jre/bin")}, nil), "only a runtime")
	contains(t, found(in("old"), nil, nil), "too old")
	if runtime.GOOS != "windows" {
		must(t, os.Mkdir(in("shims"), 0o755))
		must(t, os.WriteFile(in("shims/java"), []byte("#!/bin/sh\necho '  java.home = "+in("a")+"\n  java.version = 21' >&2"), 0o755))
		same(t, "a shim", found("", []string{in("shims")}, nil), "21")
	}
}
