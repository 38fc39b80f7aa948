"""What a member means when its name says so, and it therefore needs no comment of its own."""

from __future__ import annotations

from public_names import Declaration

# The members of rules, whose meaning is that of a concept.
OF_RULES = {
    "moves": "Offers each legal move, as in any `game` or `partizan_rules`.",
    "play": "The position after a legal move, as in any `game` or `partizan_rules`.",
    "start": "The opening position: see `has_start`.",
    "payoff": "The value of a finished position: see `has_payoff`.",
    "to_move": "Whose turn it is: see `has_to_move`.",
    "key": "What tells a position from others: see `has_key`.",
    "representative": "One position for all that are symmetric: see `has_representative`.",
    "split": "Offers the independent parts of a position: see `has_split`.",
    "impartial": "Whether it is an `impartial_game`.",
    "bounds": "A speed hook: see `has_bounds`.",
    "promising_moves": "A speed hook: see `has_promising_moves`.",
    "priority": "A speed hook: see `has_priority`.",
    "plies_left": "A speed hook: see `has_plies_left`.",
    "random_move": "A playout hook: see `has_random_move`.",
    "playout_move": "A playout hook: see `has_playout_move`.",
    "random_playouts": "A playout hook: see `has_random_playouts`.",
    "rules_key": "All the data that the rules depend on, by which a file knows them.",
    "options": "Offers what each move leaves of a heap, as in any `heap_rules`.",
    "nim_value": "The Grundy value of a heap, by a formula: see `has_nim_value`.",
    "takes": "Whether a move may take so many: see `subtraction_rules`.",
    "takes_all_above": "Any greater amount may be taken: see `all_but_rules`.",
    "most_taken": "The most that a move may take: see `take_and_break_rules`.",
    "digit": "A digit of its code: see `take_and_break_rules`.",
    "unequal_parts": "Whether the parts of a split heap must differ in size.",
    "rows": "The number of rows.",
    "columns": "The number of columns.",
    "board": "The type of a set of its cells.",
    "mark_at": "What is on a cell: 'X', 'O' or '.'.",
    "mark_to_move": "'X' or 'O', whichever is to move.",
}
FILES_OF_RULES = ("games/", "hana/sum_game.hpp", "io/heap_rules_text.hpp")

# Two types that every solver repeats, and the members that mean what they do in standard C++.
OF_ANY_TYPE = {
    "position": "The type of a position.",
    "move": "The type of a move.",
    "operator==": "Whether the two are equal.",
    "operator[]": "The item at an index, which must be in range.",
    "begin": "Where a loop over its items begins.",
    "end": "Where a loop over its items ends.",
    "size": "The number of its items.",
    "empty": "Whether it holds nothing.",
    "value_type": "The type of its items.",
    "size_type": "The type of a count of its items.",
    "difference_type": "The type of a distance between two items.",
    "result_type": "The type of the numbers that it gives.",
    **{f"operator{sign}=": f"As `{sign}`, with the result kept in this one." for sign in "+-&|^"},
}


def meaning(member: Declaration) -> str:
    """The comment of `member`, or else its usual meaning. It is empty if there is neither."""
    usual = OF_RULES.get(member.name, "") if member.header.startswith(FILES_OF_RULES) else ""
    if member.comment and "`has_" in usual:  # The comment on a hook says only how it works.
        return f"{usual} {member.comment}"
    if member.comment or usual:
        return member.comment or usual
    if member.source.endswith("&&) noexcept = default"):
        return "It can be moved, but not copied."
    if member.source.endswith("() = default"):
        return "Makes the default value."
    is_data = member.kind == "variable"
    is_misnamed = member.name in ("position", "move") and member.kind != "typedef"
    return "" if is_data or is_misnamed else OF_ANY_TYPE.get(member.name, "")
