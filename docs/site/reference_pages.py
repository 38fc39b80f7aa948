"""Writes the reference as Markdown, with a page for each family of names."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from examples import examples_for
from name_index import Family, family_of
from public_names import Declaration
from usual_members import meaning


def anchor_of(name: str) -> str:
    return re.sub(r"[^\w-]", "", name)


def link_to(name: str, family: Family, words: str = "") -> str:
    return f"[{words or f'`{name}`'}](/docs/{family.page}#{anchor_of(name)})"


def in_reading_order(overloads: list[Declaration]) -> list[Declaration]:
    """What is for an ordinary game comes before what is for dice or partizan rules."""
    special = ("partizan/", "hana/", "search/dice_", "core/side")
    return sorted(overloads, key=lambda each: each.header.startswith(special))


class Reference:
    def __init__(self, declarations: list[Declaration], families: list[Family]) -> None:
        self.contents: dict[Family, list[Declaration]] = {each: [] for each in families}
        for each in in_reading_order(declarations):
            family = family_of(each.name, each.header, families)
            if not family:
                raise SystemExit(f"docs/reference.md lacks {each.name}")
            self.contents[family].append(each)

        self.links = {name: link_to(name, each) for each in families[::-1] for name in each.names}
        [errors] = [each for each in families if "error_kind" in each.names]
        [kinds] = [each.members for each in declarations if each.name == "error_kind"]
        self.kinds = {each.name: link_to("error_kind", errors, f"`{each.name}`") for each in kinds}
        self.usual_errors = link_to("error_kind", errors, "the usual errors")

    def sentences(self, text: str, local: set[str]) -> str:
        """Plain `text` as Markdown. A public name becomes a link, unless it is a `local` one."""

        def marked_up(found: re.Match[str]) -> str:
            name = found[1]
            if name is None:
                return "\\" + found[0]
            return self.kinds.get(name) or (name not in local and self.links.get(name)) or found[0]

        text = re.sub(r"`([^`]+)`|[\\*_<\[|&#]", marked_up, " ".join(text.split()))
        text = text.replace("the usual errors", self.usual_errors)
        return re.sub(r"^Errors:", "**Errors:**", text)

    def paragraphs(self, comment: str, local: set[str]) -> Iterator[str]:
        for part in re.split(r"\n\n|\n(?=Errors:)", comment):
            if part.startswith("  "):
                yield f"```text\n{textwrap.dedent(part)}\n```"
            else:
                yield self.sentences(part, local)

    def overloads(self, declarations: list[Declaration], local: set[str]) -> Iterator[str]:
        """Each signature, with those that follow it and have no comment, and then its comment."""
        runs: list[list[Declaration]] = []
        for each in declarations:
            is_new = not runs or (meaning(each) and meaning(each) != meaning(runs[-1][0]))
            if is_new:
                runs.append([])
            runs[-1].append(each)
        for run in runs:
            yield "```cpp\n" + "\n\n".join(each.signature for each in run) + "\n```"
            parameters = re.findall(r"[\w&>*] (\w+)(?:[,)]| =)", run[0].source)
            yield from self.paragraphs(meaning(run[0]), local | set(parameters))

    def members(self, owner: Declaration, scope: str) -> Iterator[str]:
        """Data, types and members with their usual meaning make a list. The rest get headings."""
        local = {owner.name, *(each.name for each in owner.members)}
        explained = {each.name for each in owner.members if each.comment}
        headed: dict[str, list[Declaration]] = {}
        for each in owner.members:
            is_call = each.kind in ("function", "friend")
            if each.members or (is_call and each.name in explained):
                plain = re.sub("^try_", "", each.name)
                headed.setdefault(plain if plain in local else each.name, []).append(each)
            else:
                signature = re.sub(r"(?<=\() ", "", " ".join(each.signature.rstrip(";").split()))
                words = self.sentences(meaning(each), local)
                yield f"`{signature}`\n: {words}" if words else f"- `{signature}`"
        for name, declarations in headed.items():
            yield f"### `{scope}::{name}`"
            declarations.sort(key=lambda each: each.name != name)
            yield from self.overloads(declarations, local)
            yield from self.members(declarations[0], f"{scope}::{name}")

    def entry(self, name: str, family: Family) -> Iterator[str]:
        plain = [each for each in self.contents[family] if each.name == name]
        tried = [each for each in self.contents[family] if each.name == f"try_{name}"]
        # A specialization of a class follows the members of the class itself.
        first = plain[:1] if plain[0].members else plain
        local = {name, *(each.name for each in plain[0].members if each.kind != "function")}
        yield f"## `{name}`"
        yield from self.overloads(first, local)
        uses = (f"[{use.title}](/{use.address})" for use in examples_for(name, family))
        yield f"**Examples:** {'; '.join(uses)}."
        yield from self.members(plain[0], name)
        for each in plain[len(first) :]:
            [spelling] = re.findall(rf"(?:class|struct) ({name}<\w+>)", each.source)
            yield f"### `{spelling}`, specialized"
            yield from self.overloads([each], local)
            yield from self.members(each, spelling)
        if tried:
            yield f"### `try_{name}`"
            yield from self.overloads(tried, set())

    def page(self, family: Family) -> str:
        is_main = family.umbrella == "foregone"
        parts = [
            f"# {family.title}" + ("" if is_main else f" ({family.umbrella}.hpp)"),
            f"These names come with `<foregone/{family.umbrella}.hpp>`, and "
            f"[the manual](/docs/{family.section}) explains their use.",
            *(part for name in family.names for part in self.entry(name, family)),
        ]
        return "\n\n".join(parts) + "\n"
