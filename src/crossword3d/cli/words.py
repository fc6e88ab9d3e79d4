from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note, say, say_json
from crossword3d.cli.options import request
from crossword3d.errors import plural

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


def run(args: Namespace) -> None:
    language, total, matches, saved = api.find_words(request(api.WordsRequest, args), Console())
    facts: object
    if saved.files:
        facts = {"words": total, "files": saved.files}
        text = f"wrote {plural(total, 'word')} to {saved.files[0]}"
    elif matches is None:
        facts, text = {"language": language, "words": total}, f"{language}: {plural(total, 'word')}"
    else:
        facts = [{"word": word, "score": score} for word, score in matches]
        text = "\n".join(f"{word}\t{score}" for word, score in matches)
    if args.json:
        say_json(facts)
    elif text:
        say(text)
    else:
        note("no word matches")
