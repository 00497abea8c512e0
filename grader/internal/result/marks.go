package result

import (
	"math/big"

	"github.com/trenta/trenta/conformance"
)

// Marking is the version of the formula by which new results are marked. A stored result keeps its own.
const Marking = 3

// The versions that changed the formula.
const (
	// blockedAreLeftOut is the first in which blocked checks are left out even when they outnumber the rest.
	blockedAreLeftOut = 2
	// failedEarnAPart is the first in which a check of scripts earns a part.
	failedEarnAPart = 3
)

// The numbers of the formula.
const (
	// mostOfFailed is the percentage of a check that it can earn though a case failed. The rarest bug then costs
	// 6 of a lone check's 30 marks, so that right work stands clear of nearly right work.
	mostOfFailed = 80
	// checksPerCounted says that one in so many checks counts though it is blocked, since fewer say little.
	checksPerCounted = 2
	// largeExcuse is the most marks of the total that blocked cases may be worth without a flag.
	// It is a tenth of the scale, and bounds what breaking a constructor on purpose can gain unseen.
	largeExcuse = 3
)

// MethodMark returns a method's mark by a version of the formula. It is the share that its checks
// earn or, if it plays games, the mean of that and the share of games that it plays right.
func MethodMark(f conformance.Finding, marking int) int {
	share := checkShare(f.Checks, marking)
	if g := f.Games; g != nil && g.Played > 0 {
		share.Add(share, fraction(g.Right, g.Played)).Mul(share, fraction(1, 2))
	}
	share.Mul(share, fraction(Top, 1))
	return int(new(big.Int).Quo(share.Num(), share.Denom()).Int64())
}

func fraction(numerator, denominator int) *big.Rat {
	return big.NewRat(int64(numerator), int64(denominator))
}

// checkShare returns the share that checks earn. Trivial ones earn only as
// much as the best of the others does. Blocked ones are another method's fault, and up to half of all are left out.
func checkShare(checks []conformance.Check, marking int) *big.Rat {
	earned, trivial, best, blocked := new(big.Rat), new(big.Rat), new(big.Rat), 0
	for _, c := range checks {
		switch part := credit(c, marking); {
		case c.Status == conformance.Blocked:
			blocked++
		case c.Trivial:
			trivial.Add(trivial, part)
		default:
			earned.Add(earned, part)
			if part.Cmp(best) > 0 {
				best = part
			}
		}
	}
	counted := max(len(checks)-blocked, (len(checks)+checksPerCounted-1)/checksPerCounted, 1)
	if marking < blockedAreLeftOut && 2*blocked > len(checks) {
		counted = len(checks)
	}
	earned.Add(earned, trivial.Mul(trivial, best))
	return earned.Mul(earned, fraction(1, counted))
}

// credit returns what one check earns, from 0 to 1. One that does not hold earns by its right cases,
// beyond those that its commonest expected answer would get right by chance.
func credit(c conformance.Check, marking int) *big.Rat {
	switch {
	case c.Status == conformance.Held:
		return fraction(1, 1)
	case marking < failedEarnAPart || c.Right <= c.Commonest || c.Right > c.Cases:
		return new(big.Rat)
	}
	return fraction(mostOfFailed*(c.Right-c.Commonest), 100*(c.Cases-c.Commonest))
}
