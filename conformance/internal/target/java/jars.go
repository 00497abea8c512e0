package java

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/jdk"
)

// addJars puts the assignment's jars at the end of the class path.
// It takes copies, since a submission cannot read the assignment's folder.
func (l *launcher) addJars() error {
	jars, err := l.Assignment.Jars()
	if err != nil || len(jars) == 0 {
		return err
	}
	l.jarFolder, err = os.MkdirTemp("", "trenta-jars-")
	if err != nil {
		return err
	}
	for i, jar := range jars {
		copied := filepath.Join(l.jarFolder, fmt.Sprintf("%d-%s", i, path.Base(jar.Path)))
		if err := os.WriteFile(copied, jar.Data, 0o600); err != nil {
			return err
		}
		l.classPath, l.jarPackages = append(l.classPath, copied), append(l.jarPackages, jar.Packages...)
	}
	return nil
}

// isInJar reports whether an import is from a package of the assignment's jars.
func (l *launcher) isInJar(i jdk.Import) bool {
	return slices.ContainsFunc(l.jarPackages, func(pkg string) bool { return strings.HasPrefix(i.Name, pkg+".") })
}

func (l *launcher) removeJars() {
	if l.jarFolder != "" {
		_ = os.RemoveAll(l.jarFolder) // nothing to be done about a failure
	}
}
