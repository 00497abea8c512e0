package wire

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/fuzz"
)

// stopAfterFault ends the process of an exchange that has failed, and adds what
// it wrote on standard error to the fault. An error says that the machine is to blame.
func (e *exchange) stopAfterFault() error {
	process := e.link.process
	stderr := e.stop()
	if !e.died {
		e.output.add(stderr)
		return nil
	}
	if err := process.MachineFault(string(e.output.text) + stderr); err != nil {
		return err
	}
	if dir := process.Dir(); dir != "" { // its name is new in each run, and means nothing to the student
		stderr = strings.ReplaceAll(stderr, dir+string(filepath.Separator), "")
	}
	if fault, before, found := SanitizerFinding(stderr); found {
		e.fault = fault
		e.output.add(before)
		return nil
	}
	e.output.add(stderr)
	if e.started || e.Adapter != nil {
		return nil
	}
	// Every case will be blocked by this fault, and then its message is all that a report shows.
	if line := mainComplaint(stderr); line != "" {
		e.fault.Message += fmt.Sprintf(", and printed: %.200s", line)
	}
	if file := process.HiddenFile(stderr); file != "" {
		e.fault.Message += fmt.Sprintf("; confinement hides %s from it, so put that file in the submission, or grade with --sandbox off", file)
	}
	return nil
}

var complaint = regexp.MustCompile(`(?i)error\b|exception\b|^panic:|^fatal|not found|no such|denied`)

// mainComplaint returns the last line of standard error that reads like an error message, or else its last line.
func mainComplaint(stderr string) string {
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	for _, line := range slices.Backward(lines) {
		if complaint.MatchString(line) {
			return strings.TrimSpace(line)
		}
	}
	return strings.TrimSpace(lines[len(lines)-1])
}

var (
	// ==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x…
	sanitizerStart   = regexp.MustCompile(`(?m)^(?:=+\n)?(?:==\d+==)?(?:ERROR|WARNING): (\w+Sanitizer): (\S+)`)
	sanitizerSummary = regexp.MustCompile(`(?m)^SUMMARY: \w+Sanitizer: ([a-zA-Z][\w-]+)`)
	// life.c:7:12: runtime error: signed integer overflow: …
	undefinedStart = regexp.MustCompile(`(?m)^.+:\d+:\d+: runtime error: (.+)`)
	// WRITE of size 1 at 0x…
	sanitizerAccess = regexp.MustCompile(`(?m)^(READ|WRITE) of size \d+`)
	//     #0 0x55d0 in move main.c:42:7
	sanitizerFrame = regexp.MustCompile(`(?m)^ +#\d+ (?:0x[0-9a-f]+ in )?(.+?) (\S+?):(\d+)(?::\d+)?(?: \(.*\))?$|^$`)
)

const maxFrames = 5

// SanitizerFinding reads the report of AddressSanitizer or one of its relatives,
// whose end is only a dump of memory. It also returns what was printed before the report.
func SanitizerFinding(stderr string) (fault *fuzz.Fault, before string, found bool) {
	var tool, kind string
	start := sanitizerStart.FindStringSubmatchIndex(stderr)
	if start != nil {
		tool, kind = stderr[start[2]:start[3]], stderr[start[4]:start[5]]
	} else if undefined := undefinedStart.FindStringSubmatchIndex(stderr); undefined != nil {
		start, tool, kind = undefined, "UndefinedBehaviorSanitizer", stderr[undefined[2]:undefined[3]]
	} else {
		return nil, "", false
	}
	report := stderr[start[0]:]
	if summary := sanitizerSummary.FindStringSubmatch(report); summary != nil && summary[1] != "undefined-behavior" {
		kind = summary[1]
	}
	fault = &fuzz.Fault{Kind: fuzz.Crash, Message: fmt.Sprintf("%s found an error: %.100s", tool, kind)}
	if access := sanitizerAccess.FindString(report); access != "" {
		fault.Message += ", in a " + strings.ToLower(access)
	}
	inStack := false
	for _, frame := range sanitizerFrame.FindAllStringSubmatch(report, -1) {
		// An empty line ends the first stack. The later ones say where the memory came from.
		if frame[0] == "" && inStack || len(fault.Where) == maxFrames {
			break
		}
		inStack = frame[0] != ""
		if inStack && filepath.IsLocal(frame[2]) && !strings.HasPrefix(frame[1], "__") {
			fault.Where = append(fault.Where, fmt.Sprintf("%.80s (%.200s:%s)", frame[1], frame[2], frame[3]))
		}
	}
	return fault, stderr[:start[0]], true
}
