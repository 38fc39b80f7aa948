"""Has Doxygen read the headers, and gives each public name with its declarations and comments."""

from __future__ import annotations

import re
import shutil
import subprocess
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from signatures import declaration_at, readable

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LIBRARY = ROOT / "include/foregone"

# The headers of detail/ whose classes are the bases of public ones.
BASES = ("games/detail/*.hpp", "search/detail/tables/*_reader.hpp")

# Overloads that only shorten a compiler's message or settle an ambiguity, deduction guides, and the
# notations of the library's own games.
UNLISTED = re.compile(
    r"detail::((not|has_no)_\w+<|empty_braces)|\) -> (all_but|subtraction)<|struct notation<"
    r"|^template <> "
)
OWN_USE = "For the library's own use"
INSERTION = "operator_insertion"


@dataclass
class Declaration:
    name: str
    kind: str  # Doxygen's word, such as "function", "struct" or "enumvalue".
    header: str
    line: int
    source: str  # As in the header, but on one line.
    comment: str
    members: list[Declaration] = field(default_factory=list)

    @property
    def signature(self) -> str:
        return self.name if self.kind == "enumvalue" else readable(self.source)


def filtered(text: str) -> str:
    """A header as Doxygen should see it. Each line keeps its number."""

    def verbatim(comment: re.Match[str]) -> str:
        words = re.sub(r"(?m)^ */// ?", "", comment[0])
        return f"/** \\verbatim {words} \\endverbatim */"

    # The comments are plain text, in which Doxygen must look for no commands.
    text = re.sub(r"///< (.*)", r"/**< \\verbatim \1 \\endverbatim */", text)
    text = re.sub(r"(?m)^ *///.*(\n *///.*)*", verbatim, text)
    # It would merge overloads that differ only in a concept, and it misplaces an `operator<<`.
    text = re.sub(r"const (Game|Rules)&", lambda found: f"const Rules{found.start()}&", text)
    text = text.replace("operator<<(", f"{INSERTION}(")
    # Doxygen 1.9 loses its place in some constraints, so signatures.py reads them from the header.
    clause = r"(?m)^ +requires(?=[ (])(?:.*(?:&&|\|\|)\n)*.*?( \{)?$(?<!;)"
    return re.sub(clause, lambda found: "\n" * found[0].count("\n") + (found[1] or ""), text)


def run_doxygen(folder: Path) -> list[Element]:
    """Works in `folder`, and gives Doxygen's namespaces, classes and concepts."""
    shutil.rmtree(folder, ignore_errors=True)
    for pattern in ("*/*.hpp", *BASES):
        for header in LIBRARY.glob(pattern):
            copy = folder / header.relative_to(LIBRARY.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(filtered(header.read_text(encoding="utf-8")), encoding="utf-8")
    subprocess.run(["doxygen", HERE / "Doxyfile"], cwd=folder, check=True)
    files = [path for path in sorted(folder.glob("xml/*.xml")) if "foregone_" in path.name]
    files.append(folder / "xml/namespaceforegone.xml")
    return [ElementTree.parse(path).getroot()[0] for path in files]


@lru_cache(maxsize=None)
def lines_of(header: str) -> list[str]:
    return (LIBRARY / header).read_text(encoding="utf-8").splitlines()


def comment_of(element: Element) -> str:
    parts = element.iterfind("detaileddescription//verbatim")
    return "\n\n".join((part.text or "").strip() for part in parts)


def declared(element: Element, name: str) -> Declaration:
    [place] = element.findall("location")
    header = place.attrib["file"].rpartition("foregone/")[2]
    line = int(place.attrib["line"])
    source = declaration_at(lines_of(header), line)
    values = [
        Declaration(each.findtext("name", ""), "enumvalue", header, line, "", comment_of(each))
        for each in element.iterfind("enumvalue")
    ]
    kind = element.attrib["kind"]
    name = name.replace(INSERTION, "operator<<")
    return Declaration(name, kind, header, line, source, comment_of(element), values)


def is_listed(each: Declaration) -> bool:
    is_friend_class = each.kind == "friend" and "operator" not in each.name
    return not (is_friend_class or UNLISTED.search(each.source) or each.comment.startswith(OWN_USE))


class Library:
    def __init__(self, folder: Path) -> None:
        self.scopes = {each.findtext("compoundname", ""): each for each in run_doxygen(folder)}

    def contents(self, scope: str) -> list[Declaration]:
        """The public declarations directly within `scope`, in the order of their headers."""
        members = self.scopes[scope].iterfind("sectiondef/memberdef[@prot='public']")
        found = [declared(each, each.findtext("name", "")) for each in members]
        for path, inner in self.scopes.items():
            child = re.fullmatch(rf"{re.escape(scope)}::(\w+)(<.*)?", path)
            if child and inner.get("kind") != "namespace" and inner.get("prot") != "private":
                found.append(replace(declared(inner, child[1]), members=self.contents(path)))
        found = sorted(filter(is_listed, found), key=lambda each: (each.header, each.line))
        for each in found:
            each.members += self.inherited(each, {member.name for member in each.members})
        return found

    def inherited(self, derived: Declaration, hidden: set[str]) -> list[Declaration]:
        """The members of a base that is in `detail`, but for its data and the `hidden` names."""
        pattern = r"(?:(?:struct|class) \w+ : (?:public )?|^using any_\w+ = )(?:detail::)?(\w+)(.*)"
        base = re.search(pattern, derived.source)
        if not base or f"foregone::detail::{base[1]}" not in self.scopes:
            return []
        members = self.members_of_base(base[1])
        if base[1].startswith("constant_") and (rules := re.match(r"<detail::(\w+)", base[2])):
            members = as_static(members, self.members_of_base(rules[1]))
        return [
            replace(each, source=as_member(each.source.replace(base[1], derived.name)))
            for each in members
            if each.name not in hidden and (each.kind != "variable" or each.name == "impartial")
        ]

    def members_of_base(self, name: str) -> list[Declaration]:
        scope = f"foregone::detail::{name}"
        own = self.contents(scope)
        return own + self.inherited(declared(self.scopes[scope], name), {each.name for each in own})


def as_member(source: str) -> str:
    """A declaration from `detail`, without the names that mean something only there."""
    source = re.sub(r"^(using position = ).*", r"\1/* see below */", source)
    return source.replace("position_of<Rules>", "position").replace(" requires keeps_marks", "")


def as_static(wrappers: list[Declaration], rules: list[Declaration]) -> list[Declaration]:
    """A game of constant size has a static member for each member of the rules that it wraps."""
    names = {each.name for each in wrappers}
    members = [
        replace(each, source=re.sub(r"constexpr (.*) const$", r"static constexpr \1", each.source))
        for each in rules
        if each.name in names and "requires" not in each.source
    ]
    return members + [each for each in wrappers if each.name == "parse"]


def public_names(folder: Path) -> list[Declaration]:
    """Every public declaration of `namespace foregone`. Doxygen works in `folder`."""
    return Library(folder).contents("foregone")
