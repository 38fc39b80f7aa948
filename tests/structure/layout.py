"""Checks the layout of the source tree: which header may include which, and what must be linked.

It also keeps the public names out of detail/, and holds the reference page to them.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/harness"))

from pages import Page  # noqa: E402

LIBRARY = ROOT / "include/foregone"
HEADERS = sorted(path.relative_to(LIBRARY).as_posix() for path in LIBRARY.rglob("*.hpp"))
UMBRELLAS = [name for name in HEADERS if "/" not in name]

# Each of these may use core/ and itself. The leaves may use any of them, and nothing uses a leaf.
INDEPENDENT = {"core", "search", "impartial", "partizan", "monte_carlo", "games"}
LEAVES = {"hana", "io", "mpi", "play"}

# Together these take at most three times as long to compile as <vector> alone.
CHEAP = set(
    "array bit concepts cstddef cstdint cstdio cstdlib cstring ctime exception initializer_list "
    "iosfwd limits new optional span string_view type_traits utility vector".split()
)
# These include more only for their standard forms, which GCC and Clang on POSIX do not take.
FALLBACKS = {"core/detail/compiler.hpp", "core/detail/system.hpp"}
THREADING = set("thread mutex condition_variable future barrier latch semaphore".split())

T = TypeVar("T")


def includes(header: str) -> list[str]:
    text = (LIBRARY / header).read_text(encoding="utf-8")
    return re.findall(r'^\s*#\s*include\s*[<"]([^>"]+)', text, re.MULTILINE)


def own_includes(header: str) -> list[str]:
    return [name.partition("/")[2] for name in includes(header) if name.startswith("foregone/")]


def reachable(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> set[T]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        for each in set(neighbours(waiting.pop())) - found:
            found.add(each)
            waiting.append(each)
    return found


def directions() -> Iterator[str]:
    for header in set(HEADERS) - set(UMBRELLAS):
        folder = header.partition("/")[0]
        if folder not in INDEPENDENT | LEAVES:
            yield f"{header} is in no known folder"
        allowed = {folder, "core"} | (INDEPENDENT if folder in LEAVES else set())
        if folder == "hana":
            allowed.add("io")  # Hana structs are printed, and the catalogue names notations.
        if folder == "mpi":
            allowed.add("io")  # A cluster's table is saved, and positions travel as files spell them.
        for name in own_includes(header):
            if name.partition("/")[0] not in allowed:
                yield f"{header} may not include {name}"


def costs() -> Iterator[str]:
    for header in reachable(["foregone.hpp"], own_includes) - FALLBACKS:
        if header.partition("/")[0] in LEAVES:
            yield f"foregone.hpp leads to {header}"
        for name in includes(header):
            if not name.startswith("foregone/") and name not in CHEAP:
                yield f"foregone.hpp leads to <{name}>, through {header}"
    for umbrella in UMBRELLAS:
        for header in reachable([umbrella], own_includes):
            for name in [] if header in FALLBACKS else includes(header):
                if name in THREADING and umbrella != "threads.hpp":
                    yield f"{umbrella} leads to <{name}>, through {header}"
                if name == "mpi.h" and umbrella != "mpi.hpp":
                    yield f"{umbrella} leads to <{name}>, through {header}"
                if name.startswith("boost/") and umbrella != "hana.hpp":
                    yield f"{umbrella} leads to <{name}>, through {header}"


def orphans() -> Iterator[str]:
    for header in set(HEADERS) - reachable(UMBRELLAS, own_includes):
        yield f"no umbrella header leads to {header}"

    def linked(path: Path) -> list[Path]:
        is_page = path.suffix == ".md" and path.is_file()
        return [link.target for link in Page(path).links()] if is_page else []

    for page in set((ROOT / "docs").rglob("*.md")) - reachable([ROOT / "README.md"], linked):
        yield f"no chain of links leads from README.md to {page.relative_to(ROOT)}"
    for path in [*(ROOT / "examples").rglob("*.out"), *(ROOT / "examples").rglob("*.in")]:
        if not path.with_suffix(".cpp").is_file():
            yield f"{path.relative_to(ROOT)} belongs to no example"


def openings() -> Iterator[str]:
    for folder in ("include", "examples", "tests"):
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            text = path.read_text(encoding="utf-8")
            if not text.startswith("// "):
                yield f"{path.relative_to(ROOT)} does not open by saying what it is for"
            if path.suffix == ".hpp" and "\n#pragma once\n" not in text:
                yield f"{path.relative_to(ROOT)} lacks #pragma once"
            if folder == "include" and '#include "' in text:
                yield f"{path.relative_to(ROOT)} includes with quotes, not <foregone/...>"


def public_names(header: str) -> Iterator[str]:
    """What the header declares outside `detail`. It relies on clang-format's namespace comments."""
    text = (LIBRARY / header).read_text(encoding="utf-8")
    text = re.sub(r"namespace detail \{[^{}]*\}", "", text)  # A short one has no such comment.
    text = re.sub(r"(?ms)^(namespace (?:foregone::)?detail\S*) \{$.*?^\}  // \1$", "", text)
    text = re.sub(r"(?m)^(?:#|namespace |\}  // namespace).*", "", text)
    text = re.sub(r"""(?<!\w)'(?:\\.|[^'])'|"(?:\\.|[^"])*"|//.*|(?<=\w)\{\}""", "", text)
    text = text.replace("operator<<", "operator")
    # Bodies, arguments and template arguments shrink to a mark, from the inside out.
    for group, mark in (r"\{[^{}]*\}", ";"), (r"\([^()]*\)", "@"), (r"<[^<>;]*>", " "):
        while re.search(group, text):
            text = re.sub(group, mark, text)
    text = re.sub(r"\b(?:requires|decltype|template)\b\s*@?", "", text)
    for declaration in text.split(";"):
        of_type = re.search(r"\b(?:class|struct|concept|using) (\w+)", declaration)
        if name := of_type or re.search(r"(?<![:\w])(\w+-?)\s*(?:@|=|\Z)", declaration):
            yield name[1]


def places() -> Iterator[str]:
    """A folder's listing is its table of contents, and the examples need nothing else."""
    for header in set(HEADERS) - set(UMBRELLAS):
        folders = header.split("/")[1:-1]
        names = sorted(set(public_names(header)))
        if folders[:1] == ["detail"]:
            if names:
                yield f"{header} is under detail/, but declares {', '.join(names)}"
        elif folders:
            yield f"{header} is in a sub-folder other than detail/"
        elif not names and header != "core/version.hpp":  # What that offers is macros.
            yield f"{header} declares nothing public: move it under detail/"
    for path in (ROOT / "examples").rglob("*.[ch]pp"):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if re.search(r"\bdetail::|::detail\b|#\s*include.*\bdetail/", line):
                yield f"{path.relative_to(ROOT)}:{number} reaches into detail"


def reference() -> Iterator[str]:
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    first_cells = "".join(re.findall(r"(?m)^\| `[^|]*", page))
    listed = set(re.findall(r"`(\w+-?)[^` ]*`", first_cells))
    listed |= {f"try_{name}" for name in re.findall(r"`(\w+)`†", first_cells)}
    declared = {name for header in HEADERS for name in public_names(header)}
    for name in declared - listed:
        yield f"docs/reference.md lacks {name}: list it, or move it into detail"
    for name in listed - declared:
        yield f"docs/reference.md lists {name}, which no header declares"


def main() -> int:
    faults = sorted({*directions(), *costs(), *orphans(), *openings(), *places(), *reference()})
    print(*faults, f"{len(HEADERS)} headers, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
