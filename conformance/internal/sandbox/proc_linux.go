package sandbox

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// tick is the unit of times in /proc, the same on every Linux that Go supports.
const tick = 10 * time.Millisecond

const fionread = unix.TIOCINQ

// threads is how many threads a tree may have. A JVM starts more of them on a
// machine with many cores, so this is well above the limit on processes.
func (l Limits) threads() int { return 512 + 4*l.Processes }

// hardTasks is where the kernel refuses threads and processes, should they
// come faster than the watcher counts.
func (l Limits) hardTasks() int { return l.threads() + 256 }

// stat is a line of /proc/PID/stat.
type stat struct {
	state           byte
	parent, threads int
	own, reaped     time.Duration // CPU time
	resident        int64
}

func readStat(pid int) (stat, bool) { return parseStat(procFile(pid, "stat")) }

func parseStat(line string) (stat, bool) {
	f := strings.Fields(line[strings.LastIndexByte(line, ')')+1:])
	if len(f) < 22 {
		return stat{}, false
	}
	n := func(i int) int64 {
		v, _ := strconv.ParseInt(f[i], 10, 64)
		return v
	}
	return stat{
		state: f[0][0], parent: int(n(1)), threads: int(n(17)), resident: n(21) * int64(os.Getpagesize()),
		own: time.Duration(n(11)+n(12)) * tick, reaped: time.Duration(n(13)+n(14)) * tick,
	}, true
}

// procFile returns a file of a process, or "" if that has ended. It makes
// fewer system calls than os.ReadFile.
func procFile(pid int, name string) string {
	fd, err := unix.Open("/proc/"+strconv.Itoa(pid)+"/"+name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return ""
	}
	defer func() { _ = unix.Close(fd) }()
	var text strings.Builder
	var buf [2048]byte
	for {
		n, _ := unix.Read(fd, buf[:])
		if n <= 0 {
			return text.String()
		}
		text.Write(buf[:n])
	}
}

// numbered returns the numeric entries of a folder of /proc.
func numbered(dir string) []int {
	f, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer closeAll(f)
	names, _ := f.Readdirnames(-1)
	return numbers(names)
}

func numbers(words []string) []int {
	var ns []int
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			ns = append(ns, n)
		}
	}
	return ns
}

func tasks(pid int) []int { return numbered("/proc/" + strconv.Itoa(pid) + "/task") }

// descendants lists the processes under root, parents first. It stops once it
// has more than limit.
func descendants(root, limit int) []int {
	children := func(pid int) (pids []int) {
		for _, tid := range tasks(pid) {
			pids = append(pids, numbers(strings.Fields(procFile(pid, "task/"+strconv.Itoa(tid)+"/children")))...)
		}
		return pids
	}
	if unix.Access("/proc/thread-self/children", unix.F_OK) != nil {
		byParent := map[int][]int{}
		for _, pid := range numbered("/proc") {
			if st, ok := readStat(pid); ok {
				byParent[st.parent] = append(byParent[st.parent], pid)
			}
		}
		children = func(pid int) []int { return byParent[pid] }
	}
	found, seen := []int{root}, map[int]bool{root: true}
	for i := 0; i < len(found) && len(found)-1 <= limit; i++ {
		for _, pid := range children(found[i]) {
			if !seen[pid] { // one that is orphaned meanwhile may be listed twice
				found, seen[pid] = append(found, pid), true
			}
		}
	}
	return found[1:]
}

// measure reads the tree under a supervisor, leaving out the supervisor's own work.
func measure(supervisor, _ int) Usage {
	// Parents are read first, so that no child counts both alive and reaped.
	top, ok := readStat(supervisor)
	if !ok {
		return Usage{}
	}
	u := Usage{CPU: top.reaped, Known: true}
	var states []byte
	alive := false
	for _, pid := range descendants(supervisor, math.MaxInt) {
		st, ok := readStat(pid)
		u.CPU += st.own + st.reaped
		alive = alive || ok && (st.state != 'Z' || st.threads > 1)
		if !ok {
			states = append(states, 'R')
		} else if !slices.Contains(states, 'R') {
			states = appendStates(states, pid)
		}
	}
	if alive && !slices.Contains(states, 'R') {
		u.Blocked = slices.Contains(states, 'D')
		u.Idle = !u.Blocked
	}
	return u
}

