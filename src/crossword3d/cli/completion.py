from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from crossword3d.cli.console import say
from crossword3d.cli.main import COMMANDS, build_parser

EXAMPLE = "bash"

_BASH = """_crossword3d() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} before=" ${{COMP_WORDS[*]:1:COMP_CWORD-1}} " words=
  case "$before" in
{cases}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  [[ $current == -* ]] || COMPREPLY=($(compgen -W "${{words%%-*}}" -- "$current"))
}}
complete -o default -F _crossword3d crossword3d"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"), help="source what this prints")


def _commands(parser: ArgumentParser, path: str = "") -> Iterator[tuple[str, ArgumentParser]]:
    """The deepest first, so that the first to match is the right one."""
    for action in parser._actions:
        for name, child in action.choices.items() if isinstance(action.choices, dict) else ():
            yield from _commands(child, f"{path} {name}".strip())
    yield path, parser


def _bare_words(parser: ArgumentParser) -> list[str]:
    return [word for a in parser._actions if not a.option_strings for word in a.choices or ()]


def _bash(commands: list[tuple[str, ArgumentParser]]) -> str:
    cases = [
        f'    " {path}"*" {flag} ") words="{" ".join(action.choices)}";;'
        for path, parser in commands
        for action in parser._actions
        for flag in action.option_strings
        if action.choices
    ]
    for path, parser in commands:
        flags = [flag for action in parser._actions for flag in action.option_strings]
        pattern = f'" {path} "*' if path else "*"
        cases.append(f'    {pattern}) words="{" ".join(_bare_words(parser) + flags)}";;')
    return _BASH.format(cases="\n".join(cases))


def _fish(commands: list[tuple[str, ArgumentParser]]) -> Iterator[str]:
    for path, parser in commands:
        seen = "; and ".join(f"__fish_seen_subcommand_from {name}" for name in path.split())
        start = f"complete -c crossword3d -n '{seen or '__fish_use_subcommand'}'"
        if words := _bare_words(parser):
            yield f"{start} -f -a '{' '.join(words)}'"
        for action in parser._actions:
            values = f" -x -a '{' '.join(action.choices)}'" if action.choices else ""
            yield from (f"{start} -l {f[2:]}{values}" for f in action.option_strings if f[1] == "-")


def run(args: Namespace) -> None:
    commands = list(_commands(build_parser(list(COMMANDS))))
    if args.shell == "fish":
        say("\n".join(_fish(commands)))
    else:
        say(
            "autoload -U +X bashcompinit && bashcompinit\n" * (args.shell == "zsh")
            + _bash(commands)
        )
