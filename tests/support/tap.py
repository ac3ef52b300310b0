"""Runs one file of unittest cases, and reports each in the Test Anything Protocol.

usage: tap.py FILE [PART OF A TEST'S NAME...]

The file may import from its own folder, from this one, and by a dotted path from tests/.
"""

import importlib
import sys
import traceback
import unittest
from pathlib import Path


class Report(unittest.TestResult):
    """One line for each test, and for each class or module whose fixture fails or skips."""

    def __init__(self):
        super().__init__()
        self.lines = self.failed = 0
        self.running = False
        self.faults, self.skip = [], None

    def write(self, name):
        self.lines += 1
        self.failed += bool(self.faults)
        skipped = self.skip is not None and not self.faults
        directive = " # SKIP " + " ".join(self.skip.split()) if skipped else ""
        print(f"{'not ok' if self.faults else 'ok'} {self.lines} - {name}{directive}", flush=True)
        for fault in self.faults:
            print(fault, file=sys.stderr, flush=True)
        self.faults, self.skip = [], None

    def startTest(self, test):
        self.running = True

    def stopTest(self, test):
        self.running = False
        self.write(test.id())

    def addError(self, test, err):
        self.faults.append(f"{test}\n{''.join(traceback.format_exception(*err))}")
        if not self.running:
            self.write(test.id())

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(subtest, err)

    def addSkip(self, test, reason):
        self.skip = reason
        if not self.running:
            self.write(test.id())

    def addExpectedFailure(self, test, err):
        self.skip = "it is known to fail"

    def addUnexpectedSuccess(self, test):
        self.faults.append(f"{test} was expected to fail")


def load(path, parts):
    sys.path[:0] = [str(path.parent), str(Path(__file__).resolve().parents[1])]
    module = importlib.import_module(path.stem)
    strays = [
        name for name, value in vars(module).items() if name.startswith("test") and callable(value)
    ]
    if strays:
        raise LookupError(f"these are in no TestCase, and so would never run: {strays}")
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{part}*" for part in parts] or None
    tests = loader.loadTestsFromModule(module)
    if tests.countTestCases() == 0:
        raise LookupError("there are no tests")
    return tests


def main(file, *parts):
    report = Report()
    try:
        tests = load(Path(file).resolve(), parts)
    except unittest.SkipTest as reason:
        report.skip = str(reason)
        report.write(file)
    except (Exception, SystemExit):  # noqa: BLE001
        report.faults.append(traceback.format_exc())
        report.write(file)
    else:
        tests.run(report)
    print(f"1..{report.lines}")
    return 1 if report.failed else 0


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
