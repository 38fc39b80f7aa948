"""Checks that each header of the library compiles with nothing before it.

Usage: headers_alone.py all|without-mpi COMPILER [FLAG...]

It gives a header nothing to follow those that it includes anyway. So one run of the compiler checks
a whole chain of headers, in which each leads to the one before it. For the same reason, a chain
whose first header leads to core/game.hpp and core/error.hpp gets those precompiled.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "structure"))

from layout import HEADERS, own_includes, reachable  # noqa: E402

COMMON = ["core/game.hpp", "core/error.hpp"]


def text_including(headers: list[str]) -> str:
    return "".join(f"#include <foregone/{header}>\n" for header in headers)


def fewest_chains(brought: dict[str, set[str]]) -> list[list[str]]:
    """Puts each header in one chain, in which it brings all those before it.

    Each link saves a chain, so the links are a maximum matching, found by augmenting paths.
    """
    after: dict[str, str] = {}

    def link(header: str, tried: set[str]) -> bool:
        for earlier in sorted(brought[header] & brought.keys()):
            if earlier not in tried:
                tried.add(earlier)
                if earlier not in after or link(after[earlier], tried):
                    after[earlier] = header
                    return True
        return False

    chains = [[header] for header in brought if not link(header, set())]
    for chain in chains:
        while chain[-1] in after:
            chain.append(after[chain[-1]])
    return chains


def main() -> int:
    extent, compiler = sys.argv[1], sys.argv[2:]
    headers = [name for name in HEADERS if extent == "all" or not name.startswith("mpi")]
    brought = {name: reachable([name], own_includes) - {name} for name in headers}
    chains = fewest_chains(brought)
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        common = Path(scratch) / "common.hpp"
        common.write_text(text_including(COMMON), encoding="utf-8")
        subprocess.run([*compiler, "-x", "c++-header", common, "-o", f"{common}.gch"], check=True)
        for chain in chains:
            command = [*compiler, "-fsyntax-only", "-x", "c++", "-"]
            if set(COMMON) <= brought[chain[0]]:
                command += ["-include", str(common)]
            source = text_including(chain)
            if subprocess.run(command, input=source, text=True, check=False).returncode != 0:
                failed.append(f"FAILED: one of {', '.join(chain)}")
    print(*failed, f"{len(headers)} headers in {len(chains)} chains, {len(failed)} faults", sep="\n")
    return 1 if failed or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
