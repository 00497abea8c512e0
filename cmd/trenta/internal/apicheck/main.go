// Apicheck lists the changes to the module's public packages that would break a program written for a release.
//
//	go run ./cmd/trenta/internal/apicheck RELEASE_FOLDER NEW_FOLDER
package main

import (
	"fmt"
	"go/types"
	"log"
	"os"
	"strings"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: apicheck RELEASE_FOLDER NEW_FOLDER")
	}
	breaks, err := breakingChanges(os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if len(breaks) > 0 {
		log.Fatalf("These changes break programs written for the release:\n%s", strings.Join(breaks, "\n"))
	}
}

func breakingChanges(releaseDir, newDir string) ([]string, error) {
	released, err := load(releaseDir)
	if err != nil {
		return nil, err
	}
	current, err := load(newDir)
	if err != nil {
		return nil, err
	}
	var breaks []string
	for _, change := range apidiff.ModuleChanges(released, current).Changes {
		if !change.Compatible {
			breaks = append(breaks, change.Message)
		}
	}
	return breaks, nil
}

// load reads the packages of the module in dir that another module can import.
func load(dir string) (*apidiff.Module, error) {
	mode := packages.NeedName | packages.NeedTypes | packages.NeedModule
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: mode}, "./...")
	if err != nil {
		return nil, err
	}
	if len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		return nil, fmt.Errorf("%s holds no module that compiles", dir)
	}
	module := &apidiff.Module{Path: loaded[0].Module.Path}
	for _, pkg := range loaded {
		if pkg.Name != "main" && !isInternal(pkg.Types) {
			adoptAliasedTypes(pkg.Types)
			module.Packages = append(module.Packages, pkg.Types)
		}
	}
	return module, nil
}

func isInternal(pkg *types.Package) bool {
	return pkg != nil && strings.Contains(pkg.Path()+"/", "/internal/")
}

// adoptAliasedTypes makes each internal type that pkg exports by an alias a type of pkg, as callers see it.
// Otherwise apidiff would compare only its name, and not its fields and methods.
func adoptAliasedTypes(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		alias, ok := pkg.Scope().Lookup(name).(*types.TypeName)
		if !ok || !alias.Exported() {
			continue
		}
		if named, ok := types.Unalias(alias.Type()).(*types.Named); ok && isInternal(named.Obj().Pkg()) {
			*named.Obj() = *types.NewTypeName(alias.Pos(), pkg, name, named)
		}
	}
}
