package suite

import "fmt"

func (b *builder) watched(args []string) error {
	if len(args) > 0 && args[0] != "edition" {
		return fmt.Errorf("only the word edition may follow watched, not %q", args[0])
	}
	c := b.open(nil)
	c.Watched, c.Edition = true, len(args) > 0
	return nil
}
