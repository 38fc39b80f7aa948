"""Checks that a file fails to compile, with a short message that gives the reason early.

Usage: compile_fail.py FILE COMPILER [FLAG...]

Each `// expect: REGEX` line of the file must match within the first 5 lines of the message, and
the message may have at most 15 lines. Where the reason is the compiler's own, and so follows a
backtrace, `// within: N` allows it N lines. Lines are counted without the echo of the source and its
carets: as GCC prints them with -fdiagnostics-plain-output, and Clang with -fno-caret-diagnostics.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

MOST_LINES = 15
REASON_WITHIN = 5


def precompiled_for(source: Path) -> str | None:
    """The header that precompiled.cmake provides, if `source` begins by including the same."""
    first = re.search(r"(?m)^#(?:include|define).*", source.read_text(encoding="utf-8"))
    if first and first[0] == "#include <foregone/foregone.hpp>":
        return os.environ.get("FOREGONE_PRECOMPILED")
    return None


def diagnose(source: Path, compiler: list[str]) -> subprocess.CompletedProcess[str]:
    version = subprocess.run([compiler[0], "--version"], capture_output=True, text=True, check=True)
    is_clang = "clang" in version.stdout
    flags = ["-fsyntax-only", "-fno-caret-diagnostics" if is_clang else "-fdiagnostics-plain-output"]
    if header := precompiled_for(source):
        flags += ["-include", header]
    result = subprocess.run(
        [*compiler, *flags, str(source)],
        capture_output=True,
        text=True,
        errors="replace",
        env={**os.environ, "LC_ALL": "C"},
        check=False,
    )
    if header and is_clang:  # Its trail of includes then has a line that a user would not see.
        result.stderr = result.stderr.replace(f"In file included from {header}:1:\n", "")
    return result


def faults(
    patterns: list[str], result: subprocess.CompletedProcess[str], within: int = REASON_WITHIN
) -> list[str]:
    if not patterns:
        return ["the file has no `// expect: REGEX` line"]
    if result.returncode == 0:
        return ["it compiled"]
    lines = result.stderr.splitlines()
    # The name of a test often holds the words that it expects, and must not stand in for them.
    opening = "\n".join(re.sub(r"[^\s:]+\.[ch]pp", "", line) for line in lines[:within])
    found = [
        f"`{pattern}` is not in the first {within} lines"
        for pattern in patterns
        if not re.search(pattern, opening)
    ]
    if len(lines) > MOST_LINES:
        found.append(f"the message has {len(lines)} lines, which is over {MOST_LINES}")
    return found


def main() -> int:
    source = Path(sys.argv[1])
    text = source.read_text(encoding="utf-8")
    patterns = re.findall(r"^// expect: (.*\S)", text, re.MULTILINE)
    within = re.search(r"^// within: (\d+)", text, re.MULTILINE)
    result = diagnose(source, sys.argv[2:])
    for line in result.stderr.splitlines()[: 2 * MOST_LINES]:
        print(line[:400])
    found = faults(patterns, result, int(within[1]) if within else REASON_WITHIN)
    for fault in found:
        print(f"FAILED: {source}: {fault}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
