"""The shell scripts suit macOS's bash 3.2, as far as reading can tell, and a Windows clone."""

import re
import subprocess
import unittest

from program import ROOT, InFolder

PLACES = [".ci/run", "scripts/*", "*/lint", "*/*/lint", "*/*.sh", "*/*/*.sh", "tests/**/run"]
PLACES += ["cli/share/*.bash.in"]
SCRIPTS = {
    path: text
    for place in PLACES
    for path in ROOT.glob(place)
    if path.is_file()
    and not re.search(r"^build|node_modules|^subprojects", str(path.relative_to(ROOT)))
    and re.match(r"#.*bash", text := path.read_text())
}

# Each with something that it must find.
NEWER = {
    r"\b(mapfile|readarray|coproc)\b": "mapfile -t lines",
    r"\b(declare|local|typeset) -\w*[Agnlu]": "local -A seen",
    r"\$\{\w+(\[.\])?(,|\^|@[A-Za-z])": "${name,,}",
    r"\$\{\w+\[-\d": "${list[-1]}",
    r"\|&|&>>|;;?&": "make |& tee",
    r"\[\[ -v |\bwait -n\b": "wait -n",
    r"\{\w+\}[<>]": "exec {lock}>file",
    r"\b(globstar|lastpipe|inherit_errexit|BASHPID|EPOCH\w+)\b": "shopt -s globstar",
}


class Bash3(unittest.TestCase):
    def test_nothing_newer_is_used(self):
        self.assertIn(ROOT / "scripts/common.sh", SCRIPTS)
        for pattern, example in NEWER.items():
            self.assertRegex(example, pattern)
            found = [path for path, text in SCRIPTS.items() if re.search(pattern, text)]
            self.assertEqual(found, [], f"such as: {example}")

    def test_common_sh_has_the_last_word_on_unset_variables(self):
        """It turns `set -u` off where that would refuse an empty array."""
        strict = {path: text for path, text in SCRIPTS.items() if "set -euo" in text}
        self.assertIn(ROOT / "scripts/run", strict)
        for path, text in strict.items():
            after = text.rpartition("set -euo")[2]
            self.assertRegex(after, r'\nsource ".*/(common|suites|tools)\.sh"', path)


class LineEndings(InFolder):
    @unittest.skipUnless((ROOT / ".git").exists(), "this is no clone")
    def test_autocrlf_leaves_a_script_alone(self):
        git = ["git", "-C", ROOT, "-c", "core.autocrlf=true", "checkout-index"]
        subprocess.run([*git, f"--prefix={self.folder}/", "scripts/run"], check=True)
        self.assertIn(b"bash\n", (self.folder / "scripts/run").read_bytes())
