"""Rebuilds the clues drafted from WordNet, and the daily's list of proper nouns, byte for byte.

usage: python tools/build_clues.py    (needs what build_words.py needs, and its lists)

They are the last resort, for words that the bank lacks. A word is clued by its commonest sense or
not at all. Whatever cannot be trimmed to a clean phrase, or made to agree with the word, is dropped.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import inflect
import provenance
from build_words import offensive, scowl, zipf
from crossword3d.lexicon.bank import bank_of
from crossword3d.make.clues.fairness import clue_problem
from crossword3d.model.letters import language_of
from sources import (
    DATA,
    PARTS_OF_SPEECH,
    licence_of,
    read_source,
    tag_counts,
    wordnet_records,
    write_text,
)

ENGLISH = language_of("en-US")
LEAST_SCORE = 40
# WordNet lacks the small words, and has only rare namesakes of them: ARE, the unit of area.
FUNCTION_WORDS = (
    "are was has had does did who why his her its may might must can will shall then there these "
    "those while till until than thus being been were have having not nor yet but out ours mine "
    "thou but per via down over under about above after behind within despite like more most"
)
OBSCENE_USAGE = re.compile(
    r"\b(slur|offensive|obscene|vulgar|derogatory|disparaging|mental age|retarded|sexual|sex)\b"
)
# Glosses that judge people, or that no family paper would print.
UNKIND = re.compile(
    r"\b(subnormal|inferior|defective|deficient|deformed|crippled|insane|primitive|savages?|"
    r"uncivilized|races?|racial|negro\w*|gyps\w+|indians?|eskimos?|orientals?|jews?|homosexuals?|"
    r"effeminate|promiscuous|unattractive|ugly|stupid|fat|girls?|wom[ae]n|prostitut\w+|genital\w*|"
    r"penis|vagina|anus|feces|urine|excre\w+|intercourse|erotic|suicide|rape|slaves?)\b",
    re.I,
)
# What is left when a gloss loses its subject, or talks about the word and not the thing.
FRAGMENT = re.compile(
    r"^(of|has|have|is|are|was|used|found|native|chiefly|also|and|or|but|sometimes|\w+ly an?)\b"
    r"|\b(terms?|usage|expressions?|names?|words?) (for|of|used|attributing)\b"
    r"|\b(informal|genus|from (by|with|in)|to (by|with)|of (by|with))\b|^\S+$",
    re.I,
)
LONGEST_GLOSS = 60
ASIDE = re.compile(
    r",? \b(especially|usually|esp\.|e\.g\.|i\.e\.|such as|as in|as if|as by|as of|typically|often|"
    r"particularly|sometimes|for example|including|as opposed to|as distinguished from)(?!\w).*|(:| --? ?|--).*"
)
DANGLING = re.compile(
    r"\b(a|an|the|and|or|but|is|are|that|which|who|not|used|more|most|very|its|having|found|made)$"
)
AFTER_HEAD = (
    "of that who which whose for in on with without to from by at as between into used made having "
    "where when whom through over under around about against within along near behind capable you"
)
SINGULAR_WORDS = re.compile(
    r"\b(is|was|has|does|its|it|his|her|he|she|itself|himself|oneself|one's)\b"
)
AGREEING = {"is": "are", "was": "were", "has": "have", "does": "do"}


class Sense(NamedTuple):
    lemma: str
    part: str
    gloss: str
    synonyms: tuple[str, ...]
    uses: int
    proper: bool
    senses: int


@cache
def first_senses() -> dict[tuple[str, str], Sense]:
    """WordNet lists each lemma's senses commonest first."""
    uses: Counter[tuple[str, str]] = Counter()
    for lemma, part_number, _, times in tag_counts():
        uses[lemma, (*PARTS_OF_SPEECH, "adj")[part_number - 1]] += times
    senses = {}
    for part in PARTS_OF_SPEECH:
        synsets = {record[:8]: record for record in wordnet_records(f"data.{part}")}
        for record in wordnet_records(f"index.{part}"):
            lemma, _, count, *fields = record.split()
            head, _, gloss = synsets[fields[-int(count)]].partition(" | ")
            names = head.split()[4 : 4 + 2 * int(head.split()[3], 16) : 2]
            synonyms = tuple(name.partition("(")[0].replace("_", " ") for name in names)
            spaced = lemma.replace("_", " ")
            senses[spaced, part] = Sense(
                spaced,
                part,
                gloss.strip(),
                synonyms,
                uses[lemma, part],
                spaced not in synonyms,
                int(count),
            )
    return senses


def is_a(word: str, part: str) -> bool:
    return (word, part) in first_senses()


def mostly(word: str, part: str) -> bool:
    """Whether the word is used as this part of speech at least as often as any other."""
    uses = {p: first_senses()[word, p].uses for p in PARTS_OF_SPEECH if is_a(word, p)}
    return part in uses and uses[part] >= max(uses.values())


