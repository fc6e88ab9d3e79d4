import pytest

from crossword3d.publish.bundle import joined
from crossword3d.publish.javascript import UnsupportedError

OTHERS = {
    "one.js": "export const one = 1;\n",
    "loop.js": 'import { a } from "./main.js";\nexport const b = 1;\n',
    "data.json": '{ "n": [1, 2] }',
}


def bundled(source):
    return joined("main.js", {**OTHERS, "main.js": source}.__getitem__)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("export let count = 0;", "this form of export"),
        ("export var count = 0;", "this form of export"),
        ("export default 1;", "this form of export"),
        ("export { a };", "this form of export"),
        ('export * from "./one.js";', "this form of export"),
        ("export const { a, b } = pair;", "this form of export"),
        ("export const a = 1, b = 2;", "one constant at a time"),
        ('export const a = f(";", /[(]/),\n  b = 2;', "one constant at a time"),
        ("const text = `one\n  two`;", "must end on its own line"),
        ("const text = `${f(`a`, {})}\n// two`;", "must end on its own line"),
        ('const text = "one\\\n  two";', "must end on its own line"),
        ('import * as all from "./one.js";', "this form of import"),
        ('import one from "./one.js";', "this form of import"),
        ('import "./one.js";', "this form of import"),
        ('import { one } from "a-package";', "this form of import"),
        ('const late = import("./one.js");', "this form of import"),
        ("const here = import.meta.url;", "this form of import"),
        ('import { two } from "./one.js";', "does not export two"),
    ],
)
def test_a_form_that_would_change_its_meaning_is_refused_with_its_line(source, reason):
    with pytest.raises(UnsupportedError, match=f"^main.js:3: .*{reason}"):
        bundled(f"/* A\n comment. */\n{source}\n")


def test_a_circular_import_is_refused():
    with pytest.raises(
        UnsupportedError, match=r"loop\.js:1: the import of \./main\.js is circular"
    ):
        bundled('import { b } from "./loop.js";\nexport const a = 1;\n')


@pytest.mark.parametrize(
    "line",
    [
        'const url = "a//b /* c */ `";',
        "const ticks = /[`'\"/]\\/\\//g;",
        "const half = a / 2 + (b) / 'c'.length;",
        "const text = `a ${f({ b: `// ${c}` })} export let`;",
        "const menu = { export: file.import, important: exported };",
        "class Menu { import(file) {} }",
    ],
)
def test_what_only_looks_like_a_comment_or_a_keyword_is_kept(line):
    assert f"\n{line}\n" in bundled(f"  {line} // A remark.\n")


def test_modules_come_after_those_they_import_and_give_their_exports():
    script = bundled(
        'import {\n  one as first,\n} from "./one.js";\n'
        'import data from "./data.json" with { type: "json" };\n'
        "export const $pair = [first, { a: 1, b: 2 }];\nexport async function* each() {}\n"
    )
    assert script.split("\n")[2:-1] == [
        *("const $1$ = (() => {", "const one = 1;", "return { one };", "})();"),
        'const $2$ = {"n":[1,2]};',
        *("const $0$ = (() => {", "const { one: first } = $1$;", "const data = $2$;"),
        *("const $pair = [first, { a: 1, b: 2 }];", "async function* each() {}"),
        *("return { $pair, each };", "})();"),
    ]
