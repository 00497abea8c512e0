package blame

// These are the numbers that can change which checks hold. The formula that turns checks into a mark has its own,
// in grader/internal/result.

// How a submission's reading is found.
const (
	// ReadingGames is the number of generated games from which those that tell readings apart are taken.
	// It is enough for every two readings of the built-in games that a board can tell apart.
	ReadingGames = 400
	// ReadingRun is how many of them one generator makes, which is enough for it to begin steering towards rare rules.
	ReadingRun = 40
	// ReadingSteps and ReadingCells keep those games small, so that a bug spoils few.
	ReadingSteps, ReadingCells = 6, 30
	// ReadingPause is the most steps that a reading may wait, before it must be seen to go on.
	// A bug that leaves things standing for good is then not taken for that reading.
	ReadingPause = 2
)

// ProbeBoards is the number of boards on which the ways to load and to show are tried. They run from the plainest
// to the fullest, so that a way which fails on one kind of cell is told from one that never works.
const ProbeBoards = 10

// How many cases are run.
const (
	// MaxHangs bounds the hangs in any one series of tries: a check's written games or its scripts, a case's retries,
	// a way's probes or a function's calls. Each takes a whole time limit, and the second shows that the first was no accident.
	MaxHangs = 2
	// MaxFatalScripts bounds a check's scripts that end the process without hanging. A crash on a sixth of 300
	// boards should leave the rest to be counted, and so many new JVMs take a seventh of the usual total time.
	MaxFatalScripts = 50
	// MaxFatalGames bounds its generated games that hang or end the process, and its ordinary ones that hang.
	// They then keep away from the
	// rules that are to blame, and it takes a few to learn which those are.
	MaxFatalGames = 6
	// MaxFatalChecks is the number of checks on which a method that has passed nothing may hang or end the process.
	// It then does so whatever it is given, and its other cases are not run.
	MaxFatalChecks = 3
	// FewGames is the number of ordinary games that give the share of a method with no failure, which more would
	// not change, or with failures that cost a process. It is one game for each mark.
	FewGames = 30
	// FirstGames is the number of a check's generated games after which the rest are left out, if not one step
	// has been right. The rest would prove nothing either.
	FirstGames = 32
)

// How often cases are tried again.
const (
	// retrySpacing thins out the retries of cases that went wrong alike: the first two are retried, and then the 5th,
	// the 17th and so on. So a program that fails everywhere costs a few retries, and not thousands.
	retrySpacing = 4
	// HangPatience is the part of the time limit after which a smaller case seems to hang. The one that counts gets all of it.
	HangPatience = 0.1
	// MaxSelections bounds the combinations of ways by which one case is tried, which grow with each family.
	// The nearest to the best come first.
	MaxSelections = 30
	// StandInProbes is the number of a method's cases after which stand-ins are given up, if none was called.
	// A correct caller fails only where it calls a wrong helper, so it is never given up. It also bounds the calls
	// on which a helper is tried for its callers, which functions that call each other could make endless.
	StandInProbes = 32
	// MaxStandInCalls bounds the calls that stand-ins are asked about in one exam, which take about a minute.
	// A search of every game of noughts and crosses from every board needs half as many.
	MaxStandInCalls = 500_000
	// StandInSlowdown multiplies the time limit with stand-ins, for a case that did not hang without them.
	// Each call then has its arguments written out, and that time is not the submission's.
	StandInSlowdown = 5
)

// What counts as evidence.
const (
	// blockedPerPass is the number of a check's blocked cases for which one that passed can speak. Fewer passes
	// may be luck, as when a getter that returns 0 is right in a corner.
	blockedPerPass = 3
	// gamesPerCounted says that one in so many ordinary games counts though another method spoilt it, so that
	// a lone right game is not a share of 100%.
	gamesPerCounted = 10
	// oftenWrong is the share of its steps that a rule must get wrong to be taken for broken on that evidence alone.
	// A rule that is right has a lower one, from the steps that it shares with a broken rule.
	oftenWrong = 0.2
	// nearlyAs is how close a rule's share must come to another's to explain that one's wrong steps too.
	// A general rule that is seldom wrong then does not stand for a special one that always is.
	nearlyAs = 0.75
	// minRareSteps is the number of wrong generated steps from which a rare bug's rule is inferred.
	// One or two steps share several rules by chance.
	minRareSteps = 3
	// farMore is how many times more often that rule's steps must go wrong than others. A bug that depends on the
	// length of the game is about as common under every rule.
	farMore = 4
)
