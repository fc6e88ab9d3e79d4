"""Joins the page's ES modules into one script, so that exporting needs no Node.

It understands `import { a, b as c } from "./x.js"`, a default import of JSON, and `export` before
a function, a class or one constant. It refuses any other form, since the script would quietly do
something else than the modules do. Each module keeps a scope of its own.
"""

from __future__ import annotations

import json
import posixpath
import re
from functools import cache
from typing import Any, Callable

from crossword3d.files import package_bytes
from crossword3d.publish.javascript import Source

_IMPORT = re.compile(
    r'import (?:\{([\w$,\s]*)\} from "(\.[^"]*\.js)"'
    r'|([\w$]+) from "(\.[^"]*\.json)" with \{ type: "json" \});'
)
_EXPORT = re.compile(r"export (?:(?:async )?function\*? |class |(const) )([\w$]+)")
# Either word may also name a property or a method.
_KEYWORD = re.compile(r"(?:import|export)(?<![\w$.#]......)(?![\w$:]|\([^()]*\) \{)")


_UNREAD = {"data/kernel.json": "functions"}
"""The parts of shared tables that only Python reads."""


def _source(path: str) -> str:
    text = package_bytes(*path.split("/")).decode()
    if path in _UNREAD:
        return json.dumps({k: v for k, v in json.loads(text).items() if k != _UNREAD[path]})
    return text


def _unindented(text: str) -> str:
    return "".join(f"{line}\n" for line in map(str.strip, text.split("\n")) if line)


class _Bundle:
    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._started: list[str] = []
        self._exports: dict[str, list[str]] = {}
        self.modules: list[str] = []

    def add(self, path: str) -> str:
        """Adds a module after those it imports, and gives the name of its exports."""
        if path in self._started:
            return f"${self._started.index(path)}$"
        name = f"${len(self._started)}$"
        self._started.append(path)
        text = self._read(path)
        if path.endswith(".json"):
            value = json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
        else:
            value = self._scope(Source(path, text))
        self.modules.append(f"const {name} = {value};")
        return name

    def _scope(self, source: Source) -> str:
        bindings, body, exports, done = [], [], [], 0
        for keyword in _KEYWORD.finditer(source.bare):
            start = keyword.start()
            body.append(source.code[done:start])
            if found := _IMPORT.match(source.code, start):
                bindings.append(self._binding(source, found))
                done = found.end()
            elif found := _EXPORT.match(source.bare, start):
                if found[1] and source.declares_several(start):
                    raise source.refusal(start, "export one constant at a time")
                exports.append(found[2])
                done = start + len("export ")
            else:
                raise source.refusal(start, f"this form of {keyword[0]} is not supported")
        self._exports[source.path] = exports
        code = _unindented("\n".join(bindings) + "\n" + "".join(body) + source.code[done:])
        return f"(() => {{\n{code}return {{ {', '.join(exports)} }};\n}})()"

    def _binding(self, source: Source, found: re.Match[str]) -> str:
        relative = found[2] or found[4]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source.path), relative))
        module = self.add(target)
        if found[3]:
            return f"const {found[3]} = {module};"
        if target not in self._exports:
            raise source.refusal(found.start(), f"the import of {relative} is circular")
        names = [part.split() for part in found[1].split(",") if part.strip()]
        for name, *_ in names:
            if name not in self._exports[target]:
                raise source.refusal(found.start(), f"{relative} does not export {name}")
        return f"const {{ {', '.join(': '.join(words[::2]) for words in names)} }} = {module};"


def joined(entry: str, read: Callable[[str], str]) -> str:
    """Raises `UnsupportedError`, with the file and line, for what it does not understand."""
    bundle = _Bundle(read)
    bundle.add(entry)
    return '"use strict";\n(() => {\n' + "\n".join(bundle.modules) + "\n})();"


@cache
def script(entry: str) -> str:
    return Source(entry, joined(f"web/{entry}", _source)).squeezed()


def script_with(entry: str, given: Any) -> str:
    """For a script with no page to hold its data. web/given.js hands it `given`."""
    return f"((GIVEN) => {{\n{script(entry)}\n}})({json.dumps(given, separators=(',', ':'))});"


@cache
def styles(*names: str) -> str:
    """A bare name is in web/styles/, and any other is a path from web/."""
    paths = (name if "/" in name else f"styles/{name}" for name in names)
    sheets = "".join(_source(f"web/{path}.css") for path in paths)
    lines = _unindented(re.sub(r"(?ms)^[ \t]*/\*.*?\*/", "", sheets))
    return re.sub(r"(?m)^([\w-]+:) | (\{)\n|([;,])\n", r"\1\2\3", lines)
