// Package javatools has what an instructor's commands know of Java: its starters, its example and its syntax.
package javatools

import (
	"embed"
	"regexp"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
)

var (
	//go:embed example
	example embed.FS
	//go:embed example.tmpl
	exampleParts string
	//go:embed Main.java.tmpl
	protocolStarter string
	//go:embed Trial.java
	trial string
)

// Language is Java.
type Language struct{}

// Name implements [target.Language].
func (Language) Name() string { return "java" }

// Examples implements [target.Exemplar].
func (Language) Examples() map[string]target.Example {
	return map[string]target.Example{"java": {Files: target.Folder(example, "example"), Parts: exampleParts}}
}

// ProtocolStarter implements [target.ProtocolSpeaker].
func (Language) ProtocolStarter() target.ProtocolStarter {
	return target.ProtocolStarter{File: "Main.java", Template: protocolStarter}
}

var notCode = regexp.MustCompile(`//.*|(?s:/\*.*?\*/|"""(\\.|.)*?""")|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|(?m:^\s*(import|package)\s[^;]*;)`)

var mainCode = regexp.MustCompile(`(?ms)\bvoid\s+main\s*\(.*?(^( {0,4}|\t)\}|\z)`)

// Syntax implements [target.Lexical].
func (Language) Syntax() target.Syntax {
	return target.Syntax{Extensions: []string{".java"}, NotCode: notCode, Main: mainCode,
		Logic: map[string]string{"&&": "||", "||": "&&", "!": ""}, True: "true", False: "false"}
}

// BuildWhole implements [target.PartialBuilder].
func (Language) BuildWhole(m *manifest.Manifest) { m.Java.CompileErrors = "" }

// Pack implements [target.Packer].
func (Language) Pack(a *assignment.Assignment) (target.Packing, error) {
	p := target.Packing{Files: map[string][]byte{}, Keys: map[string]any{}}
	if allowed := a.Manifest.Java.Allowed; allowed != nil { // even an empty list, which would otherwise be inherited
		p.Keys["allowed"] = allowed
	}
	// Each jar is named, so that no pattern finds one that an earlier package left.
	var paths []string
	jars, err := a.Jars()
	for _, jar := range jars {
		p.Files[jar.Path], paths = jar.Data, append(paths, jar.Path)
	}
	if paths != nil {
		p.Keys["jars"] = paths
	}
	return p, err
}

// Install implements [target.Installer].
func (Language) Install(_ *assignment.Assignment, program string) (target.Software, bool) {
	known := program == "java" || program == "javac"
	return target.Software{JDK: known}, known
}

// Find implements [target.Platform].
func (Language) Find() (target.Installation, error) {
	j, err := jdk.Find()
	if err != nil {
		return target.Installation{}, err
	}
	return target.Installation{Home: j.Home, Version: j.Version, Major: j.Major}, nil
}

// CacheRoot implements [target.Platform].
func (Language) CacheRoot() (string, error) { return jdk.CacheRoot() }

// Trial implements [target.Platform].
func (Language) Trial() (file, source string) { return "Trial.java", trial }
