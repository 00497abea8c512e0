package c

import (
	"debug/elf"
	"debug/macho"
	"slices"
	"strings"
)

// statefulSymbols are the functions and streams of the libraries that remember something, which no run resets.
var statefulSymbols = []string{"strtok", "_ZSt4cout", "_ZSt3cin"}

// hasState reports whether an object file may have variables that outlive a call.
func hasState(object string) bool {
	f, err := elf.Open(object)
	if err != nil {
		return true
	}
	defer func() { _ = f.Close() }() // nothing was written
	all, err := f.Symbols()
	return err != nil ||
		slices.ContainsFunc(all, func(s elf.Symbol) bool {
			return s.Section == elf.SHN_COMMON || slices.Contains(statefulSymbols, s.Name)
		}) ||
		slices.ContainsFunc(f.Sections, func(s *elf.Section) bool {
			return s.Flags&elf.SHF_WRITE != 0 && s.Size > 0 && !strings.HasPrefix(s.Name, ".data.rel.ro")
		})
}

// A symbol is a name by which object files are linked.
type symbol struct {
	name          string
	defined, weak bool
}

// symbolsOf returns those of an object file, or none if it cannot be read.
func symbolsOf(object string) (symbols []symbol) {
	if f, err := macho.Open(object); err == nil && f.Symtab != nil {
		defer func() { _ = f.Close() }() // nothing was written
		const external, weakDefinition = 0x01, 0x80
		for _, s := range f.Symtab.Syms {
			if s.Type&external != 0 {
				symbols = append(symbols, symbol{s.Name, s.Sect != 0 || s.Value != 0, s.Desc&weakDefinition != 0})
			}
		}
	}
	if f, err := elf.Open(object); err == nil {
		defer func() { _ = f.Close() }() // nothing was written
		all, _ := f.Symbols()            // then it has none
		for _, s := range all {
			if binding := elf.ST_BIND(s.Info); binding != elf.STB_LOCAL {
				symbols = append(symbols, symbol{s.Name, s.Section != elf.SHN_UNDEF, binding != elf.STB_GLOBAL})
			}
		}
	}
	return symbols
}

// lacking returns the names that some object files and the dispatcher's use, and that none of the former defines.
func lacking(objects []string, dispatcher string) map[string]bool {
	wanted := map[string]bool{}
	for _, s := range symbolsOf(dispatcher) {
		wanted[s.name] = true
	}
	defined := map[string]bool{}
	for _, object := range objects {
		for _, s := range symbolsOf(object) {
			defined[s.name] = defined[s.name] || s.defined
			wanted[s.name] = !defined[s.name]
		}
	}
	return wanted
}

// defines reports whether an object file has one of some names, other than as a template or an inline function.
func defines(object string, wanted map[string]bool) bool {
	return slices.ContainsFunc(symbolsOf(object), func(s symbol) bool { return s.defined && !s.weak && wanted[s.name] })
}
