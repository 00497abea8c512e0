package seccomp

import (
	"errors"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// auditArch names the system call table, or is 0 where the filter is not known
// to hold: other processors have a second way to make sockets, or are big-endian.
func auditArch() uint32 {
	return map[string]uint32{
		"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64, "riscv64": unix.AUDIT_ARCH_RISCV64,
	}[runtime.GOARCH]
}

// seccompWorks offers the kernel no filter: one that has filters tries to read it.
// Works reports whether this machine can filter system calls.
func Works() bool {
	return auditArch() != 0 && errors.Is(unix.Prctl(unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, 0, 0, 0), unix.EFAULT)
}

// Filter refuses, to the calling thread, the system calls that reach a
// socket or another process, or take memory or disk that no limit counts.
func Filter() error {
	const (
		number, arch, arg0, arg1 = 0, 4, 16, 24 // offsets in seccomp_data
		x32Calls                 = 0x40000000
		socketTypeMask           = 0xf
	)
	type op = unix.SockFilter
	load := func(offset uint32) op { return op{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset} }
	jump := func(test uint16, k uint32, yes, no uint8) op {
		return op{Code: unix.BPF_JMP | test, K: k, Jt: yes, Jf: no}
	}
	fail := func(errno unix.Errno) op { return op{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(errno)} }
	allow := op{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}

	prog := []op{
		load(arch), jump(unix.BPF_JEQ, auditArch(), 1, 0), fail(unix.ENOSYS),
		load(number), jump(unix.BPF_JGE, x32Calls, 0, 1), fail(unix.ENOSYS),
	}
	on := func(call uint32, body ...op) {
		prog = append(append(prog, jump(unix.BPF_JEQ, call, 0, uint8(len(body)))), body...)
	}
	on(unix.SYS_SOCKET, fail(unix.EACCES))
	// A pair of datagram sockets could still send to a named one.
	on(unix.SYS_SOCKETPAIR, load(arg1), op{Code: unix.BPF_ALU | unix.BPF_AND, K: socketTypeMask},
		jump(unix.BPF_JEQ, unix.SOCK_STREAM, 2, 0), jump(unix.BPF_JEQ, unix.SOCK_SEQPACKET, 1, 0), fail(unix.EACCES), allow)
	on(unix.SYS_PRLIMIT64, load(arg0), jump(unix.BPF_JEQ, 0, 1, 0), fail(unix.EPERM), allow)
	on(unix.SYS_FALLOCATE, fail(unix.EOPNOTSUPP))
	for _, call := range []uint32{
		unix.SYS_IO_URING_SETUP, unix.SYS_MEMFD_CREATE, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_MSGGET,
		unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN,
		unix.SYS_UNSHARE, unix.SYS_SETNS, unix.SYS_MOUNT, unix.SYS_FSOPEN, unix.SYS_SYSLOG,
	} {
		on(call, fail(unix.ENOSYS))
	}
	prog = append(prog, allow)

	filter := unix.SockFprog{Len: uint16(len(prog)), Filter: &prog[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&filter))); errno != 0 {
		return os.NewSyscallError("seccomp", errno)
	}
	return nil
}
