"""The first import of a submission, and what trenta is told of it."""

from __future__ import annotations

from .console import Interactive
from .finder import ROOT
from .source import imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .loader import Loader


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:500]
    except Exception:  # from the submission's own __str__
        return ""


def explain(error: BaseException) -> str:
    return f"{type(error).__name__}: {message_of(error)}".removesuffix(": ").replace(ROOT + ".", "")


def survey(loader: Loader) -> str:
    """Imports the modules, and returns a line of tab-separated fields for each finding:

    unreadable FILE:LINE MESSAGE    a file has a syntax error
    skipped KEY MESSAGE PACKAGES    a statement that imports these is left out; without a message it plays the game
    import FILE:LINE PACKAGE        a package is imported, perhaps in a function
    class NAME FILE                 a class is defined
    """
    return "\n".join("\t".join(" ".join(field.replace("\t", " ").splitlines()) for field in f) for f in findings(loader))


def findings(loader: Loader) -> Iterator[tuple[str, ...]]:
    loader.load()
    for name, error in loader.unreadable.items():
        yield "unreadable", f"{name}:{error.lineno or 1}", f"{type(error).__name__}: {error.msg}"
    for step, problem in loader.problems.items():
        message = "" if isinstance(problem, (Interactive, SystemExit)) else explain(problem)
        yield "skipped", step.key, message.replace(loader.finder.root, ""), " ".join(name for _, name in imports(step.node))
    for source in loader.sources.values():
        for line, package in imports(source.tree):
            yield "import", f"{source.name}:{line}", package
    for file, module in loader.finder.modules.items():
        for name, value in vars(module).items():
            if isinstance(value, type) and value.__module__ == module.__name__:
                yield "class", name, loader.finder.name_of(file)
    if loader.problems:
        loader.forget()  # they may have done half their work
