package engine

// An Arena is a game in which several blind players move in each step, a frame.
// A player's seat is its place in the order of joining, from 0.
type Arena interface {
	// Field returns a legal new game for that many players, on a maze with that
	// many more ways than a tree has. Sizes are brought to the nearest that the
	// game allows, and cycles and players down to what the maze has room for.
	Field(r Rand, rows, cols, cycles, players int) *Config
	// Players lists the names of the built-in players, the best last.
	Players() []string
	// Player returns a built-in player for one game, or nil for an unknown name.
	Player(name string, r Rand) Player
	// Moves lists what a player may answer.
	Moves() []string
	// MoveOf returns the move of a person who presses b.
	MoveOf(b Button) string
	// Frame returns the input of a step from a move for each seat; "" is no move.
	Frame(moves []string, quit bool) string
	// Sees returns all that a player learns after a frame: [Go], [Collision],
	// [Win] or [GameOver]. It returns "" for a seat that nobody has.
	Sees(c *Config, seat int) string
	// Room returns the number of cells of a maze.
	Room(c *Config) int
	// Where returns the cell of the player in a seat.
	Where(c *Config, seat int) Point
	// Block returns a copy of c with one more player, who stands where a move
	// would lead. It returns nil if the move would fail anyway, or would win.
	Block(c *Config, seat int, move string) *Config
	// Leave returns a copy of c without the player in a seat. Later ones move up.
	Leave(c *Config, seat int) *Config
}

// What a player of an [Arena] sees.
const (
	Go        = "GO"
	Collision = "COLLISION"
	Win       = "WIN"
	GameOver  = "GAME_OVER"
)

// A Player plays one game of an [Arena].
type Player interface {
	// Move returns the next move, given what came of the last: "" at first.
	// It returns "" once the game has ended.
	Move(seen string) string
}
