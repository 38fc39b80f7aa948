"""Makes C++ text smaller: without comments and spare spaces, and then with shorter names."""

from __future__ import annotations

import re
import string
from collections import Counter
from functools import lru_cache

DIRECTIVE = re.compile(r"\s*#\s*(\w+)")
TOKEN = re.compile(
    r"""(?P<comment> //[^\n]* | /\*.*?\*/ )
      | (?:u8|[uUL])?R"(?P<fence>[^(\s]*)\(.*?\)(?P=fence)"\w*
      | (?:u8|[uUL])?(?: "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+' )\w*
      | \.?\d(?:[eEpP][+-]|'\w|[\w.])*
      | \w+ | [ \t]+ | .""",
    re.VERBOSE | re.DOTALL,
)
# Pairs of characters that would become one token, or a comment, without the space between them.
FUSING = set(
    "++ -- << >> && || == != <= >= += -= *= /= %= &= |= ^= -> => :: // /* */ .. .* >* ## "
    "<: :> <% %> %: [[".split()
)
KEYWORDS = set(
    """alignas alignof and asm auto bool break case catch char char8_t char16_t char32_t class concept
    const const_cast consteval constexpr constinit continue decltype default delete do double
    dynamic_cast else enum explicit extern false final float for friend goto if inline int long
    mutable namespace new noexcept not nullptr operator or override private protected public
    reinterpret_cast requires return short signed sizeof static static_assert static_cast struct
    switch template this thread_local throw true try typedef typeid typename union unsigned using
    virtual void volatile wchar_t while xor std""".split()
)
# The library declares these too, but they must keep their names for the standard library's sake.
STANDARD_MEMBERS = set(
    """append assign at back begin capacity clear compare contains copy count data difference_type
    digits emplace empty end epsilon erase extent fill find first front get has_value index insert
    iterator key_type last length lowest max min pointer pop_back push_back reference reserve reset
    resize second size size_type swap to_string type value value_or value_type what
    compare_exchange_strong exchange fetch_add load nanoseconds now store""".split()
)
# What stands before a name where that is not being declared.
NOT_A_TYPE = {"return", "else", "case", "throw", "new", "delete", "do"}


def needs_space(left: str, right: str) -> bool:
    """Whether two tokens that had a space between them must keep it."""
    if all(letter.isalnum() or letter in "_\"'" for letter in (left[-1], right[0])):
        return True
    if left[0].isdigit() and (right[0] == "." or (left[-1] in "eEpP" and right[0] in "+-")):
        return True  # `0xE + 1` would be one malformed number.
    return left[-1] + right[0] in FUSING


@lru_cache(maxsize=None)
def compact_lines(text: str) -> list[str]:
    """The lines of C++ `text`, without comments, blank lines and spare spaces."""
    lines: list[str] = []
    line = previous = ""
    spaced = False
    for match in TOKEN.finditer(text.replace("\\\n", "") + "\n"):
        token = match.group()
        if token == "\n":
            if line:
                lines.append(line)
            line = ""
        elif match["comment"] or token.isspace():
            spaced = True
        else:
            # In a directive a space can matter: `#define A (x)` is not `#define A(x)`.
            if line and spaced and (line[0] == "#" or needs_space(previous, token)):
                line += " "
            line += token
            previous, spaced = token, False
    return lines


def own_names(tokens: list[str]) -> set[str]:
    """The names that these tokens declare, and that nothing outside them is known to share.

    A member that a concept or a requires-expression looks for keeps its name, since it may be that of
    a user's type. So a mistake here can stop the compiler, but cannot change what a program does.
    """
    declared: set[str] = set()
    shared = KEYWORDS | STANDARD_MEMBERS
    depth = 0
    looking: list[int] = []  # The depth of each `requires` or `concept` that is still open.
    in_attribute = False
    for earlier, before, token in zip(["", "", *tokens], ["", *tokens], tokens):
        depth += (token in "({") - (token in ")}")
        if token == "concept" or (token in "({" and before == "requires"):
            looking.append(depth - (token != "concept"))
        elif token in ";}" and looking and looking[-1] >= depth:
            looking = [each for each in looking if each < depth]
        if token in "[]" and before == token:
            in_attribute = token == "["
        if not token.isidentifier():
            continue
        is_member = before in (".", "->") or (before == "::" and earlier not in ("detail", "foregone"))
        if in_attribute or earlier + before == "std::" or (is_member and looking):
            shared = shared | {token}
        elif before in ("&", "*", ">", "...") or (before.isidentifier() and before not in NOT_A_TYPE):
            declared.add(token)
    return {name for name in declared - shared if name[0] != "_" and not name.isupper()}


def rename(lines: list[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Gives short names to the library's own, in the lines that are marked.

    A word that any other line holds is left alone, and is not given out.
    """
    code = "\n".join(line for line, marked in lines if marked)
    others = set(re.findall(r"\w+", "\n".join(line for line, marked in lines if not marked)))
    joined = re.compile(r":: | -> | \.\.\. | " + TOKEN.pattern, TOKEN.flags)
    tokens = [token[0] for token in joined.finditer(code) if not token[0].isspace()]
    names = own_names(tokens) - others
    taken = KEYWORDS | others | set(tokens)
    pool = [*string.ascii_lowercase]
    pool += [a + b for a in string.ascii_letters for b in string.ascii_lowercase + "_"]
    pool += [a + b for a in string.ascii_lowercase for b in "23456789"]
    wanted = [name for name, _ in Counter(tokens).most_common() if name in names and len(name) > 2]
    new = dict(zip(wanted, (name for name in pool if name not in taken)))

    def renamed(line: str) -> str:
        line = TOKEN.sub(lambda token: new.get(token[0], token[0]), line)
        return re.sub(r"(?<!\w)\[\[nodiscard\]\]", "", line)

    return [(renamed(line) if marked else line, marked) for line, marked in lines]
