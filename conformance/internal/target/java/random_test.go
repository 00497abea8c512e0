package java

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target"
)

const diceSource = `import java.util.*; import java.util.concurrent.ThreadLocalRandom; import java.util.function.Supplier;
class A {
	static final Random KEPT = new Random(), CLOCKED = new Random(System.currentTimeMillis());
	static final long FIRST = KEPT.nextLong();
	static class Die extends Random { int roll() { return super.nextInt(); } }
	static List<Object> draw() {
		List<Integer> cards = new ArrayList<>();
		for (int i = 0; i < 20; i++) cards.add(i);
		Collections.shuffle(cards);
		Supplier<Random> maker = Random::new;
		ThreadLocalRandom local = ThreadLocalRandom.current();
		Random reseeded = new Random(1);
		reseeded.setSeed(System.nanoTime());
		return List.of(Math.random(), FIRST ^ KEPT.nextLong(), KEPT.nextGaussian(), CLOCKED.nextLong(), new Die().roll(), cards.hashCode(),
			maker.get().nextLong(), local.nextLong(-5, Long.MAX_VALUE), local.nextDouble(2), local.ints(0, 1 << 30).findFirst().getAsInt(),
			new java.security.SecureRandom().nextLong(), new SplittableRandom().nextLong(), "" + UUID.randomUUID(), reseeded.nextLong(),
			java.util.stream.DoubleStream.generate(Math::random).findFirst().getAsDouble());
	}
	static int own() { return new Random(42).nextInt(); }
	static String range() { return "" + new TreeSet<>(Arrays.asList(java.util.stream.Stream.generate(() -> ThreadLocalRandom.current().nextInt(-1, 2)).limit(99).toArray())); }
}`

// checkSeeding checks that each source of chance repeats for one seed, in any run of any process, and not for another.
func checkSeeding(t *testing.T, s *target.Submission) {
	t.Helper()
	draw := func(code string, seed uint64) []string {
		runs := runsOf(t, code)
		runs[0].Seed = seed
		transcripts, err := s.Run(t.Context(), nil, runs)
		must(t, err)
		if f := transcripts[0].Replies[0].Fault; f != nil {
			t.Fatal(f.Message)
		}
		return strings.Split(transcripts[0].Replies[0].Text, ", ")
	}
	first, other := draw("A.draw()", 1), draw("A.draw()", 2)
	for i := range first {
		if first[i] == other[i] {
			t.Errorf("number %d is %s for both seeds", i, first[i])
		}
	}
	again, reloaded := draw("A.draw()", 1), draw("fresh A.draw()", 1)
	s.Stop()
	for _, got := range [][]string{again, reloaded, draw("A.draw()", 1)} {
		if !slices.Equal(got, first) {
			t.Errorf("one seed gives\n%v and\n%v", first, got)
		}
	}
	expect(t, s, "-1170105035, [-1, 0, 1]", "A.own()", "A.range()")
}

func TestRandomNumbersFollowTheSeed(t *testing.T) {
	checkSeeding(t, launch(t, sharedLauncher(t), files{"A.java": diceSource}, "A"))
}
