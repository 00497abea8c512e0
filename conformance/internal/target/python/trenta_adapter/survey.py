"""The first import of a submission, and what the kit is told of it."""

from __future__ import annotations

import sys

from .console import Interactive
from .loader import Loader, codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def explain(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:  # from the submission's own __str__
        text = ""
    return f"{type(error).__name__}: {text}".removesuffix(": ")[:500]


def survey(loader: Loader) -> str:
    """Imports the modules, and returns a line of tab-separated fields for each finding:

    broken FILE:LINE MESSAGE PACKAGE   they cannot be imported, perhaps for lack of a package
    skipped FILE:LINE MESSAGE          a statement is left out; without a message it plays the game
    import FILE:LINE PACKAGE           a package is from neither the standard library nor the submission
    class NAME MODULE                  a class is defined
    """
    return "\n".join("\t".join(" ".join(field.split()) for field in finding) for finding in findings(loader))


def findings(loader: Loader) -> Iterator[tuple[str, ...]]:
    try:
        loader.load()
    except SyntaxError as error:
        place = f"{loader.name_of(error.filename or '')}:{error.lineno or 1}"
        yield "broken", place, f"{type(error).__name__}: {error.msg}", ""
    except Exception as error:
        own = [(code.co_filename, line) for code, line in codes(error) if code.co_filename in loader.sources]
        place = f"{loader.name_of(own[0][0])}:{own[0][1]}" if own else ""
        package = error.name if isinstance(error, ModuleNotFoundError) else ""
        yield "broken", place, explain(error).replace(loader.root, ""), package or ""
    for place, problem in loader.problems.items():
        yield "skipped", place, "" if isinstance(problem, (Interactive, SystemExit)) else explain(problem)
    standard = getattr(sys, "stdlib_module_names", None)  # new in Python 3.10
    for source in loader.sources.values():
        for line, package in source.imports():
            if standard and package not in standard:
                yield "import", f"{source.name}:{line}", package
    for module in loader.loaded:
        for name, value in vars(module).items():
            if isinstance(value, type) and value.__module__ == module.__name__:
                yield "class", name, module.__name__
    loader.reset(fresh=bool(loader.problems))  # they may have done half their work
