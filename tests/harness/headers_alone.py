"""Checks that each header of a folder of the library compiles with nothing before it.

Usage: headers_alone.py FOLDER COMPILER [FLAG...]

Most of the time would go on the standard headers that core/game.hpp and core/error.hpp bring.
A header that leads to both gets them precompiled, which gives it nothing that it lacked.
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


def main() -> int:
    folder, compiler = sys.argv[1], sys.argv[2:]
    headers = [name for name in HEADERS if name.partition("/")[0] == folder]
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        common = Path(scratch) / "common.hpp"
        common.write_text(text_including(COMMON), encoding="utf-8")
        subprocess.run([*compiler, "-x", "c++-header", common, "-o", f"{common}.gch"], check=True)
        for header in headers:
            command = [*compiler, "-fsyntax-only", "-x", "c++", "-"]
            if header not in COMMON and set(COMMON) <= reachable([header], own_includes):
                command += ["-include", str(common)]
            source = text_including([header])
            if subprocess.run(command, input=source, text=True, check=False).returncode != 0:
                failed.append(f"FAILED: {header}")
    print(*failed, f"{len(headers)} headers, {len(failed)} faults", sep="\n")
    return 1 if failed or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
