#!/usr/bin/env python3
"""Writes foregone.hpp as one file, or a program with the foregone headers that it includes.

Contest sites cap the size of a source file, so the library's comments and spare spaces are dropped.
A program's own text is kept as it is.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

sys.dont_write_bytecode = True  # It may run in a source tree that is to be packed.

from single_header_macros import abbreviate, passages, shorten_macros  # noqa: E402
from single_header_text import DIRECTIVE, compact_lines, rename  # noqa: E402

ROOT = Path(__file__).resolve().parent.parent
LIBRARY_INCLUDE = re.compile(r'\s*#\s*include\s*[<"](foregone/[^>"]+)[>"]')
KERNEL = "foregone/impartial/detail/tables/octal_method.hpp"
CHECKS = "foregone/core/detail/check/rules_checker.hpp"
PARTS = "foregone/search/detail/solver/parts_prover.hpp"
PACKING = "foregone/search/detail/tables/storage/packed_keys.hpp"
DICE = "foregone/search/detail/chance/dice_rating.hpp"
# What stands under each of these conditions is left out, unless the program has that header anyway.
OPTIONAL = {
    "#if !defined(FOREGONE_DETAIL_NO_KERNEL)": KERNEL,
    "#if !defined(FOREGONE_DETAIL_NO_CHECKS)": CHECKS,
    "#if !defined(FOREGONE_DETAIL_NO_PARTS)": PARTS,
    "#if !defined(FOREGONE_DETAIL_NO_PACKING)": PACKING,
    "#if !defined(FOREGONE_DETAIL_NO_DICE)": DICE,
    "#if !defined(FOREGONE_DETAIL_NO_MISERE)": "foregone/games/misere.hpp",
}
HAS_GAMES = re.compile(r"foregone/(games|hana)/")
MAY_SPLIT = re.compile(r'\bsplit\(|#\s*include\s*"(?!foregone/)')
# Only with dice does `play` return nothing.
MAY_HAVE_DICE = re.compile(r'\b(void|auto)\s+play\s*\(|#\s*include\s*"(?!foregone/)')
# What only helps to mend a program: the message of an assertion, and a word against a warning.
ADVICE = re.compile(r',\s*"foregone: (?:[^"]|"\s*")*"(?=\))|\[\[maybe_unused\]\]')
# A directive, or a macro that pastes the name of a user's member.
KEPT_AS_IT_IS = re.compile(r"\s*#|FOREGONE_(NAME_OF_MEMBER|SPELLING)\(")
# These use names of the system and of Boost, which `rename` cannot tell from the library's own.
NOT_RENAMED = re.compile(r"foregone/(io|hana|threads|core/threads)\b")


class Bundle:
    """Pastes each header once, in the place where it is first included."""

    def __init__(self, kept: Iterable[str] = OPTIONAL.values()) -> None:
        self.kept = set(kept)
        self.pasted: set[str] = set()
        # What has been included at each depth of #if. It is forgotten when that branch ends.
        self.included: list[set[str]] = [set()]
        self.guarded: set[str] = set()

    def is_new(self, name: str) -> bool:
        if any(name in names for names in self.included):
            return False
        self.included[-1].add(name)
        return True

    def header(self, name: str) -> list[str]:
        if not self.is_new(name):
            return []
        path = ROOT / "include" / name
        if not path.is_file():
            sys.exit(f"single_header: there is no header <{name}>")
        self.pasted.add(name)
        lines: list[str] = []
        for line in self.lines_of(path):
            if line != "#pragma once" and (not line.startswith("#include <") or self.wants(line)):
                lines += self.expand(line)
        if len(self.included) == 1 and name not in self.guarded:
            return lines
        self.guarded.add(name)  # It was first included under an #if, so it may be pasted again.
        guard = re.sub(r"\W", "_", name).upper()
        return [f"#ifndef {guard}", f"#define {guard}", *lines, "#endif"]

    def lines_of(self, path: Path) -> list[str]:
        """The header's lines, with each optional part kept or dropped. None holds another #if."""
        lines: list[str] = []
        needed = None  # The header that would keep this line.
        for line in compact_lines(path.read_text(encoding="utf-8")):
            if line in OPTIONAL or (needed and line == "#endif"):
                needed = OPTIONAL.get(line)
            elif needed is None or needed in self.kept:
                lines.append(line)
        return lines

    def wants(self, include: str) -> bool:
        return LIBRARY_INCLUDE.match(include) is not None or self.is_new(include)

    def expand(self, line: str) -> list[str]:
        """The lines that stand for `line`."""
        if include := LIBRARY_INCLUDE.match(line):
            return self.header(include[1])
        if directive := DIRECTIVE.match(line):
            if directive[1] in ("else", "elif", "endif") and len(self.included) > 1:
                self.included.pop()
            if directive[1] in ("if", "ifdef", "ifndef", "else", "elif"):
                self.included.append(set())
        return [line]


