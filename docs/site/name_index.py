"""Reads docs/reference.md, each of whose rows is a family of names and a section of the manual."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

INDEX = Path(__file__).resolve().parents[1] / "reference.md"


@dataclass(frozen=True)
class Family:
    umbrella: str  # The main header, such as "io".
    names: tuple[str, ...]  # Without their `try_` forms.
    title: str
    section: str  # A link from docs/.
    row: str

    @property
    def page(self) -> str:
        """Its page of the reference, as a path from docs/."""
        words = re.sub(r"\W+", "-", self.title.lower().replace("è", "e"))
        return f"reference/{self.umbrella}-{words}.md"


def families() -> list[Family]:
    found = []
    umbrella = ""
    for line in INDEX.read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"## `<foregone/(\w+)\.hpp>`", line):
            umbrella = heading[1]
        elif row := re.fullmatch(r"\| (`.*) \| \[(.*)\]\((.*)\) \|", line):
            names = tuple(name for name in re.findall(r"`(.*?)`", row[1]) if name[0] != "<")
            found.append(Family(umbrella, names, row[2], row[3], line))
    return found


def family_of(name: str, header: str, among: list[Family]) -> Family | None:
    """A name that is in several rows goes to the one for the folder of its header."""
    listing = [each for each in among if name in each.names]
    listing = listing or [each for each in among if name[4:] in each.names and name[:4] == "try_"]
    listing.sort(key=lambda each: not header.startswith(f"{each.umbrella}/"))
    return listing[0] if listing else None
