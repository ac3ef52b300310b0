"""The public headers, and the library's symbols."""

import os
import re
import shutil
import struct
import subprocess
import unittest
from pathlib import Path

import abi

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", f"-I{abi.INCLUDE}"]
ELF = unittest.skipUnless(".so" in os.environ["LIBRARY"], "it reads ELF files")


def defined(*arguments):
    listing = subprocess.check_output(["nm", "--defined-only", "-g", *arguments], text=True)
    # A sanitizer adds symbols of its own.
    return set(re.findall(r"^\w+ \w (?!__odr_asan|__asan)(\S+)$", listing, re.MULTILINE))


class Headers(unittest.TestCase):
    def compile_each(self, *compiler):
        for header in abi.headers():
            twice = f"#include <{header.relative_to(abi.INCLUDE)}>\n" * 2
            done = subprocess.run(
                [*compiler, *STRICT, "-"], input=twice, capture_output=True, text=True, check=False
            )
            self.assertEqual((header.name, done.returncode, done.stderr), (header.name, 0, ""))

    def test_each_compiles_alone_as_c11(self):
        self.compile_each(*abi.CC, "-xc", "-std=c11")

    @unittest.skipUnless(shutil.which("c++"), "there is no C++ compiler")
    def test_each_compiles_alone_as_cpp11(self):
        self.compile_each("c++", "-xc++", "-std=c++11")

    def test_the_main_header_includes_and_describes_every_other(self):
        included = (abi.INCLUDE / "strikerank.h").read_text()
        for header in (abi.INCLUDE / "strikerank").iterdir():
            self.assertIn(f'#include "strikerank/{header.name}"', included)
            self.assertRegex(included, rf"\n \*   {header.name} +\w")

    def test_the_version_is_the_projects(self):
        numbers = re.findall(r"#define SRK_VERSION_[A-Z]+ (\d+)", abi.source())
        self.assertEqual(".".join(numbers), os.environ["VERSION"])
        self.assertIn(f'#define SRK_VERSION "{os.environ["VERSION"]}"', abi.source())

    def test_misuse_is_tried_on_every_function_with_a_status(self):
        tried = Path(__file__).with_name("test_misuse.c").read_text()
        fallible = [
            name for name, whole in abi.functions().items() if whole.startswith("srk_status")
        ]
        self.assertEqual([name for name in fallible if f"REFUSES({name}(" not in tried], [])


class Symbols(unittest.TestCase):
    @ELF
    def test_the_shared_library_exports_just_what_is_declared(self):
        self.assertEqual(defined("-D", os.environ["LIBRARY"]), set(abi.functions()))

    @ELF
    def test_every_symbol_of_the_static_library_has_the_prefix(self):
        symbols = defined(os.environ["ARCHIVE"])
        self.assertIn("srk_version", symbols)
        self.assertEqual({name for name in symbols if not name.startswith("srk_")}, set())

    @ELF
    def test_the_soname(self):
        listing = subprocess.check_output(["readelf", "-d", os.environ["LIBRARY"]], text=True)
        self.assertRegex(listing, r"SONAME.*\[libstrikerank\.so\.0\]")

    def test_nothing_that_was_released_is_lost_or_changed(self):
        recorded = abi.RECORD.read_text().splitlines()
        if struct.calcsize("P") != 8:
            recorded = [line for line in recorded if line.startswith(("function", "constant"))]
        self.assertTrue(recorded)
        self.assertEqual(sorted(set(recorded) - set(abi.describe())), [])
