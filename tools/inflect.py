"""English inflection, enough to make a WordNet gloss agree with an inflected answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from sources import wordnet_records

PLURAL, PRESENT, PAST, PARTICIPLE, PERFECT = "plural", "present", "past", "participle", "perfect"

# Verbs whose past is their stem or otherwise not to be had from WordNet's list of exceptions.
_PASTS = (
    "be:was become:became come:came run:ran go:went do:did put:put set:set cut:cut let:let hit:hit "
    "shut:shut cast:cast hurt:hurt split:split spread:spread burst:burst rid:rid shed:shed read:read "
    "thrust:thrust beat:beat cost:cost quit:quit upset:upset bet:bet slit:slit get:got lie:lay "
    "work:worked light:lit bear:bore strike:struck sing:sang swim:swam sink:sank drink:drank "
    "begin:began ring:rang spring:sprang shrink:shrank undergo:underwent overcome:overcame "
    "pass:passed dress:dressed burn:burned learn:learned bless:blessed wrap:wrapped mix:mixed "
    "spell:spelled smell:smelled spill:spilled spoil:spoiled lean:leaned bid:bid broadcast:broadcast"
)
_PRESENTS = {"be": "is", "have": "has"}
_PLURALS = {
    "person": "people", "someone": "people", "somebody": "people", "something": "things",
    "anything": "things", "anyone": "people", "one": "those", "fish": "fish", "sheep": "sheep",
    "deer": "deer", "aircraft": "aircraft", "series": "series", "species": "species",
    "human": "humans", "brother": "brothers", "penny": "pennies",
}  # fmt: skip


@cache
def exceptions(part: str) -> dict[str, list[str]]:
    """Irregular forms, by their lemma."""
    forms: dict[str, list[str]] = {}
    for record in wordnet_records(f"{part}.exc"):
        form, *lemmas = record.split()
        for lemma in lemmas:
            if form != lemma:
                forms.setdefault(lemma, []).append(form)
    return forms


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def plural(noun: str) -> str:
    if noun in _PLURALS:
        return _PLURALS[noun]
    if noun.endswith("man"):
        return noun[:-3] + "men"
    irregular = exceptions("noun").get(noun, [])
    learned = noun.endswith(("a", "x")) or (noun.endswith(("um", "on")) and noun != "phenomenon")
    return irregular[0] if irregular and not (learned and irregular[0][-1] != "s") else with_s(noun)


def _irregular(verb: str, kind: str) -> str | None:
    forms = exceptions("verb").get(verb, [])
    if kind == PARTICIPLE:
        return next((form for form in forms if form.endswith("ing")), None)
    pasts = [form for form in forms if not form.endswith(("ing", "s"))]
    simple = [form for form in pasts if not re.search("(en|wn|ne|rn|ain)$", form)]
    return next(iter(simple), None)


def conjugate(verb: str, kind: str) -> str:
    if kind == PRESENT:
        return _PRESENTS.get(verb) or (verb + "es" if re.search("[dgt]o$", verb) else with_s(verb))
    if kind == PAST:
        known = dict(pair.split(":") for pair in _PASTS.split()).get(verb) or _irregular(verb, kind)
        return known or re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
    stem = re.sub("(?<=[^eoy])e$", "", re.sub("ie$", "y", verb)) if verb != "be" else verb
    return _irregular(verb, kind) or stem + "ing"


def forms_of(lemma: str, part: str) -> Iterator[tuple[str, str]]:
    """Each inflected form, with its kind. A phrase inflects its verb or its last noun."""
    first, space, rest = lemma.partition(" ")
    if part == "noun" and not space:
        yield plural(lemma), PLURAL
        yield with_s(lemma), PLURAL
    elif part == "verb":
        for kind in (PRESENT, PAST, PARTICIPLE):
            yield conjugate(first, kind) + space + rest, kind
        if not space and lemma.endswith("l"):
            yield from ((lemma + "ed", PAST), (lemma + "ing", PARTICIPLE))
        # Known so that they are not mistaken for something else; they get no clue.
        yield from ((form, PERFECT) for form in exceptions("verb").get(lemma, []))
    elif part == "adj" and not space:
        regular = [lemma.removesuffix("e") + ending for ending in ("er", "est")]
        yield from ((form, PERFECT) for form in regular + exceptions("adj").get(lemma, []))
