from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d.cli import options

EXAMPLE = "-o workshop.html"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a puzzle or grid to start from")
    options.add_output(parser, "write the page, with the word list inside (default: serve it)")
    options.add_port(parser)
    options.add_open(parser)
    options.add_words(parser)
    options.add_own_clues(parser)


def run(args: Namespace) -> None:
    from crossword3d.cli.export import deliver
    from crossword3d.cli.serve import serve
    from crossword3d.files import encode
    from crossword3d.formats.reading import read_puzzle
    from crossword3d.lexicon.wordlist import at_least
    from crossword3d.make.clues.sources import suggestion_lines
    from crossword3d.publish.page import workshop_page

    puzzle = read_puzzle(args.file) if args.file else None
    words = at_least(
        options.words_from(args, puzzle.language if puzzle else "en-US"), args.min_score
    )
    page = workshop_page(
        words, suggestion_lines(words.language, options.own_bank_from(args, words.language)), puzzle
    )
    if args.output:
        deliver(page, args.output, args)
    else:
        serve({"/": lambda: encode(page)}, args)
