from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any, Callable

from crossword3d.cli import options
from crossword3d.cli.console import harmless, note, one_line, say, say_json, warn
from crossword3d.errors import InputError, first_few, plural

if TYPE_CHECKING:
    from crossword3d.make.clues.sources import OwnBank
    from crossword3d.model.puzzle import Entry, Puzzle

EXAMPLE = "puzzle.json --export clues.tsv"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a filled puzzle")
    options.add_output(parser, "default: FILE itself")
    add("--import", dest="sheet", metavar="SHEET", help="rows of an entry or an answer, and a clue")
    add("--export", nargs="?", const="-", metavar="SHEET", help="write such a sheet, or print it")
    add("--auto", action="store_true", help="draft the missing clues (English)")
    options.add_drafting(parser)
    options.add_level(parser)
    options.add_own_clues(parser)
    options.add_enumerations(parser)
    add("--all", action="store_true", help="ask about entries that have a clue too")
    options.add_credits(parser)
    options.add_plain(parser)
    options.add_json(parser)


def with_command_clues(puzzle: Puzzle, args: Namespace) -> Puzzle:
    from crossword3d.make.clues.command import clues_from_command

    puzzle, rejected = clues_from_command(puzzle, args.clue_command, args.clue_timeout)
    for reason in rejected:
        warn(reason)
    return puzzle


def _ask(entry: Entry, language: str, place: str, own: OwnBank) -> Entry:
    from crossword3d.make.clues.fairness import gives_away
    from crossword3d.make.clues.sources import suggestions

    offered = suggestions(entry.answer, language, own)
    say(one_line(f"[{place}] {entry.name}: {entry.spelling.upper() or entry.answer}"))
    if entry.clue:
        say(f"  now: {one_line(entry.clue)}")
    for number, clue in enumerate(offered, 1):
        say(f"  {number}. {clue.text}")
    reply = one_line(harmless(input("> ")))
    if chosen := {str(number): clue for number, clue in enumerate(offered, 1)}.get(reply):
        return entry.with_clue(chosen.text, chosen.type, chosen.source)
    if gives_away(reply, entry.answer, language):
        warn("that clue gives its answer away")
    return entry.with_clue(reply) if reply else entry


def _interview(
    puzzle: Puzzle, everything: bool, own: OwnBank, save: Callable[[Puzzle], None]
) -> Puzzle:
    entries = list(puzzle.entries)
    wanted = [entries.index(entry) for entry in (entries if everything else puzzle.unclued)]
    if not wanted:
        note("every entry has a clue; give --all to go through them")
        return puzzle
    note("Type a clue, or a suggestion's number. Enter skips, and Ctrl+D stops. Each is saved.")
    for place, index in enumerate(wanted, 1):
        try:
            entry = _ask(entries[index], puzzle.language, f"{place}/{len(wanted)}", own)
        except EOFError:
            say()
            break
        if entry is not entries[index]:
            entries[index] = entry
            save(puzzle.with_entries(entries))
    return puzzle.with_entries(entries)


def _export(puzzle: Puzzle, args: Namespace) -> None:
    import sys

    from crossword3d.disk import write_whole
    from crossword3d.files import decode
    from crossword3d.formats import clue_sheet
    from crossword3d.formats.writing import existing_content, would_replace

    sheet = clue_sheet.write(puzzle)
    if args.export == "-":
        sys.stdout.write(harmless(sheet.decode("utf-8-sig")))
        return
    if not args.force and (old := decode(existing_content(args.export))).strip():
        held = {row.clue for row in clue_sheet.read_rows(old)}
        ours = old.startswith("entry\tanswer\tclue")
        if not ours or held - {"", *(one_line(entry.clue) for entry in puzzle.entries)}:
            raise would_replace(args.export, "text that is not in the puzzle")
    write_whole(args.export, sheet)
    note(f"wrote {args.export}")


def _import(puzzle: Puzzle, args: Namespace, facts: dict[str, Any]) -> Puzzle:
    from crossword3d.files import decode, read_bytes
    from crossword3d.formats import clue_sheet
    from crossword3d.formats.reading import LARGEST_FILE, naming

    text = decode(read_bytes(args.sheet, LARGEST_FILE))
    with naming(args.sheet):
        imported = clue_sheet.apply(text, puzzle, args.force)
    for row in imported.unmatched:
        warn(f"no entry matches {row}")
    if imported.kept:
        warn(f"kept the written clues of {first_few(imported.kept)}; give --force to replace them")
    facts.update(unmatched=[row.line for row in imported.unmatched], kept=imported.kept)
    return imported.puzzle


def run(args: Namespace) -> None:
    from crossword3d.cli.results import credited, warn_of_concerns
    from crossword3d.formats.reading import read_puzzle
    from crossword3d.formats.writing import Editor
    from crossword3d.make.clues.drafting import draft_clues

    if args.export == "-" and args.output and not (args.sheet or args.auto or args.clue_command):
        args.export, args.output = args.output, None
    original = read_puzzle(args.file)
    editor = Editor(args.file, args.output, args.plain, args.force)
    puzzle = credited(original, args)
    facts: dict[str, Any] = {}
    own = options.own_bank_from(args, puzzle.language)
    if not (args.sheet or args.export or args.title or args.author or puzzle.filled):
        raise InputError(f"{args.file} has no answers to clue yet: fill it first")
    if args.sheet:
        puzzle = _import(puzzle, args, facts)
        editor.save(puzzle)
    if args.clue_command:
        puzzle = with_command_clues(puzzle, args)
    if args.auto:
        puzzle = draft_clues(puzzle, args.level, own, insist=True)
        facts["warnings"] = warn_of_concerns(puzzle)
    asked = [args.sheet, args.export, args.auto, args.clue_command, args.title, args.author]
    if not any(asked) and args.enumerations is None:
        puzzle = _interview(puzzle, args.all, own, editor.save)
    if puzzle != original or args.output:
        editor.save(puzzle)
    if args.export:
        _export(puzzle, args)
    written = sum(new.clue != old.clue for new, old in zip(puzzle.entries, original.entries))
    if args.json:
        say_json({"written": written, "unclued": [entry.key for entry in puzzle.unclued], **facts})
    elif not args.export:
        say(f"{plural(written, 'clue')} written, {len(puzzle.unclued)} still to write")
