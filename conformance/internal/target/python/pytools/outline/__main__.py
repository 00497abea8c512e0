"""Writes the outline of the modules in the working folder as JSON, into the file that the argument names."""

from __future__ import annotations

import ast
import dataclasses
import enum
import inspect
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

from shapes import Shape, is_only_kept, literal, merged, of_annotation, of_use, of_value
from watch import Calls, Module, load_modules, watch_examples

# Any answer to these is right, or they are not called by name.
UNMARKED = {"main", "__repr__", "__hash__", "__del__", "__new__", "__post_init__", "__enter__", "__exit__", "__next__"}
Definition = (ast.FunctionDef, ast.ClassDef)


def is_public(name: str) -> bool:
    special = name.startswith("__") and name.endswith("__")
    return name not in UNMARKED and not name.startswith("test") and (special or not name.startswith("_"))


def code_of(node: ast.FunctionDef) -> str:
    return "\n".join(ast.unparse(statement) for statement in node.body[1 if ast.get_docstring(node) else 0 :])


def result_of(node: ast.FunctionDef, function: Any, calls: Calls) -> Shape:
    if not any(isinstance(n, ast.Return) and n.value for n in ast.walk(node)) and not inspect.isgeneratorfunction(function):
        return {"Kind": "void"}
    seen = [of_value(value) for value in calls.results.get(function.__code__, [])]
    return merged([of_annotation(function, "return"), *seen])


def params_of(node: ast.AST, function: Any, calls: Calls, skip: int) -> Iterator[dict[str, Any]]:
    for name, param in list(inspect.signature(function).parameters.items())[skip:]:
        if param.kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD):
            continue
        optional = param.default is not param.empty
        values = [args[name] for args in calls.arguments.get(function.__code__, []) if name in args]
        values += [param.default] if optional else []
        shape = merged([of_annotation(function, name), *map(of_value, values), of_use(node, name)])
        if not shape["Kind"] and skip and not optional and is_only_kept(node, name):
            shape = {"Kind": "text" if re.search("name|word|title|label|key", name) else "int"}
        if shape["Kind"] or not optional:
            samples = [text for text in map(literal, values) if text]
            keyword = param.kind is param.KEYWORD_ONLY
            yield {"Name": name, "Shape": shape, "Samples": samples, "Optional": optional, "Keyword": keyword}
        else:
            return  # it and those after it keep their default values


def describe(node: ast.FunctionDef, function: Any, calls: Calls, call: str, skip: int = 0) -> dict[str, Any]:
    params = list(params_of(node, function, calls, skip))
    examples = [[literal(args[p["Name"]]) for p in params] for args in calls.direct.get(function.__code__, [])]
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return {
        "Name": node.name,
        "Call": f"list({call})" if inspect.isgeneratorfunction(function) or node.name == "__iter__" else call,
        "Signature": f"{node.name}({ast.unparse(node.args)}){returns}",
        "Doc": ast.get_docstring(node) or "",
        "Body": code_of(node),
        "Params": params,
        "Result": result_of(node, function, calls),
        "Examples": [example for example in examples if example and all(example)],
    }


def members_of(node: ast.ClassDef, cls: type, calls: Calls) -> Iterator[dict[str, Any]]:
    methods = [n for n in node.body if isinstance(n, ast.FunctionDef) and is_public(n.name)]
    made = {"Class": node.name, "Constructor": True, "Result": {"Kind": "object", "Class": node.name}}
    if all(method.name != "__init__" for method in methods):
        maker = cls.__new__ if issubclass(cls, tuple) else inspect.getattr_static(cls, "__init__")
        params = list(params_of(node, maker, calls, 1)) if inspect.isfunction(maker) else []
        yield {"Name": node.name, "Call": node.name + "({args})", "Params": params, **made}
    for method in methods:
        member, name = vars(cls).get(method.name), f"{node.name}.{method.name}"
        function = inspect.unwrap(getattr(member, "fget", None) or getattr(member, "__func__", member) or len)
        if not inspect.isfunction(function) or any(ast.unparse(d).endswith(".setter") for d in method.decorator_list):
            continue
        if method.name == "__init__":
            doc = ast.get_docstring(method) or ast.get_docstring(node) or ""
            yield {**describe(method, function, calls, node.name + "({args})", 1), "Method": name, "Doc": doc, **made}
        elif isinstance(member, (staticmethod, classmethod)):
            yield {**describe(method, function, calls, name + "({args})", isinstance(member, classmethod)), "Method": name}
        else:
            call = "{self}." + method.name + ("" if isinstance(member, property) else "({args})")
            yield {**describe(method, function, calls, call, 1), "Method": name, "Class": node.name}


