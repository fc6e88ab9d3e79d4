"""Joins the page's ES modules into one script, so that exporting needs no Node.

It understands only the forms the page uses: `import { a, b } from "./x.js"`, a default import of
JSON, and `export` before a declaration. Each module keeps a scope of its own.
"""

from __future__ import annotations

import json
import posixpath
import re
from functools import cache

from crossword3d.files import package_bytes

_IMPORT = re.compile(r'^import (\{[^}]*\}|\w+) from "([^"]+)"( with \{[^}]*\})?;\n', re.M)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.M)
_COMMENT_LINES = re.compile(r"^[ \t]*(/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.M | re.S)


def _source(path: str) -> str:
    return package_bytes(*path.split("/")).decode()


def _compact(text: str) -> str:
    return re.sub(r"(?m)^\s+", "", _COMMENT_LINES.sub("", text))


def _add(path: str, modules: dict[str, str]) -> str:
    """Adds a module after those it imports, and gives the name of its exports."""
    name = "$" + re.sub(r"\W", "_", path)
    if name in modules:
        return name
    text = _source(path)
    if path.endswith(".json"):
        compact = json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
        modules[name] = f"const {name} = {compact};"
        return name

    def binding(match: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), match[2]))
        return f"const {match[1].replace(' as ', ': ')} = {_add(target, modules)};\n"

    exports = ", ".join(match[2] for match in _EXPORT.finditer(text))
    body = _compact(_EXPORT.sub(r"\1", _IMPORT.sub(binding, text)))
    modules[name] = f"const {name} = (() => {{\n{body}return {{ {exports} }};\n}})();"
    return name


@cache
def script(entry: str) -> str:
    modules: dict[str, str] = {}
    _add(f"web/{entry}", modules)
    return '"use strict";\n(() => {\n' + "\n".join(modules.values()) + "\n})();"


@cache
def styles(*names: str) -> str:
    return "".join(_compact(_source(f"web/styles/{name}.css")) for name in names)
