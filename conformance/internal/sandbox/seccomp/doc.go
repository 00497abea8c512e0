// Package seccomp owns the filter on the system calls of a confined process, on Linux.
package seccomp
