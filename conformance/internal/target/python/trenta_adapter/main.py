"""Serves trenta's lines. Those of every adapter are described in the Go package adapted. These are its own:

open TOKEN ROOT LIMIT MODE MODULES PATH SKIPPED RUBRIC HELPERS
    gets no reply. LIMIT is the bytes that a call may print, and MODE is "trace", "trusted" or empty. The others have an
    entry a line: MODULE FILE; folders to import from; the keys of statements to leave out; METHOD OWNER NAME for the
    rubric; and KIND FILE for where the instructor's functions may be. Tabs part the fields of an entry.
!ping, !survey, !lines, !arguments
    reply with nothing, with survey.survey, with LineCounter.take, and with what functions.unchanged has noted.
!import PACKAGE
    replies with why a package cannot be imported, or with nothing.
"""

from __future__ import annotations

import _thread
import os
import sys
from importlib.machinery import PathFinder

from . import functions
from .answers import Invoker
from .channel import fields
from .evaluate import Scope, parse
from .guard import Guard
from .lines import LineCounter
from .loader import Loader
from .standins import StandIns
from .survey import explain, survey
from .values import describe, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .evaluate import Node
    from .source import Step

OWN_FRAMES = 50


def table(text: str) -> list[list[str]]:
    return [line.split("\t") for line in text.split("\n") if line]


class Adapter:
    def __init__(self, guard: Guard, opening: list[str]) -> None:
        token, root, limit, mode, modules, path, skipped, rubric, helpers = opening
        self.guard, self.channel, self.console = guard, guard.channel, guard.console
        self.channel.mark += token
        self.console.screen.limit = int(limit)
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
        self.loader = Loader(self.console, root, dict(table(modules)), set(skipped.split("\n")))
        self.scope = Scope(self.loader, self.channel, functions.apply, table(helpers))
        self.stand_ins = StandIns(self.loader, self.channel, {f[0]: (f[1], f[2]) for f in table(rubric)})
        self.invoker = Invoker(self.loader, mode == "trusted")
        self.counter = LineCounter(self.loader.sources) if mode == "trace" else None
        self.definitions: dict[str, tuple[list[str], Node]] = {}
        self.calls = 0
        guard.sources = self.loader.sources
        self.prepare_python([os.path.normpath(os.path.join(root, folder)) for (folder,) in table(path)])

    def prepare_python(self, folders: list[str]) -> None:
        """Makes Python much as it is when the student runs a file in the first folder."""
        loader = self.loader
        for name in loader.files:
            sys.modules.pop(name, None)  # the standard library may have one of that name
        sys.path[:0] = folders
        for folder in folders:  # a module may name the packages that it is in
            while folder.startswith(loader.finder.root):
                folder = os.path.dirname(folder)
                sys.path.append(folder)
        finders: list[Any] = sys.meta_path
        place = finders.index(PathFinder)
        finders[place:place] = [loader.finder, loader.randomness]
        getattr(sys, "set_int_max_str_digits", bool)(0)  # not every Python has that limit
        sys.argv[:] = [next(iter(loader.files.values()), "")]

    def run(self, lines: list[str]) -> None:
        while True:
            for line in lines:
                self.serve(fields(line))
            lines = self.channel.read()

    def serve(self, request: list[str]) -> None:
        name = request[0]
        if name == "eval":
            self.answer(lambda: describe(self.evaluate(parse(request, 1))))
        elif name == "reset":
            self.scope.variables.clear()
            self.stand_ins.reset()
            self.loader.reset(int(request[1]), len(request) > 2)
            self.console.install()
        elif name in self.definitions:
            params, body = self.definitions[name]
            self.scope.variables.update(zip(params, request[1:] + [""] * len(params)))
            self.answer(lambda: plain(self.evaluate(body)))
        elif name == "invoke":
            self.answer(lambda: self.invoker.invoke(request[1], self.stand_ins.function(request[1]), request[2]))
        elif name == "define":
            self.definitions[request[1]] = request[2].split(), parse(request, 3)
        elif name == "standins":
            self.stand_ins.choose(request[1:])
        elif name == "!arguments":
            self.channel.send("ok", "\n".join(self.scope.arguments))
        elif name == "!ping":
            self.channel.send("ok", "")
        elif name == "!survey":
            self.survey()
        elif name == "!import":
            self.channel.send("ok", import_error(request[1]))
        elif name == "!lines" and self.counter:
            self.channel.send("ok", self.counter.take())
        elif name != "open":
            self.channel.fault("missing", "assignment.toml gives no way to " + name, name)

    def survey(self) -> None:
        """Names each statement before it runs, so that trenta knows which to leave out if the process ends."""

        def announce(step: Step) -> None:
            self.channel.send("printed", f"\2{step.key}\n")
            self.channel.flush()

        silent, self.loader.before_statement = self.loader.before_statement, announce
        findings = survey(self.loader)
        self.loader.before_statement = silent
        self.channel.send("ok", findings)

    def answer(self, reply: Callable[[], str]) -> None:
        guard = self.guard
        self.calls += 1
        guard.call, self.console.keyboard.prompts = self.calls, 0
        try:
            if not self.loader.snapshot:
                self.loader.load()
                self.channel.send("loaded", "")
                self.channel.flush()
            text = reply()
        except BaseException as error:
            guard.end_call()
            guard.report(error)
        else:
            guard.end_call()
            if _thread._count() > guard.threads:
                guard.check_threads()
            if self.console.screen.data:
                guard.tell_output()
            self.channel.send("ok", text)
        if guard.slow_call == self.calls:
            self.channel.flush()  # or else a later call's hang would be taken for this one's

    def evaluate(self, node: Node) -> Any:
        self.scope.arguments.clear()
        if not self.counter:
            return self.scope.evaluate(node)
        sys.settrace(self.counter.enter)
        try:
            return self.scope.evaluate(node)
        finally:
            sys.settrace(None)


def import_error(package: str) -> str:
    try:
        __import__(package)
    except Exception as error:
        return explain(error)
    return ""


def main() -> None:
    """Its arguments are the adapter's folder, and packages to import before any call's time has begun."""
    guard = Guard()
    try:
        for package in sys.argv[2:]:
            import_error(package)  # the submission's own import will meet it too
        first, *lines = guard.channel.read()
        Adapter(guard, fields(first)[1:]).run(lines)
    except Exception as error:
        guard.die("kit", explain(error))
