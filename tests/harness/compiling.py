"""Runs the compiler on one source file, with the precompiled library where that changes nothing."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path


def command_for(source: Path, compiler: list[str]) -> list[str]:
    """precompiled.cmake says which programs may use the precompiled header."""
    header = os.environ.get("FOREGONE_PRECOMPILED")
    first = re.search(r"(?m)^#(?:include|define).*", source.read_text(encoding="utf-8"))
    if header and first and first[0] == "#include <foregone/foregone.hpp>":
        return [*compiler, "-include", header, str(source)]
    return [*compiler, str(source)]


def diagnose(source: Path, compiler: list[str]) -> subprocess.CompletedProcess[str]:
    """What the compiler says of `source`, without its echo of the source and its carets."""
    version = subprocess.run([compiler[0], "--version"], capture_output=True, text=True, check=True)
    plain = "-fno-caret-diagnostics" if "clang" in version.stdout else "-fdiagnostics-plain-output"
    result = subprocess.run(
        [*command_for(source, compiler), "-fsyntax-only", plain],
        capture_output=True,
        text=True,
        errors="replace",
        env={**os.environ, "LC_ALL": "C"},
        check=False,
    )
    if "clang" in version.stdout:
        # Its trail of includes has one more line than it would have without that header.
        extra = f"In file included from {os.environ.get('FOREGONE_PRECOMPILED')}:1:\n"
        result.stderr = result.stderr.replace(extra, "")
    return result
