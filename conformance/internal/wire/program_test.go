package wire

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a submission.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "obey" {
		obey(os.Args[2] == "flush")
		return
	}
	os.Exit(m.Run())
}

// obey answers each request with its field, after misbehaving as its name says.
func obey(flush bool) {
	out := bufio.NewWriter(os.Stdout)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		name, field, _ := strings.Cut(lines.Text(), "\t")
		reply := "ok\t" + field + "\n"
		switch name {
		case "spin":
			work(time.Hour)
		case "work":
			work(call / 4)
		case "sleep":
			time.Sleep(time.Hour)
		case "doze":
			time.Sleep(tick / 3)
		case "nap":
			time.Sleep(call + 450*time.Millisecond)
		case "die":
			fmt.Fprintln(os.Stderr, "last words")
			os.Exit(3)
		case "quit":
			os.Exit(0)
		case "flood", "shout", "ramble":
			text, to := strings.Repeat("x", 999)+"\n", os.Stdout
			if name == "shout" {
				to = os.Stderr
			}
			if name == "ramble" {
				text = strings.TrimSpace(text)
			}
			for {
				fmt.Fprint(to, text)
			}
		case "chat":
			reply = "error in my parser?\r\n" + strings.Replace(reply, "\n", "\r\n", 1)
		case "skip":
			reply = ""
		case "space":
			reply = "ok " + field + "\n"
		case "twice":
			reply += "ok\n"
		}
		fmt.Fprint(out, reply)
		if flush {
			_ = out.Flush() // the driver has gone
		}
	}
	_ = out.Flush() // as above
}

func work(d time.Duration) {
	for start := time.Now(); time.Since(start) < d; {
		continue
	}
}
