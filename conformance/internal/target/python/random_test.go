package python

import (
	"slices"
	"testing"

	"github.com/trenta/trenta/fuzz"
)

const dice = `import os, time
def late():
    import random
    return random.random()
def unseeded():
    from random import Random
    return Random().random()
def reseeded():
    import random
    random.seed(); a = random.random(); random.seed(time.time())
    return a, random.random()
def system():
    import secrets, uuid
    return secrets.token_hex(), str(uuid.uuid4()), os.urandom(4).hex()
`

const keptDice = `import random
own, chosen = random.Random(), random.Random(1)
KEYS = [random.random(), *{"a", "b", "c", "d"}]
def shared(): return random.random(), KEYS
def kept(): return own.random()
def fixed(): return chosen.random() == random.Random(1).random()
`

const numpyDice = `import numpy
kept = numpy.random.default_rng()
def shared(): return numpy.random.random(), kept.random()
def unseeded(): return numpy.random.default_rng().random()
`

// checkSeeded checks that each call's result depends on its run's seed, and on nothing else.
func checkSeeded(t *testing.T, m *modules, calls ...string) {
	t.Helper()
	results := func(calls []string, seed uint64) map[string]string {
		got := map[string]string{}
		for _, call := range calls {
			run := m.runOf(t, call)
			run.Seed = seed
			transcripts, err := m.Run(t.Context(), nil, []fuzz.Run{run})
			if err != nil || transcripts[0].Replies[0].Fault != nil {
				t.Fatal(call, err, transcripts[0].Replies[0].Fault)
			}
			got[call] = transcripts[0].Replies[0].Text
		}
		return got
	}
	first, other := results(calls, 1), results(calls, 2)
	m.Stop()
	slices.Reverse(calls)
	for call, again := range results(calls, 1) {
		if again != first[call] || other[call] == again {
			t.Errorf("%s gave %s, and then %s; with another seed %s", call, first[call], again, other[call])
		}
	}
}

func TestRandomNumbersDependOnTheSeedAlone(t *testing.T) {
	l := newTestLauncher(t)
	_, m := launch(t, l, files{"life.py": dice})
	checkSeeded(t, m, "life.late()", "life.unseeded()", "life.reseeded()", "life.system()")
	_, m = launch(t, l, files{"life.py": keptDice})
	checkSeeded(t, m, "life.shared()", "life.kept()")
	if got := m.outcome(t, "life.fixed()") + m.outcome(t, "life.fixed()"); got != "bool:truebool:true" {
		t.Errorf("a generator with a seed of its own must start each run anew: %s", got)
	}
}

func TestNumpy(t *testing.T) {
	_, m := launch(t, newTestLauncher(t), files{"life.py": numpyDice + "def spot(): return tuple(numpy.argwhere(numpy.eye(2))[1])\n" +
		"def some(): return [numpy.eye(2, dtype=int), numpy.int8(1) > 0, {numpy.int64(3): numpy.str_('a')}]\n"})
	if err := m.checkInstalled(t.Context(), []string{"numpy"}); err != nil {
		t.Skip("there is no numpy")
	}
	checkSeeded(t, m, "life.shared()", "life.unseeded()")
	for code, want := range map[string]string{
		"life.spot()[0]":      "int:1",
		"points(life.spot())": "string:1,1",
		"life.some()":         `list:[[[1, 0], [0, 1]], true, {3: "a"}]`,
		`grid(life.spot()[0], life.spot()[1], "x")`: "string:x\n",
	} {
		if got := m.outcome(t, code); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}
