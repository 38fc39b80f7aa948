"""Holds the library to what any compiler takes, whatever was included before it.

It reads the text, so it also sees a branch that no compiler here takes, and a name that a macro
would remove without an error.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator

from layout import HEADERS, LIBRARY, ROOT, UMBRELLAS, includes, own_includes, reachable

EXTENSION = re.compile(
    r"\b__(?:builtin|atomic|attribute|declspec|int128|restrict|asm)\w*"
    r"|\b(?:gnu|clang|msvc)::\w+|\busing (?:gnu|clang|msvc) *:|#pragma GCC (?!diagnostic)\w+"
)
# Each of these has a standard form beside what it uses.
MAY_EXTEND = {
    "core/detail/compiler.hpp",
    "impartial/detail/kernel/vectors.hpp",
    "impartial/detail/compile_time/split_bitmaps.hpp",
    "search/verified.hpp",
}
MAY_CALL_THE_SYSTEM = {
    "core/detail/system.hpp",
    "core/detail/system_pages.hpp",
    "io/detail/system_files.hpp",
    "mpi/detail/communicator.hpp",
}


def code_of(header: str) -> str:
    text = (LIBRARY / header).read_text(encoding="utf-8")
    return re.sub(r"""(?<!\w)'(?:\\.|[^'])'|"(?:\\.|[^"\n])*"|//.*|/\*.*?\*/""", "", text)


def extensions() -> Iterator[str]:
    for header in set(HEADERS) - MAY_EXTEND:
        for name in EXTENSION.findall(code_of(header)):
            yield f"{header} uses {name}: take a macro from core/detail/compiler.hpp"
    for header in set(HEADERS) - MAY_CALL_THE_SYSTEM:
        for name in includes(header):
            if name.endswith(".h"):
                yield f"{header} includes <{name}>, which is not standard C++"


def braced_loops() -> Iterator[str]:
    for header in HEADERS:
        if re.search(r"for \([^;]*: \{", code_of(header)):
            yield f"{header} loops over a braced list, which the module cannot offer: name an array"


def macros() -> Iterator[str]:
    text = (ROOT / "tests/platforms/foreign_macros.hpp").read_text(encoding="utf-8")
    uses = [
        rf"\b{name}\b" + (r"(?=\s*\()" if takes_arguments else "")
        for name, takes_arguments in re.findall(r"#define (\w+)(\(?)", text)
    ]
    for header in set(HEADERS) - {"hana/detail/boost_hana.hpp"}:  # That one puts them aside.
        for name in re.findall("|".join(uses), code_of(header)):
            yield f"{header} uses {name}, which is someone's macro: rename it, or write ({name})(...)"


def module() -> Iterator[str]:
    listed = set(includes("foregone.cppm"))
    offered = set(UMBRELLAS) - {"hana.hpp", "mpi.hpp"}
    wanted = {f"foregone/{name}" for name in offered}
    for header in reachable(offered, own_includes):
        wanted |= {name for name in includes(header) if not name.startswith("foregone/")}
    for name in wanted ^ listed:
        yield f"foregone.cppm {'lacks' if name in wanted else 'does not need'} <{name}>"


def version() -> Iterator[str]:
    number = ".".join(re.findall(r"_VERSION_\w+ (\d+)", code_of("core/version.hpp")))
    port = json.loads((ROOT / "packaging/vcpkg/foregone/vcpkg.json").read_text(encoding="utf-8"))
    if port["version"] != number:
        yield f"the vcpkg port has version {port['version']}, and the library {number}"


def main() -> int:
    faults = sorted({*extensions(), *braced_loops(), *macros(), *module(), *version()})
    print(*faults, f"{len(HEADERS)} headers, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
