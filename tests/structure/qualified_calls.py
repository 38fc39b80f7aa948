"""Finds calls in the library that argument-dependent lookup could send to a user's function.

Usage: qualified_calls.py CLANG [FLAG...]

Clang marks each unqualified call that a template leaves open until its arguments are known. A
function that a user declares beside the rules would take part in that call, and could win it.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

LIBRARY = Path(__file__).resolve().parents[2] / "include/foregone"

# The manual offers these to users: the tuple protocol in a key, and the text of a Hana member.
CUSTOMISATION_POINTS = {("get", "members.hpp"), ("to_string", "struct_text.hpp")}

# The dump gives a location's file and line only where they differ from those printed before.
PLACE = re.compile(r"(?:(/[^:<>]+|<[\w -]+>):(\d+)|line:(\d+)|col):(\d+)")
OPEN_CALL = re.compile(r"UnresolvedLookupExpr .* \(ADL\) = '(?!operator)(\w+)'")


def open_calls(source: str, compiler: list[str]) -> Iterator[tuple[Path, int, int, str]]:
    """The file, line, column and name of each such call in `namespace foregone`."""
    dump = ["-fsyntax-only", "-Xclang", "-ast-dump", "-Xclang", "-ast-dump-filter=foregone"]
    command = [*compiler, f"-I{LIBRARY.parent}", *dump, "-x", "c++", "-"]
    tree = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    file, line = "", 0
    for node in tree.stdout.splitlines():
        call = OPEN_CALL.search(node)
        for place in PLACE.finditer(re.sub(r"'[^']*'", "", node)):
            file, line = place[1] or file, int(place[2] or place[3] or line)
            if call:
                yield Path(file), line, int(place[4]), call[1]
                call = None


def main() -> int:
    bait = "namespace foregone { template <class T> void bait(T t) { bait(t); } }\n"
    source = "".join(f"#include <foregone/{path.name}>\n" for path in LIBRARY.glob("*.hpp"))
    calls = sorted(set(open_calls(source + bait, sys.argv[1:])))
    faults = [
        f"{file}:{line}:{column}: qualify the call of `{name}`"
        for file, line, column, name in calls
        if LIBRARY in file.parents and (name, file.name) not in CUSTOMISATION_POINTS
    ]
    if all(name != "bait" for *_, name in calls):
        faults.append("this Clang's dump is not understood: a known call was missed")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
