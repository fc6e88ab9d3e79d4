from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import at_least, note, say, say_json
from crossword3d.errors import InputError, plural

EXAMPLE = "--pattern .A..E --limit 20"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--pattern", default="", help="such as .A..E: . or ? is any letter, and * any run")
    add("--anagram", default="", metavar="LETTERS", help="these letters in any order")
    add("--contains", default="", metavar="LETTERS", help="these letters together")
    add("--limit", type=int, metavar="N", help="show only the best N")
    options.add_output(parser, "write the words here, as WORD;score")
    options.add_words(parser)
    add = parser.add_argument_group("fetching").add_argument
    add("--fetch", action="store_true", help="merge three public English lists")
    add("--enable", metavar="SOURCE", help="a path or URL in place of ENABLE1 (scored 40)")
    add("--popular", metavar="SOURCE", help="in place of popular.txt (scored 70)")
    add("--common", metavar="SOURCE", help="in place of google-10000-english (20 more)")
    options.add_plain(parser)
    options.add_json(parser)


def _write(text: str, args: Namespace) -> None:
    from crossword3d.disk import write_whole
    from crossword3d.files import encode
    from crossword3d.formats.writing import existing_content, would_replace

    data = encode(text)
    if not args.force and existing_content(args.output) not in (b"", data):
        raise would_replace(args.output, "another list")
    write_whole(args.output, data)
    count = text.count("\n")
    if args.json:
        say_json({"words": count, "files": [args.output]})
    else:
        say(f"wrote {plural(count, 'word')} to {args.output}")


def _fetch(args: Namespace) -> None:
    from crossword3d.lexicon.fetching import fetch_english

    if not args.output:
        raise InputError("--fetch needs -o, such as -o words/english.txt")
    sources = {name: getattr(args, name) for name in ("enable", "popular", "common")}
    _write(fetch_english(**{name: source for name, source in sources.items() if source}), args)


def run(args: Namespace) -> None:
    from crossword3d.lexicon.lookup import look_up

    if args.fetch:
        return _fetch(args)
    at_least(1, args.limit, "--limit")
    words = options.words_from(args)
    if not (args.pattern or args.anagram or args.contains or args.output or args.limit):
        summary = {"language": words.language, "words": len(words)}
        return (
            say_json(summary)
            if args.json
            else say(f"{words.language}: {plural(len(words), 'word')}")
        )
    found = look_up(words, args.pattern, args.anagram, args.contains, args.min_score)[: args.limit]
    if args.output:
        _write("".join(f"{word};{score}\n" for word, score in found), args)
    elif args.json:
        say_json([{"word": word, "score": score} for word, score in found])
    elif found:
        say("\n".join(f"{word}\t{score}" for word, score in found))
    else:
        note("no word matches")
    return None
