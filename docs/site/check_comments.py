"""Fails if a public name has no comment, or if the reference would lack it or show `detail`.

Usage: check_comments.py FOLDER, where Doxygen is to work.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

from name_index import families
from public_names import Declaration, public_names
from usual_members import meaning


def faults_in(scope: list[Declaration], owner: str = "") -> Iterator[str]:
    """An overload shares the comment of an earlier one in the same header."""
    explained = set()
    for each in scope:
        if meaning(each) if owner else each.comment:
            explained.add((each.header, each.name))
        place = f"include/foregone/{each.header}:{each.line}: {owner}{each.name}"
        if (each.header, each.name) not in explained:
            yield f"{place} has no /// comment"
        if "detail::" in each.signature:
            yield f"{place} shows detail in its signature: see docs/site/signatures.py"
        # The values of an enum such as `side` may all be left to its own comment.
        if each.kind != "enum" or any(value.comment for value in each.members):
            yield from faults_in(each.members, f"{owner}{each.name}::")


def main() -> int:
    found = public_names(Path(sys.argv[1]))
    listed = {name for family in families() for name in family.names}
    missed = listed - {each.name for each in found}
    faults = {*faults_in(found), *(f"Doxygen did not find {name}" for name in missed)}
    print(*sorted(faults), f"{len(found)} declarations, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
