"""Makes C++ text smaller by writing its frequent runs of tokens as macros.

The preprocessor gives back the same tokens. While the runs are sought, each token stands as one
character of a string, so that Python's own search does the work.
"""

from __future__ import annotations

import heapq
import re
import string
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from single_header_text import TOKEN, needs_space

# A macro's arguments are collected before they are expanded, so its call is kept in one piece.
ARGUMENTS = r"\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)"
PIECE = re.compile(
    rf"\b[A-Z][A-Z0-9_]{{3,}}{ARGUMENTS} | <=> | \.\.\. | ->\*? | <<=? | >>=? | :: | && | \|\| "
    rf"| \+\+ | -- | \.\* | [-+*/%^&|<>=!]= | {TOKEN.pattern}",
    TOKEN.flags,
)
# The system's headers use no name of these forms.
NAMES = [a + b for a in string.ascii_lowercase for b in string.ascii_uppercase]
NAMES += "ABCDEFGHJKMNOPQSVWXYZ"  # The last are given out first. No prefix of a literal is here.
LONGEST_RUN = 12
ROUNDS = 5  # A later macro may be made of earlier ones.
BREAK = "\0"
STRING_OR_SPARE_SPACE = re.compile(r'("(?:\\.|[^"\\])*")|(?<=[,;{}]) ')


def is_word(letter: str) -> bool:
    return letter.isalnum() or letter in "_\"'"


@lru_cache(maxsize=None)
def after(left: str, right: str) -> str:
    """The token `right` as it must be written after `left`."""
    return " " + right if needs_space(left, right) else right


class Abbreviator:
    def __init__(self, passages: list[str], taken: set[str]) -> None:
        self.tokens = [BREAK]  # By the code of the character that stands for each.
        codes: dict[str, str] = {}
        self.text = BREAK.join(
            "".join(
                codes.get(piece[0]) or codes.setdefault(piece[0], self.new_code(piece[0]))
                for piece in PIECE.finditer(passage)
                if not piece[0].isspace()
            )
            for passage in passages
        )
        self.names = [name for name in NAMES if name not in taken]
        self.macros: dict[str, str] = {}
        for rounds_left in range(ROUNDS, 0, -1):
            self.abbreviate(len(self.names) // rounds_left)

    def new_code(self, token: str) -> str:
        self.tokens.append(token)
        return chr(len(self.tokens) - 1)

    def spelt(self, run: str) -> str:
        tokens = [self.tokens[ord(code)] for code in run]
        return "".join([*tokens[:1], *map(after, tokens, tokens[1:])])

    def greatest_saving(self, run: str, count: int) -> int:
        text = self.spelt(run)
        return count * (len(text) - len(self.names[-1])) - len(f"#define {self.names[-1]} {text}\n")

    def saving(self, run: str) -> int:
        """In place of a sign, a name needs a space between it and any other word."""
        gaps = self.text.split(run)
        text = self.spelt(run)
        spaces = 0
        if not is_word(text[0]):
            spaces += sum(is_word(self.tokens[ord(gap[-1])][-1]) for gap in gaps[:-1] if gap)
        if not is_word(text[-1]):
            spaces += sum(is_word(self.tokens[ord(gap[0])][0]) for gap in gaps[1:] if gap)
        return self.greatest_saving(run, len(gaps) - 1) - spaces

    def repeated_runs(self) -> dict[str, int]:
        found: dict[str, int] = {}
        starts: list[int] = list(range(len(self.text)))
        for length in range(1, LONGEST_RUN + 1):
            runs = [self.text[start : start + length] for start in starts]
            counts = {r: n for r, n in Counter(runs).items() if n > 1 and BREAK not in r}
            starts = [start for start, run in zip(starts, runs) if run in counts]
            found.update(counts)
        return found

    def abbreviate(self, most: int) -> None:
        """Takes the best runs in turn. Each may spoil others, which are then counted again."""
        waiting = [(-self.greatest_saving(run, n), run) for run, n in self.repeated_runs().items()]
        heapq.heapify(waiting)
        while most > 0 and len(waiting) > 1 and waiting[0][0] < 0:
            _, run = heapq.heappop(waiting)
            saving = self.saving(run)
            if saving > 0 and -saving > waiting[0][0]:
                heapq.heappush(waiting, (-saving, run))
            elif saving > 0:
                name = self.names.pop()
                self.macros[name] = self.spelt(run)
                self.text = self.text.replace(run, self.new_code(name))
                most -= 1


def passages(lines: list[tuple[str, bool]]) -> Iterator[tuple[str, bool]]:
    """Joins each run of lines that are marked into one."""
    for marked, group in groupby(lines, lambda line: line[1]):
        texts = [text for text, _ in group]
        yield from ((text, marked) for text in ([" ".join(texts)] if marked else texts))


def abbreviate(lines: list[tuple[str, bool]]) -> list[str]:
    """Abbreviates the lines that are marked. No macro has a name that the text already holds."""
    taken = set(re.findall(r"\w+", "\n".join(text for text, _ in lines)))
    done = Abbreviator([text for text, marked in lines if marked], taken)
    shorter = iter(done.text.split(BREAK))
    return [
        '#pragma GCC diagnostic ignored "-Wmisleading-indentation"',  # There is none to go by.
        '#pragma GCC diagnostic ignored "-Wunused-parameter"',
        *(f"#define {name} {text}" for name, text in done.macros.items()),
        *(done.spelt(next(shorter)) if marked else text for text, marked in lines),
    ]


def shorten_macros(lines: list[str], kept: set[str]) -> list[str]:
    """Gives short names to the library's own macros, but for those that a user may set or test."""
    text = "\n".join(lines)
    names = set(re.findall(r"(?m)^#define (FOREGONE_\w+)", text)) - kept
    # The names of a numbered family are pasted together, so only their stem changes.
    stems = sorted({name.rstrip(string.digits) if "_EACH_" in name else name for name in names})
    new = {stem: f"FG{number}_" for number, stem in enumerate(stems)}
    known = re.compile(r"\bFOREGONE_EACH_|\bFOREGONE_\w+")
    text = re.sub(
        r"(?m)^#define FOREGONE_.*", lambda line: STRING_OR_SPARE_SPACE.sub(r"\1", line[0]), text
    )
    return known.sub(lambda name: new.get(name[0], name[0]), text).split("\n")
