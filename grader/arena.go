package grader

import "github.com/trenta/trenta/grader/internal/tournament"

type (
	// A Tournament says who plays, and how. Its Play method runs it.
	Tournament = tournament.Tournament
	// An Entry is a player that is put forward for a tournament.
	Entry = tournament.Entry
	// A Ranking is the outcome of a tournament.
	Ranking = tournament.Ranking
	// A Standing is how one player fared.
	Standing = tournament.Standing
	// An Absence is an entry that could not play.
	Absence = tournament.Absence
	// A Match is the record of one match.
	Match = tournament.Match
	// A Shot is one moment of a match.
	Shot = tournament.Shot
)
