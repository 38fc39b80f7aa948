"""Shows that pasting and shortening the headers keeps every token.

Usage: pasting_test.py COMPILER [FLAG...]
"""

from __future__ import annotations

import subprocess
import sys
import unittest
from itertools import zip_longest
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "cmake"))

from single_header import Bundle, paste  # noqa: E402
from single_header_text import TOKEN, compact_lines  # noqa: E402

COMPILER = sys.argv[1:]


def paste_without_macros(program: str) -> list[str]:
    """The short form, but for the macros that stand for runs of tokens, which are slow to find."""
    with mock.patch("single_header.abbreviate", lambda lines: [text for text, _ in lines]):
        with mock.patch("single_header.shorten_macros", lambda lines, kept: lines):
            return paste(program, short=True)


class PastingTest(unittest.TestCase):
    def test_compacting(self) -> None:
        for text, wanted in [
            ("  int a = b - -c;  // d", ["int a=b- -c;"]),
            ("f(\"// a  b\", '\"', 1'000); /* c */", ["f(\"// a  b\",'\"',1'000);"]),
            ("a/**/b = 0xE + c / *d;", ["a b=0xE +c/ *d;"]),
            ('s = R"x(a\n  // )" b)x";', ['s=R"x(a\n  // )" b)x";']),
            ("#define A (x) \\\n  + 1", ["#define A (x) + 1"]),
            ("v<t> = a < ::b;", ["v<t> =a< ::b;"]),
        ]:
            with self.subTest(text):
                self.assertEqual(compact_lines(text), wanted)

    def test_short_words_are_preprocessed_to_the_same_tokens(self) -> None:
        # The program has the first macro's name for its own, and includes more after the library.
        program = "#include <foregone/foregone.hpp>\n#include <foregone/io.hpp>\nint qA;\n"
        program += "#include <foregone/threads.hpp>\n#include <regex>\n#include <random>\n"

        def tokens(lines: list[str]) -> list[str]:
            command = [*COMPILER, "-E", "-P", "-x", "c++", "-"]
            text = subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")
            text = "\n".join(line for line in text.split("\n") if not line.startswith("#pragma"))
            return [token[0] for token in TOKEN.finditer(text) if not token[0].isspace()]

        # The short form also leaves parts out, so it is compared with itself without its macros.
        shortened = paste(program, short=True)
        spelt_out = paste_without_macros(program)
        self.assertLess(len("".join(shortened)), len("".join(spelt_out)))
        for found, wanted in zip_longest(tokens(shortened), tokens(spelt_out)):
            self.assertEqual(found, wanted)

    def test_short_names_hold_in_what_a_program_of_each_kind_instantiates(self) -> None:
        for name in ("heaps", "solver", "tree_search"):
            with self.subTest(name):
                program = (ROOT / f"tests/contract/{name}.cpp").read_text(encoding="utf-8")
                text = "\n".join(paste_without_macros(program))
                command = [*COMPILER, "-fsyntax-only", "-x", "c++", "-"]
                subprocess.run(command, input=text, encoding="utf-8", check=True)

    def test_a_header_under_an_if_is_pasted_again_after_it(self) -> None:
        include = "#include <foregone/core/version.hpp>"
        bundle = Bundle()
        lines = ["#if 0", include, "#endif", include, include]
        pasted = [each for line in lines for each in bundle.expand(line)]
        self.assertEqual(pasted.count("#ifndef FOREGONE_CORE_VERSION_HPP"), 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
