package jdk

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const (
	jarName     = "tool.jar"
	archiveName = "tool.jsa"
	// aotMajor is the first JDK whose archive can be an ahead-of-time cache, in which the classes are linked too.
	aotMajor = 25
)

// Tool is Java code of trenta, which is compiled once into a jar in the user's cache.
type Tool struct {
	Name, Main string
	Sources    fs.FS // every .java in it is compiled
	// Generate, if set, is a main class that is run once, to add files to the jar. Its argument is their folder.
	Generate string
	// Train, if set, prepares a typical run in the scratch folder dir. The classes that the run loads go into a
	// class-data archive, from which they load several times faster.
	Train func(dir string) (args []string, stdin string, err error)
}

// Installed is a Tool that is ready to run.
type Installed struct {
	jdk      *JDK
	main     string
	dir      string
	archived bool
	temp     string // what Close removes, when the cache could not be written
}

// Command returns the command line that starts the tool. The given flags win over the usual ones, except that the
// garbage collector is always the serial one.
func (i *Installed) Command(jvmFlags ...string) []string {
	args := []string{i.jdk.Java,
		"-Xlog:disable", "-Xlog:all=warning:stderr", "-Xlog:cds*=off:stderr", "-XX:+DisplayVMOutputToStderr",
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-XX:+DisableAttachMechanism",
		// Moving an archive to a random address touches all its pages. That protects nothing here: the JVM is confined.
		"-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true"}
	archive := filepath.Join(i.dir, archiveName)
	switch {
	case i.jdk.Major >= aotMajor:
		// A cache may be moved to another processor, as in a container's image, so it must hold no machine code.
		args = append(args, "-Xlog:aot*=off:stderr", "-XX:-AOTAdapterCaching")
		if i.archived {
			args = append(args, "-XX:AOTCache="+archive)
		}
	case i.archived:
		args = append(args, "-Xshare:auto", "-XX:SharedArchiveFile="+archive)
	}
	return append(append(args, jvmFlags...), "-cp", filepath.Join(i.dir, jarName), i.main)
}

// Readable lists what a confined run of the tool has to read.
func (i *Installed) Readable() []string {
	paths := []string{i.jdk.Home, i.dir}
	// Linux distributions keep a JDK's settings under /etc, and conda keeps its native libraries two folders up.
	for _, name := range []string{"lib/jvm.cfg", "conf/logging.properties", "../../lib/libz.so.1"} {
		file, err := filepath.EvalSymlinks(filepath.Join(i.jdk.Home, filepath.FromSlash(name)))
		dir := filepath.Dir(file)
		if err == nil && !strings.HasPrefix(file, i.jdk.Home+string(filepath.Separator)) && !slices.Contains(paths, dir) {
			paths = append(paths, dir)
		}
	}
	return paths
}

// Env lists the variables that a run of the tool needs. Without them a JVM on Linux cannot open a file whose name is
// not ASCII, whatever its flags.
func (i *Installed) Env() []string {
	if runtime.GOOS == "darwin" {
		return []string{"LC_ALL=en_US.UTF-8"}
	}
	return []string{"LC_ALL=C.UTF-8"}
}

// Close removes the tool if it had to be built outside the cache.
func (i *Installed) Close() {
	if i.temp != "" {
		_ = os.RemoveAll(i.temp)
	}
}

