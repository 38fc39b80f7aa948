"""Cuts a declaration out of its header, and rewrites it as a user should read it."""

from __future__ import annotations

import re

WIDTH = 80

# What each concept of `detail` that constrains a public template asks of its parameter.
CONSTRAINTS = {
    "game_or_chance_game": "a game or a chance_game",
    "keyed_rules": "a keyed_game, or a chance_game with a key",
    "claimable": "a keyed_game, or a chance_game with a key",
    "keyed_chance_game": "a chance_game with a key",
    "can_deepen": "a keyed_game or a chance_game",
    "bare_heap_rules": "any heap_rules",
    "valued_game": "an impartial_game",
    "has_winning_moves": "any heap_rules, misere of them, or an impartial_game",
    "has_period_theorem": "any take_and_break_rules or all_but_rules, or Nim's",
    "formed_rules": "any partizan_rules, or an impartial_game",
    "only_partizan": "any partizan_rules",
    "count_type": "any integer type",
    "count_range": "a container of integers",
    "integer_range": "a container of integers",
    "position_list": "a container of positions",
}

# Each pattern is replaced in turn, in a declaration that has been put on one line.
REWRITES = [
    (r"\[\[\w+\]\] |FOREGONE_(NO)?INLINE |\b(inline|friend) |foregone::", ""),
    (r"/\*(\w+)\*/", r"\1"),
    (r"\((min|max)\)", r" \1"),
    # Parameters that only put off the compiler's work, or carry its verdict.
    (r", class (Answer|Checked) = .*::type::type>", ">"),
    (r"(detail::argument|auto) First.*absent\{\}>", "auto... Arguments>"),
    (r"detail::argument\.\.\. Position", "auto... Arguments"),
    (r"solved<Rules, Position.value\.\.\.>", "solved<Rules, Arguments...>"),
    (r"template <class (Unused )?= void> ", ""),
    (r"template <class Self = (\w+)> (.*)Self", r"\2\1"),
    (r"template <class Self = \w+> ", ""),
    (r"template <std::same_as<(\w+)> (Any|Symbol)( = \w+)?> (.*)\b\2\b", r"\4\1"),
    (r"template <(\w+) (?:Normal|Keyed) = (\w+)> (.*)", r"\3 requires \1<\2>"),
    (r"std::type_identity_t<(\w+)>", r"\1"),
    (r"(detail::)?deferred<([\w:]+), \w+>", r"\2"),
    # Names for types that a user knows by another.
    (r"detail::file_path", "std::filesystem::path"),
    (r"detail::heap_argument", "heap"),
    (r"detail::optional_period<Rules>", "std::optional<period>"),
    (r"detail::optional_growth<Rules>", "std::optional<arithmetic_period>"),
    (r"detail::genus_vector<Rules>", "std::vector<genus_symbol>"),
    (r"detail::(heap|nimber)_vector<Rules>", r"std::vector<\1>"),
    (r"typename (?:detail::play_types<Rules>|kalah)::(\w+)", r"\1"),
    (r"detail::estimate_by<Game, Heuristic>", "estimate<Game, Guess>"),
    (r"std::array<std::uint64_t, std::size_t\{Large\}>", "auto"),
    (r"\bmaybe_block\b", "std::optional<value_block>"),
    (r"(?<=constexpr )moves(?= )|(?<=expected<)moves", "std::vector<move>"),
    (r"detail::bits_for<[^>]*>", "/* see below */"),
    (r" = detail::no_(tracer|heuristic)", " = /* none */"),
    (r" = detail::(score_of|guessed_value)<[^>]*>", " = /* see below */"),
]

# After these, a brace is part of the declaration.
BEFORE_INNER_BRACE = r"(requires|=|requires requires\([^()]*\))$|\bconcept "


def without_comment(line: str) -> str:
    return re.sub(r"(^|\s+)//.*", "", line)


