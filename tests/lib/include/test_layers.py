"""Each folder of lib/ uses only those before it, and a name tells private from public."""

import os
import re
import subprocess
import unittest
from collections import defaultdict
from pathlib import Path

import abi

LIB = abi.INCLUDE.parent / "lib"
LAYERS = re.findall(r"^subdir\('(\w+)'\)", (LIB / "meson.build").read_text(), re.MULTILINE)


def layer_of(member):
    """Meson names the object for fight/api/dice.c `fight_api_dice.c.o`."""
    name = Path(member).name
    if name.startswith("meson-generated"):
        return "base" if "letter_tables" in name else "rules"
    return name.partition("_")[0]


def read_symbols():
    """The folder that defines each symbol, and the symbols that each object needs."""
    listing = subprocess.check_output(["nm", "-g", "-A", "-P", os.environ["ARCHIVE"]], text=True)
    homes, needs = {}, defaultdict(set)
    for member, symbol, kind in re.findall(r"\[(.+)\]: _?(srk_\w+) (\w)", listing):
        if kind == "U":
            needs[member].add(symbol)
        else:
            homes[symbol] = layer_of(member)
    return homes, needs


def wrong_uses(homes, needs):
    return sorted(
        f"{member} uses {symbol}, of {homes[symbol]}/"
        for member, symbols in needs.items()
        for symbol in symbols
        if LAYERS.index(homes[symbol]) > LAYERS.index(layer_of(member))
    )


class Layers(unittest.TestCase):
    def test_every_folder_has_a_place_in_the_order(self):
        folders = {path.name for path in LIB.iterdir() if path.is_dir()}
        self.assertEqual(folders, set(LAYERS))
        self.assertEqual(set(read_symbols()[0].values()), folders)

    def test_no_folder_uses_a_symbol_of_a_later_one(self):
        self.assertEqual(wrong_uses(*read_symbols()), [])

    def test_a_use_through_the_public_header_would_be_found(self):
        homes, needs = read_symbols()
        needs["fight_round.c.o"].add("srk_forecast_new")
        self.assertEqual(
            wrong_uses(homes, needs),
            ["fight_round.c.o uses srk_forecast_new, of query/"],
        )

    def test_no_folder_includes_a_header_of_a_later_one(self):
        wrong = [
            f"{path.relative_to(LIB)} includes {folder}/"
            for path in LIB.rglob("*.[ch]")
            for folder in re.findall(r'^#include "(\w+)/', path.read_text(), re.MULTILINE)
            if LAYERS.index(folder) > LAYERS.index(path.relative_to(LIB).parts[0])
        ]
        self.assertEqual(wrong, [])

    def test_a_symbol_has_two_underscores_just_if_it_is_private(self):
        single = {symbol for symbol in read_symbols()[0] if not symbol.startswith("srk__")}
        self.assertEqual(single, set(abi.functions()))

    def test_no_two_headers_give_one_name_to_a_type(self):
        headers = defaultdict(list)
        for path in [*LIB.rglob("*.h"), *abi.headers()]:
            for name in re.findall(r"^} (srk_\w+);", path.read_text(), re.MULTILINE):
                headers[name].append(path.name)
        self.assertIn("srk_event", headers)
        self.assertEqual({name: places for name, places in headers.items() if places[1:]}, {})
