"""Finds real code that uses a public name: in the manual, the examples or the tests."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from name_index import Family
from public_names import ROOT

sys.path.insert(0, str(ROOT / "tests/harness"))

from pages import Page  # noqa: E402

EXAMPLES = ("examples/course/[0-9]*.cpp", "examples/programs/*pp")

# Where to look for a name that neither the manual nor the examples use.
OTHER_PROGRAMS = (
    "tests/contract/*.cpp",
    "include/foregone/games/detail/mnk_rules.hpp",
    "include/foregone/games/detail/gomoku_rules.hpp",
    "include/foregone/games/*.hpp",
    "examples/cli/**/*pp",
)


@dataclass(frozen=True)
class Use:
    title: str
    address: str  # From the top of the tree. In a program, the anchor is a line.


def names_in(code: str, umbrella: str) -> Iterator[tuple[str, int]]:
    """Each name that `code` takes from the library, with its line, if it includes `umbrella`.

    The example of a concept such as `has_start` is a game that has such a member.
    """
    if umbrella != "foregone" and f"<foregone/{umbrella}" not in code:
        return
    for number, line in enumerate(code.splitlines(), 1):
        for name in re.findall(r"\b(?:fg|foregone)::(\w+)", line.partition("//")[0]):
            yield name, number
        if member := re.match(r"  \S[^=(]* (\w+)\((?:.*\) const|const position)", line):
            yield f"has_{member[1]}", number


@lru_cache(maxsize=None)
def uses_in_manual(umbrella: str) -> dict[str, list[Use]]:
    uses: dict[str, list[Use]] = {}
    for path in sorted((ROOT / "docs").glob("*.md")):
        page = Page(path)
        headings = [(number, line.lstrip("# ")) for number, line in page.prose if line[:1] == "#"]
        for block in page.blocks:
            if block.language != "cpp" or block.marker == "error":
                continue
            title = [text for number, text in headings if number < block.line][-1]
            anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            for name, _ in names_in(block.text, umbrella):
                uses.setdefault(name, []).append(Use(title, f"docs/{path.name}#{anchor}"))
    return uses


@lru_cache(maxsize=None)
def uses_in_programs(umbrella: str, *patterns: str) -> dict[str, Use]:
    uses: dict[str, Use] = {}
    for path in (each for pattern in patterns for each in sorted(ROOT.glob(pattern))):
        file = path.relative_to(ROOT).as_posix()
        for name, line in names_in(path.read_text(encoding="utf-8"), umbrella):
            uses.setdefault(name, Use(f"{path.name}, line {line}", f"{file}#L{line}"))
    return uses


def uses_of(name: str, family: Family) -> list[Use]:
    """One from the manual, by choice on the family's own page, and one from a whole program."""
    own_page = "docs/" + family.section.partition("#")[0]
    in_manual = uses_in_manual(family.umbrella).get(name, [])
    found = sorted(in_manual, key=lambda use: not use.address.startswith(own_page))[:1]
    in_programs = uses_in_programs(family.umbrella, *EXAMPLES)
    if not found and name not in in_programs:
        in_programs = uses_in_programs(family.umbrella, *OTHER_PROGRAMS)
    return found + ([in_programs[name]] if name in in_programs else [])


def examples_for(name: str, family: Family) -> list[Use]:
    """Its uses, or else a program of its section or its family, and any test of its own."""
    if found := uses_of(name, family):
        return found
    in_manual = (use for uses in uses_in_manual(family.umbrella).values() for use in uses)
    found = [use for use in in_manual if use.address == f"docs/{family.section}"][:1]
    for other in family.names:
        found = found or [
            Use(f"{use.title} (with {other})", use.address) for use in uses_of(other, family)
        ]
    if test := uses_in_programs(family.umbrella, "tests/unit/*/*.cpp").get(name):
        found.append(test)
    if not found:
        raise SystemExit(f"no program or test uses {name}, or any name of its family")
    return found
