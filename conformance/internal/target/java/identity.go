package java

import (
	"crypto/sha256"
	"fmt"
	"os"

	"github.com/trenta/trenta/conformance/internal/target"
)

// Identify implements [target.Identifier]. A file that cannot be read counts as empty, and the compiler reports it.
func (l *launcher) Identify() target.Identity {
	hash := sha256.New()
	for _, entry := range l.classPath {
		jar, _ := os.ReadFile(entry)
		folder, _ := target.Digest(os.DirFS(entry))
		fmt.Fprintf(hash, "%x %s\n", sha256.Sum256(jar), folder)
	}
	if l.support != nil {
		sources, _ := target.Digest(l.support)
		fmt.Fprintln(hash, sources)
	}
	return target.Identity{Inputs: fmt.Sprintf("%x", hash.Sum(nil)), Toolchain: "JDK " + l.jdk.Version}
}
