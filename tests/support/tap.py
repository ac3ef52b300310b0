"""Runs one module of tests, and reports each in the Test Anything Protocol."""

import sys
import unittest


def main(module):
    tests = [test for case in unittest.defaultTestLoader.loadTestsFromName(module) for test in case]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} - {test.id()}")
        for failed, trace in result.errors + result.failures:
            print(failed, trace, sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1])
