"""Holds the single header to the sizes in docs/installing.md, whose table is their only source."""

from __future__ import annotations

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "cmake"))

from single_header import notice, paste  # noqa: E402

LIBRARY = ROOT / "include/foregone"
ROW = re.compile(r"^\| ([^|]*`[^|]*) \| (\d+) KB \|(?: (\d+) KB)? \|$", re.MULTILINE)


def size(headers: list[Path], short: bool) -> int:
    program = "".join(f"#include <{path.relative_to(LIBRARY.parent)}>\n" for path in headers)
    return sum(len(line.encode()) + 1 for line in notice() + paste(program, short))


def main() -> int:
    rows = ROW.findall((ROOT / "docs/installing.md").read_text(encoding="utf-8"))
    holds = bool(rows)
    for cell, *limits in rows:
        # A row names a pattern, for any one header that matches, and then headers that go with it.
        pattern, *others = re.findall(r"`([^`]+)`", cell)
        choices = [[path, *(LIBRARY / name for name in others)] for path in LIBRARY.glob(pattern)]
        # Shortening is slow, so it is tried only on the choice that is largest without it.
        headers = max(choices, key=lambda each: size(each, short=False))
        for short, limit in zip((False, True), filter(None, limits)):
            largest, name = size(headers, short), headers[0].name
            fits = largest <= 1024 * int(limit)
            holds &= fits
            verdict = "within" if fits else "FAILED: over"
            print(f"{cell}{short * ', short'}: {name} is {largest:,} bytes, {verdict} {limit} KB")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
