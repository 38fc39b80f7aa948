"""Shows that the harness fails what it should.

Usage: harness_test.py COMPILER [FLAG...]
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/harness"))

from headers_alone import fewest_chains  # noqa: E402

COMPILER = sys.argv[1:]
HELLO = '```cpp\nextern "C" int puts(const char*);\nint main() { puts("a"); }\n```\n'


def passes(script: str, name: str, text: str, *arguments: str) -> bool:
    """Whether a script of the harness accepts the file `name` that holds `text`."""
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / name).write_text(text, encoding="utf-8")
        (Path(scratch) / "quoted.txt").write_text("one\n  two\n  three\n", encoding="utf-8")
        command = [sys.executable, "-B", str(ROOT / "tests/harness" / script), name, *arguments]
        result = subprocess.run(command + COMPILER, cwd=scratch, capture_output=True, check=False)
    assert b"Traceback" not in result.stderr, result.stderr.decode()
    return result.returncode == 0


class HarnessTest(unittest.TestCase):
    def test_compile_fail(self) -> None:
        other = 'static_assert(false, "other");\n'
        reason = 'static_assert(false, "reason");\n'
        for body, wanted in [
            (reason, True),
            ("", False),
            (other, False),
            (5 * other + reason, False),
            (reason + 15 * other, False),
        ]:
            with self.subTest(body):
                found = passes("compile_fail.py", "reason.cpp", "// expect: reason\n" + body)
                self.assertEqual(found, wanted)

    def test_docs(self) -> None:
        excerpt = "<!-- excerpt: quoted.txt -->\n```text\n"
        for text, wanted in [
            (HELLO + "<!-- output -->\n```text\na\n```\n", True),
            (HELLO + "<!-- output -->\n```text\nb\n```\n", False),
            ("```cpp\nstatic_assert(false);\n```\n", False),
            ("```cpp\nint main() { return 1; }\n```\n", False),
            ('<!-- error: why -->\n```cpp\nstatic_assert(false, "why");\n```\n', True),
            ("<!-- error: why -->\n```cpp\n```\n", False),
            ("```console\n$ seq 5\n1\n...\n5\n$ ./not-run\n```\n", True),
            ("```console\n$ seq 5\n1\n...\n4\n```\n", False),
            ("```console\n$ cat missing\n...\n```\n", False),
            (excerpt + "two\nthree\n```\n", True),
            (excerpt + "one\n  three\n```\n", False),
            ("<!-- ouptut -->\n```text\n```\n", False),
            ("# A `b`, c\n[x](#a-b-c) [y](quoted.txt) `[z](code)`\n", True),
            ("# A\n[x](#b)\n", False),
            ("[x](missing.md)\n", False),
        ]:
            with self.subTest(text):
                self.assertEqual(passes("check_docs.py", "page.md", text, "unused"), wanted)

    def test_chains_hold_each_header_once_and_after_only_what_it_brings(self) -> None:
        # To put `c` after `a` would need a third chain, for `d`.
        brought = {"a": set(), "b": set(), "c": {"a", "b"}, "d": {"a"}, "e": {"a", "d"}}
        self.assertEqual(fewest_chains(brought), [["a", "d", "e"], ["b", "c"]])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
