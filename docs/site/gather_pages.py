"""Gathers the manual, the reference and the source files that they link to, for Sphinx.

Usage: gather_pages.py FOLDER. The pages go into FOLDER/pages, at their places in the tree.
"""

from __future__ import annotations

import posixpath
import re
import shutil
import sys
from pathlib import Path

from name_index import Family, families
from public_names import ROOT, public_names
from reference_pages import Reference, link_to

# A fenced block or a span of code, which is left alone, or else a link within the tree.
CODE_OR_LINK = re.compile(
    r"^ *(?P<fence>`{3,}).*?^ *(?P=fence)$|`[^`\n]*`"
    r"|\[(?P<words>(?:`[^`]*`|[^][`])*)\]\((?!\w+:)(?P<to>[^)\s]*)\)",
    re.MULTILINE | re.DOTALL,
)


def contents(pages: list[str]) -> str:
    """Puts `pages` in the sidebar, under the page that ends with this."""
    return "\n```{toctree}\n:hidden:\n\n" + "".join(f"/{page[:-3]}\n" for page in pages) + "```\n"


def pages_beside(readme: str) -> list[str]:
    """The pages of a folder, and the first of each of its own, in the order of their last links."""
    folder = (ROOT / readme).parent
    text = (ROOT / readme).read_text(encoding="utf-8")
    paths = {*folder.glob("*.md"), *folder.glob("*/README.md")} - {ROOT / readme}
    names = sorted(path.relative_to(folder).as_posix() for path in paths)
    names.sort(key=lambda name: text.rfind(f"]({name})"))
    return [posixpath.join(posixpath.dirname(readme), name) for name in names]


def linked_row(family: Family) -> str:
    """A row of docs/reference.md, in which each name leads to its entry."""
    return re.sub(r"`([^<`][^`]*)`(?=[†, ])", lambda name: link_to(name[1], family), family.row)


def source_page(name: str) -> str:
    """A page that shows a file or a folder. It is left out of the sidebar and the search."""
    path = ROOT / name
    if path.is_dir():
        body = "".join(f"- [{file.name}](/{name}/{file.name})\n" for file in sorted(path.iterdir()))
    else:
        language = "cpp" if path.suffix in (".cpp", ".hpp") else "text"
        code = path.read_text(encoding="utf-8")
        body = f"````{{code-block}} {language}\n:linenos:\n\n{code}````\n"
    return f"---\norphan: true\nnosearch: true\n---\n# `{name}`\n\n{body}"


class Pages:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sources: set[str] = set()

    def write(self, name: str, text: str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = CODE_OR_LINK.sub(lambda found: self.link(found, name), text)
        path.write_text(text, encoding="utf-8")

    def link(self, found: re.Match[str], page: str) -> str:
        """A link of `page` as Sphinx needs it. What it leads to is gathered too."""
        if found["to"] is None:
            return found[0]
        here = posixpath.dirname(f"/{page}")
        path, mark, anchor = found["to"].partition("#")
        target = posixpath.normpath(posixpath.join(here, path))[1:] if path else page
        if target == "README.md":
            target = "index.md"
        elif target.endswith(".svg"):
            (self.folder / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / target, self.folder / target)
        elif not target.endswith(".md"):
            if target not in self.sources:
                self.sources.add(target)
                self.write(f"{target}.md", source_page(target))
            target += ".md"
        address = posixpath.relpath(f"/{target}", here)
        if re.fullmatch(r"L\d+", anchor):  # Sphinx knows only of headings. See conf.py.
            return f'<a href="{address[:-3]}.html#{anchor}">{found["words"]}</a>'
        return f"[{found['words']}]({address}{mark}{anchor})"


def main() -> None:
    folder = Path(sys.argv[1])
    shutil.rmtree(folder, ignore_errors=True)
    pages = Pages(folder / "pages")

    rows = families()
    reference = Reference(public_names(folder / "doxygen"), rows)
    for family in rows:
        pages.write(f"docs/{family.page}", reference.page(family))

    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]:
        name = path.relative_to(ROOT).as_posix()
        text = path.read_text(encoding="utf-8")
        if name == "README.md":
            name = "index.md"
            text += contents(["docs/README.md", *pages_beside("docs/README.md"), "CHANGELOG.md"])
        elif name == "docs/reference.md":
            for family in rows:
                text = text.replace(family.row, linked_row(family))
            text += contents([f"docs/{family.page}" for family in rows])
        elif path.match("docs/*/README.md"):
            text += contents(pages_beside(name))
        pages.write(name, text)


if __name__ == "__main__":
    main()
