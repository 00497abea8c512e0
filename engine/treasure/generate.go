package treasure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
)

// Opening is a maze of the lecture's size, with one player.
func (g game) Opening(r engine.Rand) *engine.Config {
	c := newMaze(g.spec.Format, r, 23, 31)
	seat(c, random.Pick(r, freeCells(c)...), going)
	return c
}

// oddSide returns an odd side near n that has room for a cell and stays within the graded sizes.
func oddSide(n int) int {
	if n >= 100 {
		return (n - 1) | 1
	}
	return max(3, n|1)
}

// maxPlayers is the most that a graded game has.
const maxPlayers = 399

// dealtSize enlarges most of the smallest mazes, and gives a few others two digits on both sides.
func dealtSize(r engine.Rand, rows, cols int) (int, int) {
	rows, cols = oddSide(rows), oddSide(cols)
	switch {
	case rows*cols < 25 && !random.OneIn(r, 4):
		return rows + 2*r.Intn(2), cols + 2
	case rows*cols > 100 && random.OneIn(r, 8):
		return random.Between(r, 12, 35) | 1, random.Between(r, 12, 35) | 1
	}
	return rows, cols
}

// Deal crowds the players around the treasure, or around another cell, so that they meet.
func (g game) Deal(r engine.Rand, rows, cols int) *engine.Config {
	rows, cols = dealtSize(r, rows, cols)
	c := newMaze(g.spec.Format, r, rows, cols)
	walled := walledPassages(c)
	openSome(c, r, walled, random.Pick(r, 0, r.Intn(len(walled)+1)))
	if random.OneIn(r, 5) {
		cutUp(c, r)
	}
	c.Values[frameField].N = random.Pick(r, 0, 0, r.Intn(12), r.Intn(12), r.Intn(1200), random.Limit(r))
	treasure := c.Values[treasureField].Points[0]
	free := freeCells(c)
	centre := random.Pick(r, treasure, anyCell(c, r), anyCell(c, r))
	n := min(random.Between(r, 1, random.Pick(r, 5, 5, 5, 12)), len(free))
	if len(free) > 9 && !random.OneIn(r, 5) {
		free = slices.DeleteFunc(free, func(p engine.Point) bool { return max(place.Apart(p, centre)) > 4 })
		n = min(n, len(free))
	}
	for _, p := range random.Sample(r, free, n) {
		seat(c, p, random.Pick(r, going, collision))
	}
	if n == 0 || random.OneIn(r, 8) { // one of them stands on the treasure
		seat(c, treasure, random.Pick(r, going, collision))
		random.Sample(r, c.Values[playersField].Points, n)
	}
	if random.OneIn(r, 12) {
		endGame(c, r)
	}
	return c
}

// cutUp walls some passages, or all, so that parts of the maze are cut off.
func cutUp(c *engine.Config, r engine.Rand) {
	odds := random.Pick(r, 1, 3, 3, 6)
	for i := range c.Cells {
		if isPassage(c, i%c.Cols, i/c.Cols) && random.OneIn(r, odds) {
			c.Cells[i] = wall
		}
	}
}

// endGame ends a game as play does, or by the state of one player alone, which only a loaded game has.
func endGame(c *engine.Config, r engine.Rand) {
	players := c.Values[playersField].Points
	one := &players[r.Intn(len(players))]
	one.Tag = random.Pick(r, win, gameOver)
	if random.OneIn(r, 2) {
		return
	}
	for i := range players {
		if &players[i] != one {
			players[i].Tag = gameOver
		}
	}
	if one.Tag == win {
		c.Values[treasureField].Points[0] = engine.Point{X: one.X, Y: one.Y}
	}
}

// Input mostly picks open ways, and quits more often in a frame that may be won.
func (game) Input(c *engine.Config, r engine.Rand) string {
	var input []byte
	odds := 30
	for _, p := range c.Values[playersField].Points {
		letter := (directions + "-")[r.Intn(5)]
		for try := 0; try < 2 && letter != '-' && !passable(c, p, letter); try++ {
			letter = directions[r.Intn(4)]
		}
		if passable(c, p, letter) && place.Same(place.Toward(p, letter, 2), c.Values[treasureField].Points[0]) {
			odds = 6
		}
		input = append(input, letter)
	}
	if random.OneIn(r, odds) {
		input = append(input, '!')
	}
	return string(input)
}