def class_of(node: ast.ClassDef, cls: type) -> dict[str, Any]:
    """A solution may keep its state as it likes, but for the attributes that a dataclass or a docstring shows."""
    fields = [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    docs = "".join(ast.get_docstring(n) or "" for n in ast.walk(node) if isinstance(n, Definition))
    stored = {n.attr for n in ast.walk(node) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    fields += sorted(name for name in stored - set(fields) if re.search(rf"\.{name}\b", docs))
    state = {n.args.args[0].arg for n in node.body if isinstance(n, ast.FunctionDef) and n.args.args}
    return {
        "State": sorted(state),
        "Fields": list(filter(is_public, fields)),
        "Stateless": not (stored or node.bases or any(isinstance(n, (ast.Assign, ast.AnnAssign)) for n in node.body)),
        "Comparable": issubclass(cls, tuple),
    }


def add_module(outline: dict[str, Any], module: Module, calls: Calls) -> None:
    outline["Reserved"] += module.name.split(".")
    changed = sorted({name for n in ast.walk(module.tree) if isinstance(n, ast.Global) for name in n.names})
    exported = vars(module.loaded).get("__all__", vars(module.loaded))
    for node in module.tree.body:
        named: list[tuple[str, str]] = []
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            stored = [n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
            named = [(name, ast.unparse(node.value)) for name in stored]
        elif isinstance(node, Definition):
            inside = node.body if isinstance(node, ast.ClassDef) else [node]
            named = [(n.name, code_of(n)) for n in inside if isinstance(n, ast.FunctionDef)]
            named += [(ast.unparse(n.targets[0]), ast.unparse(n.value)) for n in inside if isinstance(n, ast.Assign)]
        for name, code in named:
            outline["Definitions"][name] = outline["Definitions"].get(name, "") + code + "\n"
        if not isinstance(node, Definition) or not is_public(node.name) or node.name not in exported:
            continue
        value = vars(module.loaded).get(node.name)
        if isinstance(node, ast.ClassDef) and isinstance(value, type) and not issubclass(value, (BaseException, enum.Enum)):
            outline["Classes"][node.name] = class_of(node, value)
            outline["Functions"] += members_of(node, value, calls)
        elif isinstance(node, ast.FunctionDef) and callable(value) and inspect.isfunction(inspect.unwrap(value)):
            name = f"{module.name}.{node.name}"
            function = {**describe(node, inspect.unwrap(value), calls, name + "({args})"), "Method": name}
            if any(isinstance(n, ast.Name) and n.id in changed for n in ast.walk(node)):
                function["Class"] = f"the global variables of {module.name}"
                outline["Classes"][function["Class"]] = {"State": changed}
            outline["Functions"].append(function)


def main() -> None:
    try:
        modules = load_modules()
    except SyntaxError as error:
        sys.exit(f"{error.filename}:{error.lineno}: {error.msg}")
    calls = watch_examples(modules)
    outline: dict[str, Any] = {"Functions": [], "Classes": {}, "Definitions": {}, "Reserved": []}
    names = []
    for module in modules:
        count = len(outline["Functions"])
        if not module.is_test:
            add_module(outline, module, calls)
        if len(outline["Functions"]) > count:
            names.append(module.name)
    outline["Table"] = f"[python]\nmodules = {json.dumps(names, ensure_ascii=False)}\n"
    with open(sys.argv[1], "w", encoding="utf-8") as file:
        json.dump(outline, file)


if __name__ == "__main__":
    main()
