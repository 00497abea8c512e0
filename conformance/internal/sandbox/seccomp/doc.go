// Package seccomp filters the system calls of a confined process, on Linux.
package seccomp
