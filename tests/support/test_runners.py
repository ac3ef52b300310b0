"""What runs and counts the tests must let no failure, skip or forgotten file pass unseen."""

import re
import subprocess
import sys
import textwrap
import unittest

from program import ROOT, InFolder

PASSES = "class A(unittest.TestCase):\n    def test_a(self): pass\n"


class Tap(InFolder):
    def assert_reports(self, source, status, *lines, parts=()):
        self.write("test_x.py", "import unittest\n" + textwrap.dedent(source))
        command = [sys.executable, ROOT / "tests/support/tap.py", "test_x.py", *parts]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stdout.splitlines()), (status, list(lines)))
        return done.stderr

    def test_each_outcome_has_its_line(self):
        source = """
            class A(unittest.TestCase):
                def test_a(self): self.fail("wrong sum")
                def test_b(self): pass
                def test_c(self): raise OSError("no such thing")
                @unittest.skip("no compiler")
                def test_d(self): pass
                @unittest.expectedFailure
                def test_e(self): pass
            """
        complaints = self.assert_reports(
            source,
            1,
            "not ok 1 - test_x.A.test_a",
            "ok 2 - test_x.A.test_b",
            "not ok 3 - test_x.A.test_c",
            "ok 4 - test_x.A.test_d # SKIP no compiler",
            "not ok 5 - test_x.A.test_e",
            "1..5",
        )
        self.assertRegex(complaints, "(?s)wrong sum.*no such thing")

    def test_a_skipped_subtest_does_not_hide_one_that_failed(self):
        source = """
            class A(unittest.TestCase):
                def test_a(self):
                    with self.subTest(): self.fail()
                    with self.subTest(): self.skipTest("later")
            """
        self.assert_reports(source, 1, "not ok 1 - test_x.A.test_a", "1..1")

    def test_a_file_that_gives_no_tests_or_hides_some_fails(self):
        for source, cause in [
            ("", "there are no tests"),
            ("import no_such_module", "no_such_module"),
            ("def (", "SyntaxError"),
            ("raise SystemExit(0)", "SystemExit"),
            (PASSES + "def test_loose(): pass", "test_loose"),
        ]:
            with self.subTest(source):
                self.assertIn(cause, self.assert_reports(source, 1, "not ok 1 - test_x.py", "1..1"))

    def test_fixtures_run_once_and_in_order(self):
        source = """
            def setUpModule(): print("# module")
            def tearDownModule(): print("# end of module")
            class A(unittest.TestCase):
                @classmethod
                def setUpClass(cls): print("# class")
                @classmethod
                def tearDownClass(cls): print("# end of class")
                def test_a(self): pass
                def test_b(self): pass
            """
        tests = ["ok 1 - test_x.A.test_a", "ok 2 - test_x.A.test_b"]
        ends = ["# end of class", "# end of module", "1..2"]
        self.assert_reports(source, 0, "# module", "# class", *tests, *ends)

    def test_a_fixture_that_fails_or_skips_is_reported(self):
        fixture = PASSES + "def setUpModule(): raise "
        self.assert_reports(fixture + "OSError", 1, "not ok 1 - setUpModule (test_x)", "1..1")
        skip = "ok 1 - setUpModule (test_x) # SKIP no shell"
        self.assert_reports(fixture + "unittest.SkipTest('no shell')", 0, skip, "1..1")

    def test_tests_are_chosen_by_part_of_their_name(self):
        source = PASSES + "    def test_b(self): self.fail()"
        self.assert_reports(source, 0, "ok 1 - test_x.A.test_a", "1..1", parts=["test_a"])
        self.assert_reports(source, 1, "not ok 1 - test_x.py", "1..1", parts=["test_z"])


class Suites(InFolder):
    def assert_closes_with(self, status, closing, *scripts):
        for number, script in enumerate(scripts):
            self.write(f"suite{number}", script)
        names = [f"sh suite{number}" for number in range(len(scripts))]
        program = 'set -euo pipefail; source "$0"; logs=logs; run_suites "$@"'
        command = ["bash", "-c", program, ROOT / "scripts/suites.sh", *names]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stdout.splitlines()[-1]), (status, closing))
        return done.stdout

    def test_cases_are_added_up(self):
        tap = "echo 'ok 1 - a'; echo 'ok 2 - b # SKIP why'; echo 'ok 3 - c'"
        own_count = "echo 'ok 1 - one of the five'; echo '5 passed, 0 failed, 2 skipped'"
        self.assert_closes_with(0, "8 passed, 0 failed, 3 skipped", tap, own_count, "true")

    def test_a_failed_case_fails_the_run_whatever_the_exit_status(self):
        shown = self.assert_closes_with(1, "1 passed, 1 failed", "echo 'not ok 1 - sum'", "true")
        self.assertIn("not ok 1 - sum", shown)

    def test_a_crash_fails_the_run_whatever_was_printed(self):
        self.assert_closes_with(1, "1 passed, 1 failed", "echo 'ok 1 - a'; kill -9 $$")


class Listing(unittest.TestCase):
    def test_meson_knows_every_quick_test(self):
        tests = ROOT / "tests"
        listed = re.findall(r"'(\S*test_\w+\.(?:c|py))'", (tests / "meson.build").read_text())
        found = [
            path.relative_to(tests).as_posix()
            for folder in tests.iterdir()
            if folder.name not in ("slow", "bindings")
            for path in folder.rglob("test_*")
            if path.suffix in (".c", ".py")
        ]
        self.assertIn("support/test_runners.py", found)
        self.assertEqual(set(found) - set(listed), set())