// build fills the empty folder i.dir with the jar and, where the JDK can make one, the archive.
func (i *Installed) build(ctx context.Context, t Tool, sources []textFile) error {
	scratch := filepath.Join(i.dir, "scratch")
	defer func() { _ = os.RemoveAll(scratch) }()
	javac := []string{i.jdk.javac(), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
		"-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline", "-cp", "classes", "-d", "classes"}
	for _, s := range sources {
		name := "src/" + s.path
		if err := writeFile(scratch, name, []byte(s.text)); err != nil {
			return err
		}
		javac = append(javac, filepath.FromSlash(name))
	}
	if err := i.run(ctx, scratch, "", javac); err != nil {
		return err
	}
	if t.Generate != "" {
		generate := []string{i.jdk.Java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "classes", t.Generate, "classes"}
		if err := i.run(ctx, scratch, "", generate); err != nil {
			return err
		}
	}
	var jar bytes.Buffer
	if err := pack(&jar, os.DirFS(filepath.Join(scratch, "classes"))); err != nil {
		return err
	}
	if err := writeFile(i.dir, jarName, jar.Bytes()); err != nil || t.Train == nil {
		return err
	}
	training := filepath.Join(scratch, "training")
	if err := os.Mkdir(training, 0o755); err != nil {
		return err
	}
	args, stdin, err := t.Train(training)
	if err != nil {
		return fmt.Errorf("preparing its training run: %w", err)
	}
	i.archived = i.archive(ctx, training, args, stdin)
	return ctx.Err()
}

// archive makes an ahead-of-time cache, or else a static class-data archive, the one kind that every JDK from 11 on
// can make, even one that came without an archive of its own. Failing to make it costs only speed.
func (i *Installed) archive(ctx context.Context, dir string, args []string, stdin string) bool {
	list, archive := filepath.Join(filepath.Dir(dir), "classes.lst"), filepath.Join(i.dir, archiveName)
	record := i.Command("-XX:DumpLoadedClassList=" + list)
	create := []string{i.jdk.Java, "-Xshare:dump", "-XX:-UsePerfData", "-Xmx256m",
		"-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + archive, "-cp", filepath.Join(i.dir, jarName)}
	if i.jdk.Major >= aotMajor {
		record = i.Command("-Xmx256m", "-XX:AOTMode=record", "-XX:AOTConfiguration="+list)
		create = i.Command("-Xmx256m", "-XX:AOTMode=create", "-XX:AOTConfiguration="+list, "-XX:AOTCache="+archive)
	}
	_ = i.run(ctx, dir, stdin, append(record, args...)) // the list is good however the training run ends
	return i.run(ctx, dir, "", create) == nil && os.Chmod(archive, 0o644) == nil
}

// run runs one step of a build, out of reach of the user's own Java options.
func (i *Installed) run(ctx context.Context, dir, stdin string, args []string) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.WaitDelay = dir, strings.NewReader(stdin), time.Second
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		name, _, _ := strings.Cut(v, "=")
		return name == "CLASSPATH" || strings.Contains(name, "JAVA") && strings.HasSuffix(name, "_OPTIONS")
	}), i.Env()...)
	// ErrWaitDelay means that the program succeeded, and that a child of it, such as a console host, kept a pipe open.
	if out, err := cmd.CombinedOutput(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(args[0]), err, bound(string(out)))
	}
	return nil
}

// pack writes a jar without compression, which is quicker to load.
func pack(jar *bytes.Buffer, classes fs.FS) error {
	files, err := readAll(classes, "")
	if err != nil {
		return err
	}
	w := zip.NewWriter(jar)
	for _, f := range files {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: f.path, Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := entry.Write([]byte(f.text)); err != nil {
			return err
		}
	}
	return w.Close()
}

// textFile is a file's slash-separated path and its content.
type textFile struct{ path, text string }

// readAll reads the files whose names end in suffix, in lexical order. fsys may be nil.
func readAll(fsys fs.FS, suffix string) ([]textFile, error) {
	if fsys == nil {
		return nil, nil
	}
	var files []textFile
	err := fs.WalkDir(fsys, ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !strings.HasSuffix(path, suffix) {
			return err
		}
		data, err := fs.ReadFile(fsys, path)
		files = append(files, textFile{path, string(data)})
		return err
	})
	return files, err
}

// writeFile writes the file with a slash-separated name under dir, and never outside it.
func writeFile(dir, name string, data []byte) error {
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return fmt.Errorf("%q cannot be the name of a file on this system", name)
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
