"""Just enough reading of JavaScript for the bundler to tell code from comments and quoted text."""

from __future__ import annotations

import re

_OPENING = re.compile(r"""["'`/]""")
_OPENING_OR_BRACE = re.compile(r"""["'`/{}]""")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.S)
_STRING = re.compile(r""""(?:[^"\\\n]+(?![^"\\\n])|\\.)*"|'(?:[^'\\\n]+(?![^'\\\n])|\\.)*'""")
_PATTERN = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/")
_TEMPLATE_PART = re.compile(r"[`}](?:[^`\\$\n]|\\.|\$(?!\{))*(?:`|\$\{)")
# A slash divides if a value comes before it. Otherwise it opens a regular expression.
_VALUE_END = re.compile(r"""(?:[\w$)\]"'`]|\+\+|--)(?<!\breturn)(?<!\bcase)(?<!\btypeof)\Z""")
_PUNCTUATION = re.compile(r"[()\[\]{},;]")
# Space that parts nothing. It stays between words, and round signs that could join, as in `a - -b`.
# A line's end stays unless the statement plainly goes on or has ended, and after a closing brace.
_SPARE_SPACE = re.compile(
    r"[ \n](?:(?<=[{(\[,;:=?&|].)|(?=[})\],;:?&|])|(?<=[})\]*>] )|(?<= )(?=[{(\[=*]))", re.S
)


class UnsupportedError(Exception):
    """A module of the page is written in a way that the bundler cannot keep."""


class Source:
    """`code` lacks the comments. `bare` is as long, and has quoted text blanked as well."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        code: list[str] = []
        bare: list[str] = []
        # For each brace that is open within a template, whether it was a "${".
        braces: list[bool] = []
        done, before = 0, ""
        while opening := (_OPENING_OR_BRACE if braces else _OPENING).search(text, done):
            start, sign = opening.start(), opening[0]
            between = text[done:start]
            before = (before + between).rstrip()[-8:]
            if comment := sign == "/" and _COMMENT.match(text, start):
                token = shown = "\n" * comment[0].count("\n") or " "
                done = comment.end()
            else:
                quoting = _quoting(sign, before, braces)
                found = quoting and quoting.match(text, start)
                if quoting and not found:
                    line = text.count("\n", 0, start) + 1
                    raise UnsupportedError(f"{path}:{line}: quoted text must end on its own line")
                token = found[0] if found else sign
                shown = "_" * len(token) if found else sign
                if sign == "{" or (found and token.endswith("${")):
                    braces.append(sign != "{")
                done, before = start + len(token), "_" if found and token[-1] != "{" else token[-1]
            code += between, token
            bare += between, shown
        self.code, self.bare = "".join(code) + text[done:], "".join(bare) + text[done:]

    def squeezed(self) -> str:
        cuts = [-1, *(found.start() for found in _SPARE_SPACE.finditer(self.bare)), len(self.code)]
        return "".join([self.code[start + 1 : end] for start, end in zip(cuts, cuts[1:])])

    def refusal(self, position: int, reason: str) -> UnsupportedError:
        line = self.code.count("\n", 0, position) + 1
        return UnsupportedError(f"{self.path}:{line}: {reason}")

    def declares_several(self, start: int) -> bool:
        """Whether the statement at `start` has a comma outside all brackets."""
        depth = 0
        for found in _PUNCTUATION.finditer(self.bare, start):
            if not depth and found[0] in ",;":
                return found[0] == ","
            depth += (found[0] in "([{") - (found[0] in ")]}")
        return False


def _quoting(sign: str, before: str, braces: list[bool]) -> re.Pattern[str] | None:
    """The kind of quoted text that `sign` begins, if any. A closing brace is taken off `braces`."""
    if sign in "\"'":
        return _STRING
    if sign == "/":
        return None if _VALUE_END.search(before) else _PATTERN
    return _TEMPLATE_PART if sign == "`" or (sign == "}" and braces.pop()) else None