def paste(program: str, short: bool = False, kernel: bool = False) -> list[str]:
    """The lines of a program, with the library's headers in place of their #include lines."""

    def expanded(bundle: Bundle) -> list[tuple[str, bool]]:
        return [
            (each, LIBRARY_INCLUDE.match(line) is not None and not KEPT_AS_IT_IS.match(each))
            for line in program.rstrip("\n").split("\n")
            for each in bundle.expand(line)
        ]

    least = Bundle([KERNEL] * kernel + [CHECKS, PACKING] * (not short))
    expanded(least)
    # The program's own headers are not pasted, so any of those may have a game that splits, or has dice.
    games = [(ROOT / "include" / name).read_text("utf-8") for name in least.pasted if HAS_GAMES.match(name)]
    wanted = {PARTS: MAY_SPLIT, DICE: MAY_HAVE_DICE}
    needed = [part for part, sign in wanted.items() if any(map(sign.search, [program, *games]))]
    lines = expanded(Bundle([*least.pasted, *needed, *[CHECKS, PACKING] * (not short)]))
    if not short:
        return [line for line, _ in lines]
    lines = [(ADVICE.sub(" ", text) if marked else text, marked) for text, marked in passages(lines)]
    if not any(map(NOT_RENAMED.match, least.pasted)):
        lines = rename(lines)
    return shorten_macros(abbreviate(lines), kept=set(re.findall(r"\w+", program)))


def notice() -> list[str]:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    holder = next(line for line in licence if line.startswith("Copyright"))
    version = (ROOT / "include/foregone/core/version.hpp").read_text(encoding="utf-8")
    number = ".".join(re.findall(r"#define FOREGONE_VERSION_\w+ (\d+)", version))
    return [
        f"// foregone {number}, generated from its headers. {holder}",
        "// SPDX-License-Identifier: MIT",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, help="a C++ file (default: the library)")
    parser.add_argument("-o", "--output", type=Path, help="where to write (default: the terminal)")
    parser.add_argument("--short", action="store_true", help="shorten the library's names")
    parser.add_argument("--kernel", action="store_true", help="keep the vector kernel in a program")
    options = parser.parse_args()
    if options.short and options.program is None:
        parser.error("--short needs a program, so that it can avoid the program's names")

    lines = notice()
    try:
        if options.program is None:
            lines += ["#ifndef FOREGONE_SINGLE_HEADER", "#define FOREGONE_SINGLE_HEADER"]
            lines += [*Bundle().header("foregone/foregone.hpp"), "#endif"]
        else:
            if options.output and options.output.resolve() == options.program.resolve():
                sys.exit("single_header: the output would overwrite the program")
            text = options.program.read_text(encoding="utf-8-sig", errors="surrogateescape")
            lines += paste(text, options.short, options.kernel)
        result = ("\n".join(lines) + "\n").encode("utf-8", errors="surrogateescape")
        if options.output is None:
            sys.stdout.buffer.write(result)
        else:
            options.output.parent.mkdir(parents=True, exist_ok=True)
            options.output.write_bytes(result)
    except OSError as error:
        sys.exit(f"single_header: {error}")


if __name__ == "__main__":
    main()
