package arduino

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c"
)

// The folder core has the headers of the Arduino core and its libraries, libc those that hide this machine's C library
// from a sketch, and support the functions that they declare.
var (
	//go:embed core libc
	headerFiles embed.FS
	//go:embed support
	supportFiles embed.FS
)

// unoMacros are those that the Arduino IDE and its compiler define for the Uno.
var unoMacros = []string{"-DTRENTA_UNO", "-DARDUINO=10819", "-DARDUINO_AVR_UNO", "-DARDUINO_ARCH_AVR", "-DF_CPU=16000000L",
	"-DAVR", "-D__AVR", "-D__AVR__", "-D__AVR_ATmega328P__", "-Ulinux", "-Uunix"}

// A uno launches sketches.
type uno struct {
	target.Launcher
	host target.Host
	// dir has the headers.
	dir string
}

// newUno completes settings that have the assignment's own files.
func newUno(ctx context.Context, host target.Host, s c.Settings) (_ target.Launcher, err error) {
	u := &uno{host: host}
	if u.dir, err = os.MkdirTemp("", "trenta-arduino-"); err != nil {
		return nil, err
	}
	support, _ := fs.Sub(supportFiles, "support") // the name is valid
	s.Support = append([]fs.FS{support}, s.Support...)
	s.Cpp, s.KeepC, s.Protocol = true, true, true
	s.Flags, s.Read, s.Preferred, s.Find = u.coreFlags(), []string{u.dir}, u.boardFlags, findSources
	if err = os.CopyFS(u.dir, headerFiles); err == nil {
		u.Launcher, err = c.New(ctx, host, s)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(u.dir))
	}
	return u, nil
}

// coreFlags returns those of every file. A header of the assignment's comes before one of the core's.
func (u *uno) coreFlags() []string {
	return []string{"-fpermissive", "-idirafter", filepath.Join(u.dir, "core")}
}

// boardFlags returns those with which a source has the names and the dialect that it has on the Uno.
func (u *uno) boardFlags(source string) []string {
	flags := append([]string{"-isystem", filepath.Join(u.dir, "libc")}, unoMacros...)
	if path.Ext(source) != ".c" {
		flags = append(flags, "-std=gnu++14", "-Wno-narrowing")
	}
	return flags
}

func (u *uno) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	if err := u.joinTabs(ctx, job); err != nil {
		return nil, err
	}
	s, err := u.Launcher.Launch(ctx, job)
	if err == nil {
		s.NotBuilt = strings.NewReplacer(u.dir+"/core/", "", u.dir+"/libc/", "").Replace(s.NotBuilt)
	}
	return s, err
}

func (u *uno) Close() {
	u.Launcher.Close()
	_ = os.RemoveAll(u.dir) // nothing to be done about a failure
}

// joinedName is that of the file, in the sketch's folder, which has all its tabs.
const joinedName = "sketch.ino.cpp"

// sketchFolder returns the folder of the least deep tab among a submission's files.
func sketchFolder(names []string) string { return path.Dir(names[slices.IndexFunc(names, isTab)]) }

// findSources returns the joined tabs, and the sources in the sketch's folder and under its folder src.
func findSources(dir string) (s c.Sources, err error) {
	if s.All, err = c.ListFiles(dir); err != nil {
		return s, err
	}
	s.Folder = sketchFolder(s.All)
	s.Files = []string{path.Join(s.Folder, joinedName)}
	for _, name := range s.All {
		inSketch := path.Dir(name) == s.Folder || strings.HasPrefix(name, path.Join(s.Folder, "src")+"/")
		if inSketch && slices.Contains([]string{".c", ".cpp"}, path.Ext(name)) && !strings.HasSuffix(name, ".ino.cpp") {
			s.Files = append(s.Files, name)
		}
	}
	return s, nil
}
