"""Rulesets: describing and checking them, and where their scripts may come from."""

import tempfile
from pathlib import Path

from server import BLOWS, ServerTest, landings, slower_by

HOUSE = """return {
  title = "House",
  options = {
    loud = { default = true, help = "Whether it echoes." },
    height = { default = 3, min = 1, max = 9, help = "In metres." },
  },
  actions = { yodel = { help = "Sing.", says = "yodel <notes:1-5> [at <target>] [softly]" } },
}"""


def named(items, key="name"):
    return {item[key]: item for item in items}


class Described(ServerTest):
    def test_options_are_typed_and_actions_have_their_parameters(self):
        rules = self.ask("rules", rules="house", scripts={"house": HOUSE}, options={"loud": False})
        self.assert_has(rules, name="rqg+house", tweak=True)
        options = named(rules["options"])
        self.assertIs(options["loud"]["value"], False)
        self.assertIs(options["loud"]["default"], True)
        self.assert_has(options["height"], type="number", min=1, max=9, value=3, help="In metres.")
        self.assertEqual(
            named(rules["actions"])["yodel"]["parameters"],
            [
                {"key": "notes", "type": "number", "min": 1, "max": 5, "required": True},
                {"key": "target", "type": "fighter", "required": False},
                {"key": "softly", "type": "flag", "required": False},
            ],
        )
        self.assertIn("usually", rules["keywords"])
        self.assertIn("dodge", rules["defences"])

    def test_source_comes_on_request(self):
        for source, text in [(False, None), (True, HOUSE)]:
            rules = self.ask("rules", rules="house", scripts={"house": HOUSE}, source=source)
            own = named(rules["scripts"])["house"]
            self.assert_has(own, path="house.lua", shipped=False, text=text)

    def test_a_bad_option_is_named(self):
        error = self.refusal("rules", options={"round_length": "long"})
        self.assert_has(error, code="input", field="options.round_length")

    def test_check(self):
        sound = self.ask("check", fights=2, options={"round_length": 10})
        self.assert_has(sound, rules="rqg+round_length=10", flaws=[], fights=2)
        [fault] = self.ask("check", rules="a", scripts={"a": "return {\n cots = {} }"})["flaws"]
        self.assertEqual(fault["kind"], "fault")
        self.assert_has(fault["error"], file="a.lua", line=2)

    def test_the_fight_of_a_flaw_meets_it(self):
        rules = {"rules": "a", "scripts": {"a": slower_by("act.nothing.here")}}
        flaw = self.ask("check", fights=5, **rules)["flaws"][0]
        error = self.refusal("run", text=flaw["fight"], roll=flaw["roll"], **rules)
        self.assert_has(error, code="script", message=flaw["error"]["message"])

    def test_import(self):
        scripts = {"mine": 'return { tables = { import_words = { stats = { str = "kraft" } } } }'}
        text = "\nKraft 9 DEX 13"
        result = self.ask("import", text=text, name="paste", rules="mine", scripts=scripts)
        self.assertEqual(result["text"], "rules mine\n\nfighter Unnamed: STR 9, DEX 13\n")
        self.assertEqual(result["fighters"], ["Unnamed"])
        self.assert_has(result["notes"][0], kind="assumed", file="paste", line=2, fighter="Unnamed")
        self.assert_has(self.refusal("import", text="Hello"), code="input")
        self.assert_has(self.refusal("import", text=" " * (4 * 2**20 + 1)), code="limit")

    def test_write(self):
        commands = [
            {"kind": "fighter", "name": "Round, the: Bold", "stats": {"DEX": 13, "SIZ": 12}},
            {"kind": "weapon", "name": "tooth", "stats": {"SR": 3, "natural": True}},
            {"kind": "fighter", "name": "Broo", "number": 2},
            {"kind": "round"},
            {
                "kind": "statement",
                "who": "Round, the: Bold",
                "deeds": [{"verb": "attack", "parameters": {"target": "Broo 2"}}],
            },
        ]
        lines = self.ask("write", commands=commands)["lines"]
        events = self.ask("run", text="\n".join(lines))["events"]
        self.assertEqual(landings(events), [("Round, the: Bold", 7)])
        commands[4]["deeds"][0]["verb"] = "atack"
        self.assert_has(self.refusal("write", commands=commands), code="input", field="commands[4]")


