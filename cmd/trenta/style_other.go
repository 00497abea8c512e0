//go:build !windows

package main

import "os"

// enableEscapes reports whether the terminal obeys escape codes.
func enableEscapes(*os.File) bool { return true }
