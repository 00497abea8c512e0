package sandbox

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// taskInfo is the kernel's struct proc_taskinfo.
type taskInfo struct {
	_, resident  uint64
	user, system uint64 // in ticks of the time base
	_            [2]uint64
	_            [10]int32
	running      int32
	_            int32
}

// readGroup adds up the live members of a process group.
func readGroup(group int) groupReading {
	const callPIDInfo, flavourTaskInfo = 2, 4
	members, err := unix.SysctlKinfoProcSlice("kern.proc.pgrp", group)
	if err != nil {
		return groupReading{}
	}
	frequency, err := unix.SysctlUint64("hw.tbfrequency")
	known := err == nil && frequency > 0
	r := groupReading{usage: Usage{Idle: true}}
	for _, m := range members {
		var info taskInfo
		n, _, errno := syscall.Syscall6(syscall.SYS_PROC_INFO, callPIDInfo, uintptr(m.Proc.P_pid), flavourTaskInfo, 0,
			uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
		if errno != 0 || n != unsafe.Sizeof(info) {
			continue
		}
		r.processes++
		r.memory += int64(info.resident)
		r.usage.Idle = r.usage.Idle && info.running == 0
		r.usage.CPU += time.Duration(float64(info.user+info.system) / float64(max(frequency, 1)) * float64(time.Second))
	}
	r.usage.Known = known && r.processes > 0
	if !r.usage.Known {
		r.usage = Usage{}
	}
	return r
}
