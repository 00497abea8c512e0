package bundle

import (
	"bytes"
	"cmp"
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

// newestGlibc is the minor version of the C library of Ubuntu 22.04.
const newestGlibc = 35

// linuxBinary reads the trenta that a course site will run: the given file, or else this program.
func linuxBinary(file string) (data []byte, err error) {
	name := cmp.Or(file, "this trenta")
	if file == "" {
		file, err = os.Executable()
		if err != nil {
			return nil, err
		}
	}
	data, err = os.ReadFile(file)
	if err == nil {
		data, err = fitForSites(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot go into the bundle: %w\ngive --binary FILE: the program in this release's archive for linux_amd64, or one made by\n"+
			"go build ./cmd/trenta with CGO_ENABLED=0, GOOS=linux and GOARCH=amd64", name, err)
	}
	return data, nil
}

// fitForSites checks that a program is trenta and starts on Ubuntu 22.04, and returns it without its debugging data, which is half its compressed size.
func fitForSites(data []byte) ([]byte, error) {
	f, err := elf.NewFile(bytes.NewReader(data))
	if err != nil || f.Machine != elf.EM_X86_64 || f.Class != elf.ELFCLASS64 || f.OSABI != elf.ELFOSABI_NONE && f.OSABI != elf.ELFOSABI_LINUX {
		return nil, errors.New("course sites run Linux on amd64, and it is not a program for that")
	}
	if info, err := buildinfo.Read(bytes.NewReader(data)); err != nil || !strings.Contains(info.Path, "/trenta") {
		return nil, errors.New("it is not trenta")
	}
	symbols, _ := f.ImportedSymbols() // a static program has none
	for _, s := range symbols {
		minor, _, _ := strings.Cut(strings.TrimPrefix(s.Version, "GLIBC_2."), ".")
		if n, _ := strconv.Atoi(minor); n > newestGlibc {
			return nil, fmt.Errorf("it needs %s, which is newer than Ubuntu 22.04's", s.Version)
		}
	}
	var end uint64
	for _, p := range f.Progs {
		end = max(end, p.Off+p.Filesz)
		if p.Type != elf.PT_INTERP {
			continue
		}
		if loader, _ := io.ReadAll(p.Open()); !bytes.HasPrefix(loader, []byte("/lib64/ld-linux-x86-64")) { // a short read fails the test
			return nil, errors.New("it is linked to a C library that Ubuntu does not have")
		}
	}
	if end > uint64(len(data)) {
		return nil, errors.New("the file is cut short")
	}
	// What is not loaded comes last. The header then must not name a table of sections.
	clear(data[40:48])
	clear(data[60:64])
	return data[:end], nil
}
