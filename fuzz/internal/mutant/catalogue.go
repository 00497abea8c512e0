package mutant

// For returns the catalogue of a game, if it has one.
func For(game string) (Catalogue, bool) {
	build, ok := map[string]func() Catalogue{
		"invaders": invadersCatalogue,
		"pacman":   pacmanCatalogue,
		"chase":    chase,
		"treasure": treasure,
		"hunt":     hunt,
	}[game]
	if !ok {
		return Catalogue{}, false
	}
	return build(), true
}
