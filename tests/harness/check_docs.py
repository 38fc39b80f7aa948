"""Checks the code, the quoted output and the links of a Markdown page.

Usage, from the top of the source tree: check_docs.py PAGE PROGRAM COMPILER [FLAG...]

docs/developing.md lists the kinds of block and their markers.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from compile_fail import diagnose
from pages import Block, Page

# A line of a console block is run if it starts with one of these. The others are only shown.
RUNNABLE = {"foregone", "cat", "echo", "head", "printf", "seq", "tail", "wc"}
SECONDS_ALLOWED = 120


class Mismatch(Exception):
    """The page says something that is not so."""


def trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def check_excerpt(block: Block) -> None:
    path = Path(block.argument)
    if not path.is_file():
        raise Mismatch(f"there is no file {path}")
    whole = trimmed(path.read_text(encoding="utf-8"))
    part = trimmed(textwrap.dedent(block.text))
    stretches = ("\n".join(whole[at : at + len(part)]) for at in range(len(whole)))
    if not part or not any(trimmed(textwrap.dedent(each)) == part for each in stretches):
        raise Mismatch(f"this is not an unbroken excerpt of {path}")


class Checker:
    def __init__(self, program: Path, compiler: list[str], scratch: Path) -> None:
        self.compiler = compiler
        self.scratch = scratch
        self.environment = {**os.environ, "PATH": f"{program.parent}:{os.environ['PATH']}"}
        self.output: str | None = None  # Of the latest program.

    def run(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                cwd=self.scratch,
                env=self.environment,
                timeout=SECONDS_ALLOWED,
                check=False,
            )
        except subprocess.TimeoutExpired as late:
            raise Mismatch(f"{command[-1]} ran for over {SECONDS_ALLOWED} s") from late

    def compare(self, quoted: str, output: str, what: str) -> None:
        """A quoted line `...` stands for any number of lines."""
        pattern = "".join(
            r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n"
            for line in trimmed(quoted)
        )
        if not re.fullmatch(pattern, "".join(line + "\n" for line in trimmed(output))):
            raise Mismatch(f"{what} printed something else:\n{output[:4000]}")

    def save(self, block: Block) -> Path:
        source = self.scratch / f"line_{block.line}.cpp"
        source.write_text(f"#line {block.line + 1}\n{block.text}", encoding="utf-8")
        return source

    def check_code(self, block: Block) -> None:
        self.output = None
        source = self.save(block)
        binary = source.with_suffix("")
        has_main = re.search(r"\bint main\(", block.text)
        goal = ["-o", str(binary)] if has_main else ["-fsyntax-only"]
        if subprocess.run([*self.compiler, str(source), *goal], check=False).returncode != 0:
            raise Mismatch("this does not compile")
        if has_main:
            result = self.run([str(binary)])
            self.output = result.stdout
            if result.returncode != 0:
                raise Mismatch(f"this ends with status {result.returncode}:\n{result.stdout}")

    def check_error(self, block: Block) -> None:
        result = diagnose(self.save(block), self.compiler)
        if result.returncode == 0 or not re.search(block.argument, result.stderr):
            raise Mismatch(f"this does not fail with `{block.argument}`:\n{result.stderr[:4000]}")

    def check_console(self, block: Block) -> None:
        for entry in re.split(r"^\$ ", block.text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, _, quoted = entry.partition("\n")
            if command.partition(" ")[0] in RUNNABLE:
                result = self.run(["bash", "-c", command])
                self.compare(quoted, result.stdout, f"`{command}`")
                if result.returncode != 0 and "foregone: " not in quoted:
                    raise Mismatch(f"`{command}` ends with status {result.returncode}")

    def check(self, block: Block) -> None:
        if block.marker == "excerpt":
            check_excerpt(block)
        elif block.marker == "error":
            self.check_error(block)
        elif block.marker == "output":
            if self.output is None:
                raise Mismatch("no program that ran comes before this output")
            self.compare(block.text, self.output, "the program")
        elif block.marker == "unchecked":
            pass
        elif block.marker:
            raise Mismatch(f"`{block.marker}` is not a marker")
        elif block.language == "cpp":
            self.check_code(block)
        elif block.language == "console":
            self.check_console(block)


def broken_links(page: Page) -> list[tuple[int, str]]:
    found = []
    for link in page.links():
        if not link.target.exists():
            found.append((link.line, f"there is no file {os.path.relpath(link.target)}"))
        elif link.anchor and link.target.suffix == ".md":
            if link.anchor not in Page(link.target).anchors():
                found.append((link.line, f"{link.target.name} has no heading #{link.anchor}"))
    return found


def main() -> int:
    page = Page(Path(sys.argv[1]))
    faults = broken_links(page)
    with tempfile.TemporaryDirectory() as scratch:
        checker = Checker(Path(sys.argv[2]).resolve(), sys.argv[3:], Path(scratch))
        for block in page.blocks:
            try:
                checker.check(block)
            except Mismatch as fault:
                faults.append((block.line, str(fault)))
    for line, message in sorted(faults):
        print(f"{page.path}:{line}: {message}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
