"""Serves the kit's lines. Those of every adapter are described in the Go package adapted. These are its own:

open TOKEN ROOT LIMIT MODE MODULES PATH SKIPPED
    gets no reply. LIMIT is the bytes that a call may print, and MODE is "trace" or empty. The last three have an
    entry a line: MODULE=FILE, folders to import from, and statements to leave out.
!ping, !survey, !lines
    reply with nothing, with survey.survey, and with LineCounter.take.
"""

from __future__ import annotations

import _thread
import os
import sys
from importlib.machinery import PathFinder

from . import functions
from .channel import unescape
from .evaluate import Scope, parse
from .guard import Guard
from .lines import LineCounter
from .loader import Loader
from .survey import explain, survey
from .values import describe, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .evaluate import Node

OWN_FRAMES = 50


class Adapter:
    scope: Scope

    def __init__(self) -> None:
        self.guard = Guard()
        self.channel = self.guard.channel
        self.console = self.guard.console
        self.loader: Loader | None = None
        self.counter: LineCounter | None = None
        self.definitions: dict[str, tuple[list[str], Node]] = {}
        self.calls = 0

    def open(self, token: str, root: str, limit: str, mode: str, modules: str, path: str, skipped: str) -> None:
        if self.loader:
            return
        self.channel.mark += token
        files = {name: file for name, _, file in (line.partition("=") for line in modules.split("\n"))}
        self.loader = Loader(self.console, root, files, set(skipped.splitlines()))
        self.scope = Scope(self.loader, functions.apply)
        self.guard.sources = self.loader.sources
        self.counter = LineCounter(self.loader.sources) if mode == "trace" else None
        self.console.screen.limit = int(limit)
        for name in files:
            sys.modules.pop(name, None)  # the standard library may have one of that name
        sys.path[:0] = [os.path.normpath(os.path.join(root, folder)) for folder in path.split("\n")]
        finders: list[Any] = sys.meta_path
        finders.insert(finders.index(PathFinder), self.loader)
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
        sys.argv[:] = [next(iter(files.values()))]
        setattr(os, "_exit", lambda _status: self.guard.die("exit", "it called os._exit(), which ends the whole program"))

    def run(self) -> None:
        while True:
            lines = self.channel.read()
            # After a crash the kit sends one run alone, and must then get every reply before the fatal request.
            alone = lines.count("reset") + lines.count("reset\tfresh") <= 1
            for line in lines:
                fields = line.split("\t")
                self.serve([unescape(field) for field in fields] if "\\" in line else fields)
                if alone:
                    self.channel.flush()

    def serve(self, request: list[str]) -> None:
        name = request[0]
        if name == "eval":
            self.answer(parse(request, 1), describe)
        elif name == "reset":
            self.scope.variables.clear()
            self.scope.loader.reset(len(request) > 1)
            self.console.install()
        elif name in self.definitions:
            params, body = self.definitions[name]
            self.scope.variables.update(zip(params, request[1:] + [""] * len(params)))
            self.answer(body, plain)
        elif name == "open":
            self.open(*request[1:])
        elif name == "define":
            self.definitions[request[1]] = request[2].split(), parse(request, 3)
        elif name == "!ping":
            self.channel.send("ok", "")
        elif name == "!survey":
            self.survey(self.scope.loader)
        elif name == "!lines" and self.counter:
            self.channel.send("ok", self.counter.take())
        else:
            self.channel.fault("missing", "assignment.toml gives no way to " + name, name)

    def survey(self, loader: Loader) -> None:
        """Names each statement before it runs, so that the kit knows which to leave out if the process ends."""

        def announce(place: str) -> None:
            self.channel.send("printed", f"\2{place}\n")
            self.channel.flush()

        loader.announce = announce
        findings = survey(loader)
        loader.announce = None
        self.channel.send("ok", findings)

    def answer(self, node: Node, write: Callable[[Any], str]) -> None:
        guard, loader = self.guard, self.scope.loader
        self.calls += 1
        guard.call, self.console.keyboard.prompts = self.calls, 0
        try:
            if not loader.snapshot:
                loader.load()
            text = write(self.trace(self.counter, node) if self.counter else self.scope.evaluate(node))
        except BaseException as error:
            guard.report(error)
        else:
            if _thread._count() > guard.threads:
                guard.check_threads()
            if self.console.screen.data:
                guard.tell_output()
            self.channel.send("ok", text)
        guard.call = 0

    def trace(self, counter: LineCounter, node: Node) -> Any:
        sys.settrace(counter.enter)
        try:
            return self.scope.evaluate(node)
        finally:
            sys.settrace(None)


def main() -> None:
    adapter = Adapter()
    try:
        adapter.run()
    except Exception as error:
        adapter.guard.die("kit", explain(error))
