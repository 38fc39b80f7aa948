"""Measures the compiler's time and peak memory on each job, beside the obvious program.

Every compiler runs with -std=c++20 -fsyntax-only and no other setting. A job that takes under two
seconds is run five times, and the least time is given.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent / "compile_time"
INCLUDE = HERE.parents[2] / "include"
COMPILERS = ["g++", "clang++-14", "clang++-19"]

HEADERS = {"vector": "vector", "include": "foregone/foregone.hpp", "hana": "foregone/hana.hpp"}
WITH_OBVIOUS = [
    "tic_tac_toe",
    "four_in_a_row",
    "connect_four",
    "many_positions",
    "long_line",
    "grundy_10000",
    "grundy_30000",
]
TYPE_LEVEL = [
    "nim_baseline",
    "nim_in_types",
    "nim_in_values",
    "nim_1000_in_types",
    "nim_1000_in_values",
]
PLAIN = ["plain_othello", "plain_hex", "plain_four", "plain_clobber", "plain_domineering"]
CLAIMS = ["claim_othello", "claim_everywhere", "claim_refused"]
MEANT_TO_FAIL = ["nim_1000_in_types", "claim_refused"]  # They show the limits.
JOBS = [*HEADERS, *WITH_OBVIOUS, *PLAIN, *CLAIMS, "perfect_player", "large_player", *TYPE_LEVEL]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    first_error: str | None

    def __str__(self) -> str:
        if self.first_error is not None:
            return f"fails after {self.seconds:.1f} s"
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def compile_once(command: list[str]) -> Cost:
    with tempfile.TemporaryFile("w+", errors="replace") as messages:
        process = subprocess.Popen(command, stderr=messages)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        messages.seek(0)
        error = next((line.strip() for line in messages if "error" in line), "no message")
    unit = 1 if sys.platform == "darwin" else 1024
    seconds = usage.ru_utime + usage.ru_stime
    return Cost(seconds, usage.ru_maxrss * unit / 1e6, error if process.returncode else None)


def measure(compiler: str, arguments: list[str]) -> Cost:
    command = [*compiler.split(), "-std=c++20", "-fsyntax-only", f"-I{INCLUDE}", *arguments]
    costs = [compile_once(command)]
    if costs[0].seconds < 2 and costs[0].first_error is None:
        costs += [compile_once(command) for _ in range(4)]
    return min(costs, key=lambda cost: cost.seconds)


def arguments_of(job: str) -> list[str]:
    if job in HEADERS:
        return ["-x", "c++", "-include", HEADERS[job], os.devnull]
    return [f"-DJOB={job}", str(HERE / ("type_level.cpp" if job in TYPE_LEVEL else "jobs.cpp"))]


def print_row(name: str, cells: list[str]) -> None:
    print(f"| {name:<26} | " + " | ".join(f"{cell:<20}" for cell in cells) + " |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help="any of: " + ", ".join(JOBS))
    parser.add_argument("--compiler", action="append",
                        help="with any flags. Default: " + ", ".join(COMPILERS))
    parser.add_argument("--also", action="append", type=Path, default=[], metavar="FILE",
                        help="time this source file too")
    parser.add_argument("--no-obvious", action="store_true", help="leave out the obvious programs")
    given = parser.parse_args()
    if unknown := [job for job in given.jobs if job not in JOBS]:
        parser.error(f"there is no job called {unknown[0]}")
    if missing := [name for name in given.compiler or [] if not shutil.which(name.split()[0])]:
        parser.error(f"there is no compiler called {missing[0]}")
    compilers = given.compiler or [name for name in COMPILERS if shutil.which(name)] or ["c++"]

    print_row("job", [Path(name).name for name in compilers])
    print_row("---", ["---"] * len(compilers))
    errors = []
    for job in given.jobs or JOBS:
        costs = [measure(compiler, arguments_of(job)) for compiler in compilers]
        print_row(job, [str(cost) for cost in costs])
        if job not in MEANT_TO_FAIL:
            errors += [f"{job}: {cost.first_error}" for cost in costs if cost.first_error]
        if job in WITH_OBVIOUS and not given.no_obvious:
            obvious = [f"-DJOB={job}", str(HERE / "obvious.cpp")]
            print_row("  the obvious program", [str(measure(name, obvious)) for name in compilers])
    for source in given.also:
        print_row(source.name, [str(measure(name, [str(source)])) for name in compilers])
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