def declaration_at(lines: list[str], number: int) -> str:
    """The declaration whose name is on line `number`, on one line and without its body.

    It relies on the layout that clang-format gives.
    """
    first = number - 1
    while True:
        above = without_comment(lines[first - 1]).strip()
        if not above or (above[-1] in ";{}:" and not above.startswith("requires")):
            break
        first -= 1
    text = " ".join(without_comment(line).strip() for line in lines[first : number + 40])
    depth = 0
    for mark in re.finditer(r'"[^"]*"| \{|[(){};]', text):
        before = text[: mark.start()]
        opens_body = mark[0] == " {" and not re.search(BEFORE_INNER_BRACE, before)
        if depth == 0 and (mark[0] == ";" or opens_body):
            text = before
            break
        depth += (mark[0] in ("(", "{", " {")) - (mark[0] in (")", "}"))
    return re.sub(r"(?:(?<=\()|(?<=\w<)) ", "", text)


def split_at(text: str, separator: str) -> list[str]:
    """Splits `text` at each `separator` that is outside all brackets."""
    parts = [""]
    depth = 0
    for token in re.findall(rf"operator\S+?(?=\()| [<>]=? | << |->|{re.escape(separator)}|.", text):
        depth += (token in ("(", "{", "<")) - (token in (")", "}", ">"))
        if token == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return parts


def wrapped(text: str) -> str:
    """A function that is too long gets a line for each parameter."""
    if len(text) <= WIDTH:
        return text
    ending = r"\)(?: const)?(?: noexcept)?(?: = \w+)?"
    call = re.fullmatch(rf"([^(]*?(?:\w|operator\S+?)\()(.+)({ending})", text)
    if not call:
        return " =\n    ".join(split_at(text, " = "))
    return call[1] + "\n    " + ",\n    ".join(split_at(call[2], ", ")) + call[3]


def template_head(parameters: list[str]) -> list[str]:
    """The lines that introduce a template. A concept of `detail` is put into words."""
    lines = []
    for place, parameter in enumerate(parameters):
        if hidden := re.match(r"detail::(\w+)(?:<\w+>)?((?:\.\.\.)? (\w+).*)", parameter):
            parameters[place] = "class" + hidden[2]
            if hidden[1] in CONSTRAINTS:
                lines.append(f"// {hidden[3]} is {CONSTRAINTS[hidden[1]]}.")
    joint = ", " if len(", ".join(parameters)) + 11 <= WIDTH else ",\n          "
    return [*lines, f"template <{joint.join(parameters)}>"]


def readable(declaration: str) -> str:
    """`declaration` without what only the compiler needs, in lines."""
    text = declaration
    for pattern, replacement in REWRITES:
        text = re.sub(pattern, replacement, text)
    lines = []
    if text.startswith("template <"):
        _, parameters, *rest = split_at(text, " ")
        lines += template_head(split_at(parameters[1:-1], ", "))
        text = " ".join(rest)

    # A clause ends with the first word that no operator follows.
    words = split_at(text, " ")
    leading = trailing = ""
    if words[0].startswith("requires"):
        end = 1
        while words[end - 1] in ("requires", "&&", "||") or words[end][0] in "&|{":
            end += 1
        leading, text = " ".join(words[:end]), " ".join(words[end:])
    text, *bases = split_at(text, " : ")  # A constructor's initializers are cut off too.
    if not text.startswith("concept") and (clause := re.search(r" (requires\b.*)", text)):
        text, trailing = text[: clause.start()], clause[1]
    if bases and re.match("class|struct", text) and "detail::" not in bases[0]:
        text += " : " + bases[0]

    text, *values = split_at(text, " = ")
    if values:
        is_plain = len(values[0]) < WIDTH and not re.search(r"detail::|^\[\]", values[0])
        text += " = " + (values[0] if is_plain else "/* see below */")
    clauses = [f"  {each}" if "detail::" not in each else "" for each in (leading, trailing)]
    lines += [clauses[0], wrapped(text), clauses[1]]
    return "\n".join(line for line in lines if line.strip()) + ";"
