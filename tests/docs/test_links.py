"""Every relative link in the docs, and every page that a source file names, leads somewhere."""

import re
import unittest

from program import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCE_FOLDERS = ["bindings", "cli", "examples", "include", "lib", "rulesets", "web/src"]


def prose_of(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def source_files():
    for folder in SOURCE_FOLDERS:
        for path in (ROOT / folder).rglob("*"):
            if path.is_file() and not {"node_modules", "dist", "__pycache__"} & set(path.parts):
                yield path


class Links(unittest.TestCase):
    def test_relative_links_lead_to_a_file_and_a_heading(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page)):
                with self.subTest(page=page.name, link=name, anchor=anchor):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_pages_named_in_the_source_exist(self):
        for path in source_files():
            for name in re.findall(r"docs/[\w/-]+\.md", path.read_text(errors="replace")):
                with self.subTest(file=str(path.relative_to(ROOT)), page=name):
                    self.assertTrue((ROOT / name).is_file())
