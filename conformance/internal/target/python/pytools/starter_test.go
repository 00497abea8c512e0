package pytools

import "testing"

func TestPythonStarterHasTheNamesAndNoneOfTheAnswers(t *testing.T) {
	const reference = `"""def step(secret):"""
LIMIT = 3
def helper(): pass
def step(board: dict[str, int],  # the cells, (x
         times=LIMIT, *, sep=", ") -> None:
    def move(inner): pass
    return 42
class BadMove(ValueError): pass
class Board(Base):
	def __init__(self, rows, at=(0, -LIMIT), key=helper): self.rows = rows
	@staticmethod
	def parse(text):
		def move(): pass
	def private(self): pass
class Base:
    def move(self): pass
`
	const want = `def step(board, times=3, *, sep=", "):
    raise NotImplementedError


class BadMove(Exception):
    pass


class Board:
    def __init__(self, rows, at=(0, -(3)), key=None):
        raise NotImplementedError

    @staticmethod
    def parse(text):
        raise NotImplementedError
`
	names := []string{"step", "move", "BadMove", "Board", "__init__", "parse"}
	if got := stripPython(reference, names); got != want {
		t.Errorf("got\n%s", got)
	}
	got := declarations("life", []string{"life", "ui"}, []string{"life.Board.move", "ui.draw", "life.step", "Board(int)"})
	if want := "def step(*args):\nclass Board:\n def move(self, *args):\n def __init__(self, *args):\n"; got != want {
		t.Errorf("without a reference, got\n%s", got)
	}
}
