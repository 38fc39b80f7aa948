"""Holds the tests themselves to what macOS and Windows can run.

macOS has BSD's tools, which lack many of GNU's options. CTest passes a case its name on the
command line, where Windows changes every letter that is not ASCII.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from layout import ROOT, Page

GNU_ONLY = re.compile(
    r"\bseq +-\w*"  # BSD's -s also writes the separator after the last number.
    r"|\b(?:head|tail) +--\w+|\bhead +-[cn] *-\d+"
    r"|\bsed +-i\b|\bgrep +-\w*P|\bstat +-c|\bdate +\S*%N"
    r"|(?<![\w-])(?:timeout|truncate|tac|shuf|nproc|md5sum|sha256sum)(?= +[-\d$\"<]|\)|$)"
)
NAME = re.compile(r'(?:TEST_CASE|SECTION)\w*\(\s*"([^"]*)"')


def commands() -> Iterator[tuple[str, str]]:
    """The place and the text of each line that `./dev test` gives to a shell."""
    scripts = [ROOT / "dev"]
    for folder in ("cli", "harness", "single_header", "structure", "support"):
        scripts += (ROOT / "tests" / folder).rglob("*.sh")
    for path in scripts:
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not line.lstrip().startswith("#"):
                yield f"{path.relative_to(ROOT)}:{number}", line
    for path in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]:
        for block in Page(path).blocks:
            for number, line in enumerate(block.text.splitlines(), block.line + 1):
                if line.startswith("$ ") and not block.marker:
                    yield f"{path.relative_to(ROOT)}:{number}", line


def faults() -> Iterator[str]:
    for place, line in commands():
        for use in GNU_ONLY.findall(line):
            yield f"{place}: `{use}` is missing on macOS, or works differently there"
    for path in (ROOT / "tests/unit").rglob("*.cpp"):
        for name in NAME.findall(path.read_text(encoding="utf-8")):
            if not name.isascii() or ";" in name:
                yield f"{path.relative_to(ROOT)}: {name!a} must be ASCII, with no semicolon"


def main() -> int:
    found = sorted(faults())
    print(*found, f"{len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