def phrases(gloss: str) -> list[str]:
    """The gloss's definitions, without examples or asides."""
    found: list[str] = []
    for text in re.sub(r"\([^()]*\)", "", gloss.partition('"')[0]).split(";")[:2]:
        text = " ".join(text.split()).replace(" ,", ",").strip(" ,.:")
        shortened = ASIDE.sub("", text)
        for option in (text, shortened) if len(shortened.split()) >= 4 else (text,):
            clean = re.fullmatch(r"[A-Za-z0-9 ,'-]+", option) and "--" not in option
            aside = re.match(
                r"(used|especially|usually|often|as|also|not used|of|in|see|formerly)\b", option
            )
            if (
                clean
                and not DANGLING.search(option)
                and not (aside and found)
                and "etc" not in option.split()
            ):
                found.append(option)
        if not found:
            break  # A second definition often only makes sense after the first.
    return found


def conjugated(phrase: str, kind: str) -> str | None:
    """Inflects the leading verbs: "cut or tear apart" becomes "cuts or tears apart"."""
    words = phrase.removeprefix("to ").split()
    if not is_a(words[0].rstrip(","), "verb") or re.search(r"\b(one's|oneself)\b", phrase):
        return None
    leading = True
    for place, word in enumerate(words):
        bare = word.rstrip(",")
        joined = place > 0 and (words[place - 1] in ("or", "and") or words[place - 1].endswith(","))
        if bare in ("or", "and"):
            continue
        if place == 0 or (leading and joined and is_a(bare, "verb")):
            words[place] = inflect.conjugate(bare, kind) + word[len(bare) :]
        elif joined and is_a(bare, "verb") and not mostly(bare, "adj"):
            return None  # It might be a second verb or a noun, and only one of those is inflected.
        else:
            leading = False
    return " ".join(words)


def _head_length(words: list[str]) -> int:
    for place, word in enumerate(words[1:], 1):
        participle = word.endswith(("ed", "ing")) and not mostly(word, "noun")
        modifier = (
            participle or word.endswith("ly") or word in ("worn", "held", "given", "taken", "kept")
        )
        if word in AFTER_HEAD.split() or (modifier and mostly(words[place - 1], "noun")):
            return place
    return len(words)


def pluralised(phrase: str) -> str | None:
    """Only for countable senses: those glossed with "a", "someone" or "any of"."""
    if several := re.match(
        r"(?:any|one) of (?:various|several|numerous|many|a number of) (.*)", phrase
    ):
        return several[1]
    counted = re.match(
        r"(?:an?|any) (?!of )(.*)|((?:someone|something|somebody|one) (?:who|that) .*)", phrase
    )
    if not counted:
        return None
    words = (counted[1] or counted[2]).split()
    length = _head_length(words)
    head, rest = words[:length], words[length:]
    if (
        not (counted[2] or mostly(head[-1], "noun"))
        or {"a", "an", "the", "and"} & set(head)
        or "," in " ".join(head)
    ):
        return None
    if "or" in head:
        before = head.index("or") - 1
        if mostly(head[before], "noun") and before + 3 == length:
            head[before] = inflect.plural(head[before])
        elif not mostly(head[before], "adj"):
            return None
    head[-1] = inflect.plural(head[-1])
    if rest[:1] in (["who"], ["that"], ["which"]) and len(rest) > 1:
        stems = (rest[1][:-1], rest[1][:-2], rest[1][:-3] + "y")
        verb = AGREEING.get(rest[1]) or next(
            (
                s
                for s in stems
                if is_a(s, "verb") and inflect.conjugate(s, inflect.PRESENT) == rest[1]
            ),
            None,
        )
        if not verb and rest[1] not in ("can", "may", "you"):
            return None
        rest[1] = verb or rest[1]
    tail = " ".join(rest)
    if SINGULAR_WORDS.search(tail) or re.search(
        r"(\b(or|and|but|that|who|which)|,) (\w+ly )?\w+s\b|\bor an? ", tail
    ):
        return None
    return " ".join(head + rest)


def agreeing(phrase: str, sense: Sense, kind: str) -> str | None:
    if kind == inflect.PLURAL:
        return pluralised(phrase)
    if kind:
        return conjugated(phrase, kind) if kind != inflect.PERFECT else None
    if sense.part == "noun":
        return re.sub(r"^(an?|the) (?!(few|little|lot|same) )", "", phrase)
    return phrase.removeprefix("to ") if sense.part == "verb" else phrase


