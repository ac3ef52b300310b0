"""Running what the docs and examples show."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def output_of(*command, text=""):
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, cwd=ROOT, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def assert_matches(printed, expected):
    """In `expected`, "..." stands for any text."""
    pattern = ".*?".join(map(re.escape, expected.split("...")))
    assert re.fullmatch(pattern, printed, re.DOTALL), printed


def try_page(language, *interpreter):
    """The page's code is one program, which must print its `output` blocks."""
    page = (ROOT / "docs/guide" / f"{language}.md").read_text()

    def blocks(kind):
        return "".join(re.findall(rf"^```{kind}\n(.*?)^```", page, re.MULTILINE | re.DOTALL))

    assert blocks("output")
    printed = output_of(*interpreter, "-", text=blocks(language))
    assert_matches(re.sub(" +$", "", printed, flags=re.MULTILINE), blocks("output"))
