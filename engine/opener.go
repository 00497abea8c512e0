package engine

// An Opener is a game that a person can start to play without bringing a file.
type Opener interface {
	// Opening returns the legal configuration on which a person starts.
	Opening(r Rand) *Config
}
