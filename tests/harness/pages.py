"""Reads the fenced blocks, links and headings of a Markdown page."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote


@dataclass
class Block:
    line: int
    language: str
    text: str
    marker: str  # The first word of a `<!-- marker: argument -->` on the line before.
    argument: str


@dataclass
class Link:
    line: int
    target: Path
    anchor: str


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.blocks: list[Block] = []
        self.prose: list[tuple[int, str]] = []  # The numbered lines outside blocks.
        lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        before = ""
        for number, line in lines:
            if fence := re.match(r"\s*(`{3,})([^`\s]*)[^`]*$", line):
                body = ""
                for _, inner in lines:
                    if inner.strip() == fence[1]:
                        break
                    body += inner + "\n"
                else:
                    raise SystemExit(f"{path}:{number}: this block is never closed")
                comment = re.fullmatch(r"\s*<!-- (\w+):? ?(.*?) ?-->", before)
                marker, argument = comment.groups() if comment else ("", "")
                if line[0].isspace():
                    body = textwrap.dedent(body)
                self.blocks.append(Block(number, fence[2], body, marker, argument))
            else:
                self.prose.append((number, line))
            before = line if line.strip() else before

    def links(self) -> list[Link]:
        """The links and pictures that point into the repository."""
        found = []
        for number, line in self.prose:
            plain = re.sub(r"`[^`]*`", "", line)
            pattern = r'\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"|^\[[^]^]+\]: +(\S+)'
            for groups in re.findall(pattern, plain):
                address = unquote("".join(groups))
                if not re.match(r"\w+:", address):
                    name, _, anchor = address.partition("#")
                    target = self.path.parent / name if name else self.path
                    found.append(Link(number, target.resolve(), anchor))
        return found

    def anchors(self) -> set[str]:
        """The anchors that GitHub gives to the headings."""
        found: set[str] = set()
        for _, line in self.prose:
            if heading := re.match(r"#+ +(.*\S)", line):
                title = re.sub(r"\]\([^)]*\)", "", heading[1].lower())
                base = anchor = re.sub(r"[^\w\- ]", "", title).replace(" ", "-")
                repeats = 0
                while anchor in found:
                    repeats += 1
                    anchor = f"{base}-{repeats}"
                found.add(anchor)
        return found