class Given(ServerTest):
    def asta(self, **fields):
        return landings(self.ask("run", text=BLOWS, **fields)["events"])[0][1]

    def test_a_name_may_have_its_ending_or_not(self):
        for key in ["slow", "slow.lua"]:
            for stack in ["slow", "rqg+slow.lua"]:
                self.assertEqual(self.asta(rules=stack, scripts={key: slower_by(1)}), 8)
        twice = self.refusal("rules", scripts={"a": "", "a.lua": ""})
        self.assert_has(twice, code="usage", field="scripts.a.lua")

    def test_scripts_find_one_another_as_in_a_folder(self):
        scripts = {
            "house/init": 'return { include = { "slow" } }',
            "house/slow": slower_by(2),
            "slow": "}",
        }
        self.assertEqual(self.asta(rules="house", scripts=scripts), 9)

    def test_scripts_and_limits_last_for_one_request(self):
        spin = {"rules": "a", "scripts": {"a": "for _ = 1, 2e5 do end return {}"}}
        error = self.refusal("rules", limits={"fuel": 100000}, **spin)
        self.assertEqual(error["code"], "limit")
        self.ask("rules", **spin)
        self.assertEqual(self.refusal("rules", rules="a")["code"], "not_found")
        self.assertEqual(self.refusal("run", text=BLOWS, limits={"fighters": 1})["code"], "limit")

    def test_a_failing_script_says_where_and_what_it_printed(self):
        script = 'print("so far")\nlocal function inner() error("no") end\ninner()'
        error = self.refusal("rules", rules="a", scripts={"a": script})
        self.assert_has(error, code="script", file="a.lua", line=2, printed="so far\n")
        self.assertIn("a.lua:3", error["traceback"])

    def test_a_scripts_bytes_that_are_not_utf8_break_no_reply(self):
        script = r"""print("\xff")
        return {
          title = "caf\xe9",
          options = { a = { default = "\xe9", help = "\xe9" } },
          costs = { dex = function() print("\xc3") return 3, "\xff\"" end },
        }"""
        rules = {"rules": "a", "scripts": {"a": script}}
        self.assertRegex(self.ask("rules", **rules)["title"], "^caf.$")
        self.assertEqual(self.asta(**rules), 8)
        self.ask("cards", text=BLOWS, **rules)
        self.ask("check", fights=1, **rules)
        self.ask("compare", text=BLOWS, svg=True, html=True, **{**rules, "rules": ["rqg", "a"]})
        error = self.refusal("rules", rules="a", scripts={"a": r'print("\xff") error("\xfe")'})
        self.assertEqual(error["code"], "script")


class Folders(ServerTest):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.outside = Path(scratch.name)
        self.inside = self.outside / "rules"
        (self.inside / "house").mkdir(parents=True)
        (self.outside / "private.lua").write_text(slower_by(3))
        (self.inside / "slow.lua").write_bytes(b"-- caf\xe9\n" + slower_by(1).encode())
        (self.inside / "house/init.lua").write_text('return { include = { "part" } }')
        (self.inside / "house/part.lua").write_text(slower_by(2))
        self.server = self.start("--folder", "rules", folder=self.outside)

    def test_without_the_flag_no_file_is_read(self):
        bare = self.start(folder=self.inside)
        for name in ["slow", "slow.lua", "./slow.lua", self.inside / "slow.lua"]:
            self.assertEqual(bare.refusal("run", text=f"rules {name}")["code"], "not_found")

    def test_scripts_in_the_folder_are_found_after_those_given(self):
        for stack, scripts, sr in [
            ("slow", {}, 8),
            ("house", {}, 9),
            ("house/part.lua", {}, 9),
            ("slow", {"slow": slower_by(4)}, 11),
        ]:
            events = self.server.ask("run", text=f"rules {stack}\n{BLOWS}", scripts=scripts)[
                "events"
            ]
            self.assertEqual(landings(events)[0], ("Asta", sr))

    def test_a_source_that_is_not_utf8_is_mended(self):
        scripts = named(self.server.ask("rules", rules="slow", source=True)["scripts"])
        self.assertEqual(scripts["slow"]["text"], "-- caf\ufffd\n" + slower_by(1))

    def test_no_path_leads_out_of_the_folder(self):
        for path in ["../private.lua", "house/../../private.lua", self.outside / "private.lua"]:
            for op in ["run", "open"]:
                error = self.server.refusal(op, text=f"rules {path}")
                self.assertEqual(error["code"], "not_found")
                self.assertIn("follows no path", error["message"])
            fight = self.server.ask("open")["fight"]
            error = self.server.refusal("say", fight=fight, line=f"rules {path}")
            self.assertEqual(error["code"], "not_found")

    def test_a_given_script_has_no_files_beside_it(self):
        for name in ["a.lua", "../a.lua", str(self.outside / "a.lua")]:
            rules = {"rules": name, "scripts": {name: 'return require("private")'}}
            self.assertIn("called 'private'", self.server.refusal("rules", **rules)["message"])

    def test_nor_has_a_script_in_a_save(self):
        name = str(self.outside / "a.lua")
        scripts = {name: 'return require("parts")', "parts": "return {}"}
        self.server.ask("open", fight="a", rules=name, scripts=scripts)
        save = self.server.ask("save", fight="a")["text"].replace('("parts")', '("private")')
        self.assertIn("called 'private'", self.server.refusal("open", text=save)["message"])

    def test_reload_reads_the_folder_again(self):
        self.server.ask("open", fight="a", text=BLOWS + "finish", rules="slow")
        (self.inside / "slow.lua").write_text(slower_by(3))
        self.assertEqual(landings(self.server.ask("reload", fight="a")["events"])[0], ("Asta", 10))