// Spell takes letters in either case, or directions' names with commas between them.
func (game) Spell(word string) string {
	body := strings.TrimSuffix(word, "!")
	for _, separator := range []string{",", ""} {
		parts := strings.Split(body, separator)
		known := true
		for i := 0; i < len(parts) && known; i++ {
			parts[i], known = place.Letter(parts[i])
		}
		if known {
			return strings.Join(parts, "") + word[len(body):]
		}
	}
	return word
}

func (game) Simpler(input string) []string {
	var simpler []string
	letters, quit := strings.CutSuffix(input, "!")
	if quit {
		simpler = append(simpler, letters)
	}
	for i := range len(letters) {
		if letters[i] != '-' {
			simpler = append(simpler, input[:i]+"-"+input[i+1:])
		}
	}
	return simpler
}

func (game) Unseat(input string, index int) string {
	if index < 0 || index >= len(strings.TrimSuffix(input, "!")) {
		return input
	}
	return input[:index] + input[index+1:]
}

func wayRequest(name string, from engine.Point, r engine.Rand) engine.Request {
	return engine.Request{Name: name, Args: []string{position(from), string(directions[r.Intn(4)])}}
}

func drawGo(c *engine.Config, r engine.Rand) engine.Request {
	if random.OneIn(r, 3) { // what the loaded game has there must make no difference
		return wayRequest("go", someCell(c, r), r)
	}
	side := random.Pick(r, 2, 5, 50, random.Limit(r)/2)
	from := engine.Point{X: 1 + 2*r.Intn(side), Y: 1 + 2*r.Intn(side)}
	if random.OneIn(r, 4) { // it need not be a cell
		from = engine.Point{X: r.Intn(2 * side), Y: r.Intn(2 * side)}
	}
	return wayRequest("go", from, r)
}

func drawPass(c *engine.Config, r engine.Rand) engine.Request {
	return wayRequest("pass", someCell(c, r), r)
}

// someCell favours the cells of the players and of the treasure, and those next to them.
func someCell(c *engine.Config, r engine.Rand) engine.Point {
	taken := random.Pick(r, slices.Concat(c.Values[treasureField].Points, c.Values[playersField].Points)...)
	if next := place.Toward(taken, directions[r.Intn(4)], 2); isCell(c, next) && random.OneIn(r, 3) {
		return next
	}
	return random.Pick(r, taken, anyCell(c, r))
}

// drawAdd often leaves one free cell or none, where a careless choice shows.
func drawAdd(c *engine.Config, r engine.Rand) engine.Request {
	if random.OneIn(r, 8) {
		c.Values[playersField].Points = nil
	}
	if free := freeCells(c); c.Rows/2*(c.Cols/2) <= maxPlayers && random.OneIn(r, 2) {
		for _, p := range random.Sample(r, free, max(0, len(free)-random.Pick(r, 0, 1, 1))) {
			seat(c, p, random.Pick(r, going, collision))
		}
	}
	return engine.Request{Name: "add"}
}

// drawGenerate often asks for the size of the loaded game, of which nothing may be left.
func drawGenerate(c *engine.Config, r engine.Rand) engine.Request {
	most := random.Pick(r, 2, 4, 4, 4, 7, 15)
	rows, cols := 3+2*r.Intn(most), 3+2*r.Intn(most)
	switch long := 3 + 2*r.Intn(49); r.Intn(16) {
	case 0:
		rows = long
	case 1:
		cols = long
	case 2, 3, 4, 5, 6:
		rows, cols = c.Rows, c.Cols
	}
	return engine.Request{Name: "generate", Args: []string{strconv.Itoa(rows), strconv.Itoa(cols)}}
}

func drawCycles(c *engine.Config, r engine.Rand) engine.Request {
	walled := len(walledPassages(c))
	n := random.Pick(r, 0, 1, min(2, walled), walled, random.Pick(r, walled+1, walled+1, 2*walled+2, walled+1<<16), r.Intn(walled+1), r.Intn(walled+1))
	return engine.Request{Name: "cycles", Args: []string{strconv.Itoa(n)}}
}

// Usual wants a player for a frame, nobody idling on the treasure, and ways that start where a cell would be.
func (game) Usual(c *engine.Config, steps []engine.Request) bool {
	for _, r := range steps {
		if p, err := place.Point(r.Input()); err == nil && (p.X%2 == 0 || p.Y%2 == 0) {
			return false
		}
		if r.Name == "move" && c != nil && len(c.Values[playersField].Points) == 0 {
			return false
		}
	}
	return c == nil || ended(c) || occupant(c.Values[playersField].Points, c.Values[treasureField].Points[0]) < 0
}