// appendStates adds the states of a process's threads, up to one that runs or has just ended.
func appendStates(states []byte, pid int) []byte {
	for _, tid := range tasks(pid) {
		st, ok := parseStat(procFile(pid, "task/"+strconv.Itoa(tid)+"/stat"))
		if !ok || st.state == 'R' {
			return append(states, 'R')
		}
		states = append(states, st.state)
	}
	return states
}

// members lists the tree from the supervisor's side.
func (s *supervisor) members(limit int) []int {
	if !s.Features.Namespaces {
		return descendants(os.Getpid(), limit)
	}
	pids := numbered("/proc")
	return pids[min(1, len(pids)):]
}

// living counts the tree's processes that have not ended. It need not be exact unless that is more than expected.
func (s *supervisor) living(expected int) int {
	pids := s.members(math.MaxInt)
	if len(pids) > expected {
		pids = slices.DeleteFunc(pids, func(pid int) bool {
			st, ok := readStat(pid)
			return !ok || st.state == 'Z' && st.threads <= 1
		})
	}
	return len(pids)
}

func (s *supervisor) killAll() {
	if s.Features.Namespaces && os.Getpid() == 1 {
		_ = syscall.Kill(-1, syscall.SIGKILL) // the rest of this namespace, at one stroke
		return
	}
	_ = syscall.Kill(-s.pid, syscall.SIGKILL)
	for _, pid := range s.members(math.MaxInt) {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

func (s *supervisor) passedLimit() string {
	pids := s.members(s.Limits.Processes)
	if len(pids) > s.Limits.Processes {
		return limitProcesses
	}
	var threads int
	var resident, files int64
	for _, pid := range pids {
		st, _ := readStat(pid)
		if st.state == 'Z' && st.threads > 1 {
			st, _ = parseStat(liveFile(pid, "stat"))
		}
		threads, resident = threads+st.threads, resident+st.resident
	}
	if threads > s.Limits.threads() {
		return limitProcesses
	}
	var fs unix.Statfs_t
	if s.Features.Namespaces && unix.Statfs(s.private, &fs) == nil {
		files = int64(fs.Blocks-fs.Bfree) * int64(os.Getpagesize())
	}
	// The quick sum counts shared pages many times. The exact one is taken
	// twice, since a child holds all its parent's pages until it calls exec.
	if room := s.Limits.Memory - files; resident > room && ownMemory(pids) > room && ownMemory(pids) > room {
		return limitMemory
	}
	return ""
}

// liveFile reads a file of the newest thread: the first may have left.
func liveFile(pid int, name string) string {
	tids := tasks(pid)
	if len(tids) == 0 {
		return ""
	}
	return procFile(pid, "task/"+strconv.Itoa(tids[len(tids)-1])+"/"+name)
}

// ownMemory adds up the pages that no file backs, each shared page once.
func ownMemory(pids []int) (total int64) {
	for _, pid := range pids {
		n, ok := kilobytes(liveFile(pid, "smaps_rollup"), "Pss_Anon:", "Pss_Shmem:", "SwapPss:")
		if !ok {
			n, _ = kilobytes(liveFile(pid, "status"), "RssAnon:", "RssShmem:", "VmSwap:")
		}
		total += n
	}
	return total
}

// kilobytes adds up fields of text, in bytes, and says whether all were there.
func kilobytes(text string, names ...string) (total int64, all bool) {
	all = true
	for _, name := range names {
		_, rest, found := strings.Cut(text, "\n"+name)
		value, _, _ := strings.Cut(rest, "kB")
		n, _ := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
		total, all = total+n<<10, all && found
	}
	return total, all
}

// unlinkedBytes adds up the files that the tree holds open after removing them.
func (s *supervisor) unlinkedBytes() (total int64) {
	seen := map[uint64]bool{}
	for _, pid := range s.members(s.Limits.Processes) {
		dir := "/proc/" + strconv.Itoa(pid) + "/fd/"
		for _, fd := range numbered(dir) {
			var st unix.Stat_t
			if unix.Stat(dir+strconv.Itoa(fd), &st) == nil && st.Nlink == 0 && !seen[st.Ino] {
				total, seen[st.Ino] = total+st.Blocks*512, true
			}
		}
	}
	return total
}
