package jdk

import (
	"archive/zip"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// cause says in a line why a compilation failed, where the errors do not, and what the instructor can do about it.
func (f *folder) cause(r *reply, job Job, jdk int) (cause, remedy string) {
	for _, i := range r.needed {
		place := fmt.Sprintf("%s:%d", i.File, i.Line)
		if jar := f.jarWith(i.Name); jar != "" {
			return fmt.Sprintf("%s needs the library %s, and a submission's own libraries are not used", place, jar),
				fmt.Sprintf("it needs %s, which it brings; to allow that, grade it again with a copy of that jar in --classpath", jar)
		}
		if within(i.Name, []string{"javafx"}) {
			return place + " needs JavaFX, which is not part of the JDK; keep it out of the graded classes and those that they use",
				"its graded classes need JavaFX; to allow that, grade it again with JavaFX's jars in --classpath"
		}
	}
	for _, e := range r.errors {
		s := r.sourceOf(e)
		if s == nil {
			continue
		}
		if s.notUTF8 && job.Encoding == (Encoding{}) && utf8.RuneCountInString(e.Source) < len(e.Source) {
			return s.path + " is not in UTF-8, which is the likely cause; save it as UTF-8, or name its encoding with --encoding",
				s.path + " is not in UTF-8; grade it again with the course's encoding, such as --encoding Shift_JIS or --encoding GBK"
		}
		feature, version := e.Later(jdk)
		if s.compact && jdk < compactVersion {
			feature, version = "a compact source file", compactVersion
		}
		if version > 0 {
			return fmt.Sprintf("%s:%d uses %s, which came with Java %d, and this JDK is version %d", e.File, e.Line, feature, version, jdk),
				fmt.Sprintf("it needs Java %d; to allow that, grade it again with JAVA_HOME set to such a JDK", version)
		}
	}
	return "", ""
}

// jarWith returns the path of a jar of the submission that holds the package of an imported name, or "".
func (f *folder) jarWith(name string) string {
	pkg, _ := splitClass(name)
	prefix := strings.ReplaceAll(pkg, ".", "/") + "/"
	for _, jar := range f.jars {
		archive, err := zip.OpenReader(jar.disk)
		if err != nil {
			continue
		}
		found := slices.ContainsFunc(archive.File, func(entry *zip.File) bool { return strings.HasPrefix(entry.Name, prefix) })
		_ = archive.Close() // it was only read
		if found {
			return jar.path
		}
	}
	return ""
}
