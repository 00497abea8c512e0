package java

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/testdata/testenv"
)

// expectAlways checks that many runs of one piece of code all give the same result.
func expectAlways(t *testing.T, s *target.Submission, want string, n int, code string) {
	t.Helper()
	expect(t, s, strings.Join(slices.Repeat([]string{want}, n), ", "), slices.Repeat([]string{code}, n)...)
}

func TestCodeThatNoCallReachesNeverRuns(t *testing.T) {
	s := classA(t, `static int n = 1; static int f() { return n; } static Game game; static void main() { Game.play(); }
		static class Game { static Timer clock = new Timer(); static { System.exit(1); } static void play() {} }`)
	expect(t, s, "1, 1, 1", "A.f()", "A.f()", "fresh A.f()")
	s.Target.(*classes).Isolate()
	expect(t, s, "1, 1", "A.f()", "A.f()")
}

// counted adds one to a number that outlives the classes, and returns it.
const counted = `static int count() { Thread t = Thread.currentThread(); t.setName(t.getName() + "+"); return t.getName().length() - "main".length(); }`

func TestSetUpHappensOnceWhileVaryingDataIsRestored(t *testing.T) {
	testenv.NeedLong(t)
	s := classA(t, counted+`static java.util.logging.Logger log; static Timer timer; static int[] table; static boolean ready;
		static final java.util.concurrent.ExecutorService POOL = java.util.concurrent.Executors.newFixedThreadPool(2);
		static final ThreadLocal<String> NOTE = new ThreadLocal<>();
		enum Way { LEFT, RIGHT } static Way way = Way.LEFT; static final List<int[]> SEEN = new ArrayList<>();
		static final int[] TURNS = {0}; static final Map<String, Integer> SCORES = new HashMap<>(Map.of("a", 5));
		static String f() throws Exception {
			if (log == null) { count(); log = java.util.logging.Logger.getLogger("a"); log.addHandler(new java.util.logging.FileHandler("a.log")); }
			if (timer == null) { count(); timer = new Timer(); timer.schedule(new TimerTask() { public void run() {} }, 0, 1); }
			if (!ready) { count(); ready = true; table = new int[100_000]; }
			String state = way + " " + SEEN.size() + TURNS[0] + SCORES + POOL.submit(() -> table.length).get();
			way = way == Way.LEFT ? Way.RIGHT : Way.LEFT; SEEN.add(TURNS); TURNS[0]++; SCORES.merge("a", 1, Integer::sum);
			return state;
		}`)
	const state = "LEFT 00{a=5}100000"
	expectAlways(t, s, state, 150, "A.f()")
	// The one fresh run that showed restoring to be right has set up once more.
	expect(t, s, "7", "A.count()")
	// A logger can lock only 100 files, and a process has only so many threads.
	expectAlways(t, s, state, 110, "fresh A.f()")
}

func TestAFieldIsKeptIfRestoringItDoesHarm(t *testing.T) {
	s := classA(t, `static boolean ready; static final List<String> NAMES = new ArrayList<>();
		static String f() { if (!ready) { ready = true; NAMES.add("first"); } NAMES.add("more"); return NAMES.get(0); }`)
	expectAlways(t, s, "first", 5, "A.f()")
	expectAlways(t, s, "first", 5, "A.f()")
}

func TestFreshRunsAndIsolation(t *testing.T) {
	testenv.NeedLong(t)
	s := classA(t, `static boolean over; static final ThreadLocal<Integer> N = ThreadLocal.withInitial(() -> 0);
		static boolean end() { boolean was = over; over = true; return was; }
		static int next() { N.set(N.get() + 1); return N.get(); }`)
	expect(t, s, "false, true, false, true", "A.end()", "A.end()", "fresh A.end()", "A.end()")
	isolate := func(want bool) {
		t.Helper()
		if got := s.Target.(*classes).Isolate(); got != want {
			t.Fatalf("Isolate() = %v", got)
		}
	}
	isolate(true)
	expect(t, s, "false, false, 1, 2", "A.end()", "A.end()", "A.next()", "A.next()")
	isolate(true)
	expect(t, s, "1, 1", "A.next()", "A.next()")
	isolate(false)
}

func TestAFreshRunKeepsClassesThatAreAsNew(t *testing.T) {
	s := classA(t, counted+`static final int LOADS = count(); static final int[] STEPS = {1, 2}; static int loads() { return LOADS; }
		static int spoil() { return ++STEPS[0]; }`)
	expect(t, s, "1, 1, 2, 2", "A.loads()", "fresh A.loads()", "A.spoil()", "fresh A.loads()")
}

func TestAFreshRunGetsTheFirstSurroundings(t *testing.T) {
	s := launch(t, sharedLauncher(t), files{"level.txt": "one", "A.java": `import java.nio.file.*; import java.util.*; class A {
		static String look() throws Exception { return Files.readString(Path.of("level.txt")) + new java.io.File(".").list().length + System.getProperty("p") + String.format("%.1f", .5); }
		static void edit() throws Exception { Files.writeString(Path.of("level.txt"), "two"); }
		static void litter() throws Exception { Files.createTempDirectory("a").toFile().setWritable(false); }
		static void set() { System.setProperty("p", "!"); Locale.setDefault(Locale.GERMANY); } }`}, "A")
	const first = "one1null0.5"
	for _, change := range []string{"A.edit()", "A.litter()", "A.set()"} {
		if got := results(t, s, change, "A.look()", "fresh A.look()"); got[1] == first || got[2] != first {
			t.Errorf("after %s: %q", change, got)
		}
	}
}

func TestEachConversationBeginsWithNewStatics(t *testing.T) {
	s := classA(t, `static final int[][] SEEN = new int[300][300]; static int f() { return ++SEEN[299][299]; }`)
	var got []string
	for _, first := range []bool{true, false, true} {
		transcript, err := s.Ask(t.Context(), runsOf(t, "A.f()")[0].Requests[0], first)
		must(t, err)
		got = append(got, s.Value(transcript.Replies[0]).Text)
	}
	if want := []string{"1", "2", "1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSleepingThreadsCostNothingAndBusyOnesFail(t *testing.T) {
	testenv.NeedLong(t)
	s := classA(t, `static int timer() { new Timer(); return 1; }
		static int spin() { new Thread(() -> { while (true) { Thread.onSpinWait(); } }).start(); return 1; }`)
	expectAlways(t, s, "1", 900, "A.timer()") // more than one process may have
	expect(t, s, "crash: it left a thread running", "A.spin()")
}

func TestAStaticInitialiserGivesTheSameFaultEachTime(t *testing.T) {
	s := classA(t, "\n static final int N = Integer.parseInt(\"nine\");\n static void f() {} static class B extends A {}")
	transcripts, err := s.Run(t.Context(), nil, runsOf(t, "A.f()", "new A()", "new B()", "new B()", "fresh A.f()"))
	must(t, err)
	first := transcripts[0].Replies[0].Fault
	where, line := s.Locate(first.Where)
	if !strings.HasPrefix(first.Message, `java.lang.NumberFormatException: For input string: "nine"`) || !first.Accident() ||
		!slices.Equal(where, []string{"A.<clinit> (A.java:2)"}) || !strings.Contains(line, "parseInt") {
		t.Errorf("got %+v at %q: %s", first, where, line)
	}
	for i, transcript := range transcripts {
		if diff := cmp.Diff(first, transcript.Replies[0].Fault); diff != "" {
			t.Errorf("run %d: %s", i, diff)
		}
	}
}
