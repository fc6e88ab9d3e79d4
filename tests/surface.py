"""Describes what a copy of the package offers. tests/fixtures/v1/surface.json is what this printed
with release 68a464d on the path."""

import dataclasses
import inspect
import json

import crossword3d
from crossword3d.cli.main import COMMANDS, build_parser


def flags(parser=None, command="crossword3d"):
    """Every spelling of every flag, and each positional argument by its place."""
    parser = parser or build_parser(list(COMMANDS))
    found = {}
    positionals = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        for name in action.option_strings or [f"#{positionals.index(action) + 1}"]:
            found[f"{command} {name}"] = {
                "kind": type(action).__name__,
                "nargs": action.nargs,
                "const": action.const,
                "type": getattr(action.type, "__name__", None),
                "default": action.default,
                "required": action.required and action.nargs not in ("?", "*"),
                "choices": action.choices and list(action.choices),
            }
        for name, child in action.choices.items() if isinstance(action.choices, dict) else ():
            found.update(flags(child, f"{command} {name}"))
    return found


def _parameters(function):
    def default(parameter):
        return None if parameter.default is parameter.empty else repr(parameter.default)

    return [
        [p.name, p.kind.name, default(p)] for p in inspect.signature(function).parameters.values()
    ]


def _described(value):
    if inspect.isfunction(value):
        return {"parameters": _parameters(value)}
    if not inspect.isclass(value):
        return {}
    ours = [base for base in value.__mro__ if base.__module__.startswith("crossword3d")]
    fields = [f.name for f in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    members = {*fields, *getattr(value, "__members__", ()), *(n for b in ours for n in vars(b))}
    # A WordList comes from load_words, so its constructor was never promised.
    made = value.__name__ not in ("Axis", "WordList") and inspect.isfunction(value.__init__)
    return {
        "parameters": _parameters(value.__init__) if made else [],
        "members": sorted(name for name in members if not name.startswith("_")),
        "bases": [b.__name__ for b in value.__mro__[1:] if issubclass(b, (BaseException, int))],
    }


def names():
    return {name: _described(getattr(crossword3d, name)) for name in crossword3d.__all__}


if __name__ == "__main__":
    parts = (
        f'"{part.__name__}": {{\n'
        + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in part().items())
        + "\n}"
        for part in (flags, names)
    )
    print("{" + ",\n".join(parts) + "}")
