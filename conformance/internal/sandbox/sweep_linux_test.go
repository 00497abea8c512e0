package sandbox

import (
	"bufio"
	"fmt"
	"testing"
)

func TestSweep(t *testing.T) {
	onEachMachine(t, "files", func(t *testing.T, m machine) {
		c := Command{Args: sh(`while read -r line; do eval "$line"; echo $?; done`), Dir: t.TempDir()}
		p, err := start(t.Context(), c, func() features { return m.features })
		must(t, err)
		defer p.Close()
		statuses := bufio.NewScanner(p.Stdout)
		do := func(line string) {
			t.Helper()
			if _, err := fmt.Fprintln(p.Stdin, line); err != nil || !statuses.Scan() || statuses.Text() != "0" {
				t.Fatalf("%s: status %q, %v", line, statuses.Text(), err)
			}
		}
		do(`echo x > mine && mkdir -p $TMPDIR/a/b && echo x > $HOME/log && chmod 0 $TMPDIR/a $HOME`)
		if changed, clean := p.Sweep(1); !changed || !clean {
			t.Error("it could not remove the files")
		}
		do(`test -e mine && ! test -e $TMPDIR/a && ! test -e $HOME/log && echo x > $HOME/new`)
		do(`sleep 60 &`)
		_, clean := p.Sweep(1)
		if _, allowed := p.Sweep(2); clean || !allowed {
			t.Error("it did not count the child")
		}
	})
}
