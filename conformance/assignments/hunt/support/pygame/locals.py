"""The constants. Their values differ from each other, and mean nothing more."""

from string import ascii_lowercase, digits

from .rect import Rect as Rect

_EVENTS = "QUIT KEYDOWN KEYUP MOUSEBUTTONDOWN MOUSEBUTTONUP MOUSEMOTION VIDEORESIZE USEREVENT"
_FLAGS = "FULLSCREEN RESIZABLE SCALED NOFRAME DOUBLEBUF HWSURFACE SRCALPHA"
_KEYS = "UP DOWN LEFT RIGHT SPACE ESCAPE RETURN TAB BACKSPACE LSHIFT RSHIFT"
_codes: dict[str, int] = {}


def __getattr__(name: str) -> int:
    if name.startswith("_"):
        raise AttributeError(name)
    return _codes.setdefault(name, len(_codes) + 1)


for _name in [*_EVENTS.split(), *_FLAGS.split(), *("K_" + key for key in [*_KEYS.split(), *ascii_lowercase, *digits])]:
    globals()[_name] = __getattr__(_name)