def shares_a_root(clue: str, word: str, lemma: str) -> bool:
    """Stricter than the product's rule: DECISION may not be clued with "decide"."""
    roots = {
        part[: max(4, len(part) - 4)]
        for text in (word, lemma)
        for part in re.split("[ -]", text)
        if len(part) > 2
    }
    tokens = re.findall("[a-z]+", clue.lower())
    if any(len(token) > 2 and token != "the" and lemma.startswith(token[:4]) for token in tokens):
        return True
    return any(root in clue.lower() for root in roots) or any(
        len(token) > 3
        and (token in lemma or token.removesuffix("e") in lemma or token[:-1] + "i" in lemma)
        for token in tokens
        for token in (token, re.sub("(ing|ed|es|s)$", "", token))
    )


@cache
def readings() -> dict[str, list[tuple[Sense, str]]]:
    """For each written form, the senses it could be and how it is inflected in each."""
    found: dict[str, list[tuple[Sense, str]]] = {}
    for sense in first_senses().values():
        found.setdefault(sense.lemma, []).append((sense, ""))
        for form, kind in inflect.forms_of(sense.lemma, sense.part):
            found.setdefault(form, []).append((sense, kind))
    return found


def outranked(sense: Sense) -> bool:
    """Whether a solver would far sooner answer this gloss with another word of the same length."""
    own = zipf(sense.lemma, "en")
    return any(
        len(word) == len(sense.lemma) and zipf(word, "en") > own + 0.7 for word in sense.synonyms
    )


def is_fragment(clue: str, word: str, kind: str) -> bool:
    """Too slight to point at an inflection or an idiom: "Engaging in" for MAKING."""
    count = len(clue.split())
    dangles = clue.split()[-1] in AFTER_HEAD.split()
    return count <= 3 if " " in word else bool(kind) and count + (not dangles) <= 2


def reads_well(clue: str) -> bool:
    """Short, whole, and in words that people know: no "saclike" or "viverrine"."""
    plain = all(zipf(word, "en") >= 2.6 for word in re.findall("[a-z]+", clue.lower()))
    return plain and len(clue) <= LONGEST_GLOSS and not FRAGMENT.search(clue)


def draft(word: str) -> str | None:
    options = [option for option in readings().get(word, []) if not option[0].proper]
    if not options or word in FUNCTION_WORDS.split():
        return None
    # A word with an entry of its own, like BUILDING, usually means that.
    sense, kind = max(
        options, key=lambda o: (o[0].uses * (1 if o[1] else 4), not o[1], o[0].senses)
    )
    # Of several senses that were never seen in a text, the first is no commoner than the rest.
    unattested = not sense.uses and sense.senses > 2
    if (
        OBSCENE_USAGE.search(sense.gloss)
        or UNKIND.search(sense.gloss)
        or outranked(sense)
        or unattested
    ):
        return None
    for phrase in phrases(sense.gloss):
        clue = agreeing(phrase, sense, kind)
        if clue and is_fragment(clue, word, kind):
            continue
        if clue and reads_well(clue) and not shares_a_root(clue, word, sense.lemma):
            clue = clue.replace("of or relating to or", "relating to or").replace(
                "of or relating to", "relating to"
            )
            return clue[0].upper() + clue[1:]
    return None


def build_drafts() -> None:
    is_offensive = offensive("en")
    clues = {}
    for code in ("en-US", "en-GB"):
        for line in read_source(DATA / "words" / code / "words.txt").splitlines():
            word, score = line.split(";")
            answer = ENGLISH.symbols(word)
            wanted = int(score) >= LEAST_SCORE and answer not in clues
            clue = draft(word) if wanted and not bank_of(code).find(answer) else None
            if (
                clue
                and not clue_problem(clue, answer, code)
                and not is_offensive(clue.replace(",", ""))
            ):
                clues[answer] = clue
    header = "# Drafted by tools/build_clues.py from WordNet 3.0. See LICENSE-WordNet.txt.\n"
    lines = (f"{answer}\tdefinition\t{clues[answer]}\n" for answer in sorted(clues))
    write_text(DATA / "clues" / "wordnet.tsv", header + "".join(lines))
    write_text(DATA / "clues" / "LICENSE-WordNet.txt", licence_of("wordnet-base"))
    print(f"{len(clues):,} clues")


def build_names() -> None:
    is_offensive = offensive("en")
    names = {
        name.upper()
        for kind in ("upper", "proper-names")
        for level in (10, 35, 40, 50)
        for name in scowl(("english", "american", "british"), kind, level)
        if re.fullmatch("[A-Z][a-z]{2,}", name) and zipf(name, "en") >= 3 and not is_offensive(name)
    }
    header = "# Well-known proper nouns, from SCOWL. See ../words/en-US/LICENSE.txt.\n"
    write_text(
        DATA / "daily" / "names.txt", header + "".join(f"{name}\n" for name in sorted(names))
    )


if __name__ == "__main__":
    build_drafts()
    build_names()
    provenance.record("build_clues.py")
