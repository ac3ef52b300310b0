"""A tool that owns a party's sheets: it brings them in, changes them, and reads them back."""

import tempfile
from pathlib import Path

from server import ServerTest, landings

# CON 13 and SIZ 12 give 13 HP, with 5 in a leg. The broadsword lands on DEX 2 + SIZ 2 + 2.
PARTY = """\
fighter Asta: STR 13, CON 13, SIZ 12, DEX 13, POW 14, CHA 12, armour 3, side party, id "actor.1"
  location head: armour 5
  weapon broadsword: skill 75, id "item.1"
  weapon dagger: skill 50, sheathed
  spell Bladesharp: points 2, id "item.2"
"""
# A club lands on DEX 3 + SIZ 1 + 4.
ENCOUNTER = """\
include party.fight
fighter Broo x2: STR 14, CON 12, SIZ 16, DEX 10, POW 10, side chaos
  weapon club: skill 40
round
"""
SCRIPTS = {"party.fight": PARTY}


def named(items):
    return {item["name"]: item for item in items}


def deed(kind, verb, who="Asta", **parameters):
    return {"kind": kind, "who": who, "deeds": [{"verb": verb, "parameters": parameters}]}


class Encounter(ServerTest):
    def setUp(self):
        super().setUp()
        self.ask("open", fight="f", text=ENCOUNTER, scripts=SCRIPTS)

    def do(self, **command):
        return self.ask("say", fight="f", command=command)["events"]

    def sheets(self):
        return named(self.ask("sheet", fight="f")["fighters"])

    def forecast(self):
        return self.ask("forecast", fight="f")["events"]


class Sheets(Encounter):
    def test_a_text_and_an_open_fight_give_the_same(self):
        asta = self.sheets()["Asta"]
        self.assert_has(asta, id="actor.1", hp={"now": 13, "max": 13}, mp={"now": 14, "max": 14})
        self.assert_has(named(asta["locations"])["head"], armour=5, max=5)
        self.assert_has(asta["weapons"][0], id="item.1", sr=6, damage="1D8+1")
        from_text = self.ask("sheet", text=ENCOUNTER, scripts=SCRIPTS)
        self.assertEqual(named(from_text["fighters"]), self.sheets())

    def test_it_takes_one_or_the_other(self):
        self.assert_has(self.refusal("sheet"), code="usage", field="fight")
        for field in ["text", "rules"]:
            self.assert_has(self.refusal("sheet", fight="f", **{field: "x"}), field=field)

    def test_happenings_show(self):
        self.do(**deed("happening", "takes", amount=4, location="left leg"))
        self.do(**deed("happening", "heals", amount=1))
        self.do(**deed("happening", "loses_mp", amount=3))
        self.do(**deed("happening", "has", spell="Protection", points=2))
        self.do(**deed("happening", "has_modifier", amount=20, chance="attack", label="a, b"))
        asta = self.sheets()["Asta"]
        self.assertEqual((asta["hp"]["now"], asta["mp"]["now"]), (10, 11))
        self.assertEqual(named(asta["locations"])["left leg"]["now"], 2)
        self.assert_has(asta["conditions"][-2], spell="Protection", points=2)
        self.assert_has(asta["conditions"][-1], label="a, b", amount=20)

    def test_the_rules_tell_of_locations_and_text(self):
        rules = self.ask("rules", fight="f")
        self.assertLessEqual({"head", "legs"}, set(rules["locations"]))
        self.assertIn(("location", "armour"), [(s["owner"], s["key"]) for s in rules["stats"]])
        label = named(rules["happenings"])["has_condition"]["parameters"][0]
        self.assert_has(label, key="label", type="text")


class Commands(Encounter):
    def test_set_retimes_what_waits(self):
        self.do(**deed("statement", "attack", target="Broo 1"))
        self.do(kind="set", who="Asta", stats={"DEX": 19})
        self.assertEqual(landings(self.forecast()), [("Asta", 4)])

    def test_false_clears_a_stat(self):
        [event] = self.do(kind="set", who="Asta", name="dagger", stats={"sheathed": False})
        self.assert_has(event, action="set", weapon="dagger", ruling=True)
        self.assertTrue(self.sheets()["Asta"]["weapons"][1]["in_hand"])
        self.do(kind="set", who="Asta", stats={"CHA": False})
        self.assertNotIn("cha", self.sheets()["Asta"]["stats"])

    def test_locations_names_and_gear(self):
        self.do(kind="location", who="Asta", name="legs", stats={"armour": 6})
        self.do(kind="rename", who="Asta", name="broadsword", to="Biter: of, doom")
        self.assertEqual(
            self.do(kind="remove", who="Asta", name="dagger")[0]["action"], "remove_gear"
        )
        self.do(kind="rename", who="Asta", to="Åsa")
        asa = self.sheets()["Åsa"]
        self.assertEqual([place["armour"] for place in asa["locations"]], [6, 6, 3, 3, 3, 3, 5])
        self.assertEqual(
            [(w["name"], w["id"]) for w in asa["weapons"]], [("Biter: of, doom", "item.1")]
        )

    # The reader takes a live line to stand above the text's fighters.
    def test_a_copy_of_one_from_the_text_joins_his_group(self):
        self.do(kind="add", name="Broo 3", like="Broo 1")
        self.assertEqual(self.sheets()["Broo 3"]["group"], "Broo")

    def test_ids_come_back_on_events(self):
        self.do(kind="add", name="Chief", stats={"DEX": 10, "SIZ": 16})
        self.do(kind="weapon", who="Chief", name="club")
        self.do(kind="add", name="Twin", like="Chief", id="token.3", stats={"DEX": 13})
        self.do(kind="set", who="Twin", name="club", id="club.3")
        self.do(**deed("statement", "attack", who="Twin", target="Asta"))
        self.do(**deed("statement", "cast", spell="Bladesharp"))
        cast, blow = (event for event in self.forecast() if event["event"] == "act")
        self.assert_has(cast, actor_id="actor.1", spell_id="item.2")
        self.assert_has(blow, sr=7, actor_id="token.3", target_id="actor.1", weapon_id="club.3")

    def test_a_ruling_names_a_held_action_by_its_id(self):
        self.do(**deed("statement", "attack", target="Broo 1"))
        action = self.forecast()[0]["id"]
        self.do(**deed("statement", "attack", who="Broo 1", target="Asta"))
        self.do(kind="put", action_id=action, number=10)
        self.assertEqual(landings(self.forecast()), [("Broo 1", 8), ("Asta", 10)])
        self.do(kind="cancel", action_id=action)
        self.assertEqual(landings(self.forecast()), [("Broo 1", 8)])

    def test_a_parameter_may_have_a_half(self):
        self.do(**deed("statement", "move", metres=4.5))
        self.assertEqual(self.forecast()[0]["details"], {"metres": 4.5})
        error = self.refusal("say", fight="f", command=deed("statement", "move", metres=4.25))
        self.assert_has(error, code="usage", field="command.deeds[0].parameters.metres")

    def test_no_member_is_taken_for_another(self):
        for command, words in [
            ({"kind": "cancel", "nth": 1}, "needs `who`"),
            ({"kind": "cancel", "id": "1"}, "does not use `id`"),
            ({"kind": "cancel", "action_id": 1, "who": "Asta"}, "does not use `who`"),
            ({"kind": "remove", "action_id": 1}, "does not use `action_id`"),
            ({"kind": "add", "name": "Ulf", "who": "Asta"}, "does not use `who`"),
            ({"kind": "weapon", "name": "mace", "like": "Asta"}, "does not use `like`"),
            ({"kind": "rename", "who": "Asta"}, "needs `to`"),
            ({"kind": "set", "who": "Asta", "to": "Ulf"}, "does not use `to`"),
            ({"kind": "fighter", "name": "Ulf", "id": "a", "stats": {"id": "b"}}, "twice"),
        ]:
            error = self.refusal("say", fight="f", command=command)
            self.assert_has(error, code="usage", mistake=None)
            self.assertIn(words, error["message"])

    def test_a_mistake_has_a_finer_code(self):
        for line, mistake in [
            ("Ulf: dodge", "unknown_fighter"),
            ("Asta: atack", "unknown_word"),
            ("set Asta: DEX 0", "bad_value"),
            ("fighter Asta", "duplicate"),
            ("include absent.fight", "file"),
        ]:
            self.assert_has(
                self.refusal("say", fight="f", line=line), code="input", mistake=mistake
            )

    def test_a_menu_is_only_for_those_who_ask(self):
        def choices(**fields):
            found = self.ask("choices", fight="f", fighter="Asta", **fields)["choices"]
            return {choice["text"]: choice["availability"] for choice in found}

        menu = choices(menu=True)
        self.assertEqual(menu["attack with broadsword"], "now")
        self.assertEqual(menu["attack with dagger"], "not_now")
        self.assertNotIn("reload broadsword", menu)
        self.assertEqual(choices()["reload broadsword"], "never")


class Batches(Encounter):
    def test_all_is_one_undo(self):
        before = self.sheets()
        for batch in [
            {"lines": ["Asta takes 2 damage", "Asta falls"]},
            {"commands": [deed("happening", "takes", amount=2), deed("happening", "falls")]},
        ]:
            self.ask("say", fight="f", **batch)
            self.assertEqual(set(self.sheets()["Asta"]["states"]), {"wounded", "down"})
            self.ask("undo", fight="f")
            self.assertEqual(self.sheets(), before)

    def test_one_mistake_leaves_nothing_done(self):
        before = self.ask("save", fight="f")
        falls = deed("happening", "falls")
        for batch, field in [
            ({"lines": ["Asta falls", "Ulf falls"]}, "lines[1]"),
            ({"commands": [falls, falls | {"who": "Ulf"}]}, "commands[1]"),
            ({"commands": [falls, falls, {"kind": "rename", "who": "Asta"}]}, "commands[2]"),
            ({"lines": ["Asta falls"], "commands": [falls]}, "lines"),
            ({"line": "Asta falls", "commands": [falls]}, "commands"),
        ]:
            self.assertEqual(self.refusal("say", fight="f", **batch)["field"], field)
            self.assertEqual(self.ask("save", fight="f"), before)


class Includes(ServerTest):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.outside = Path(scratch.name)
        for path, fighter in [
            ("private.fight", "Spy"),
            ("campaign/party.fight", "Asta"),
            ("campaign/mounts.txt", "Bison"),
            ("campaign/caves/party.fight", "Brand"),
        ]:
            (self.outside / path).parent.mkdir(exist_ok=True)
            (self.outside / path).write_text(f"fighter {fighter}: DEX 10")
        self.server = self.start("--folder", "campaign", folder=self.outside)

    def fighters(self, **fields):
        return list(named(self.server.ask("sheet", **fields)["fighters"]))

    def test_scripts_come_first_then_beside_the_fight_then_the_folder(self):
        text = "include party.fight\ninclude mounts.txt"
        self.assertEqual(self.fighters(text=text), ["Asta", "Bison"])
        self.assertEqual(self.fighters(text=text, name="caves/a.fight"), ["Brand", "Bison"])
        scripts = {"party.fight": "fighter Ulf"}
        self.assertEqual(self.fighters(text=text, scripts=scripts), ["Ulf", "Bison"])

    def test_no_path_or_name_leads_out_of_the_folder(self):
        for fields in [
            {"text": "include ../private.fight"},
            {"text": f"include {self.outside}/private.fight"},
            {"text": "include private.fight"},
            {"text": "include private.fight", "name": "../a.fight"},
            {"text": "include private.fight", "name": f"{self.outside}/a.fight"},
        ]:
            for op in ["run", "open"]:
                self.assert_has(self.server.refusal(op, **fields), mistake="file", line=1)

    def test_without_a_folder_no_file_is_read(self):
        error = self.start(folder=self.outside).refusal("run", text="include private.fight")
        self.assertIn("not among the 'scripts'", error["message"])

    def test_a_mistake_is_placed_in_the_included_file(self):
        scripts = {"party.fight": "fighter Ulf\nweapon axe: SRR 3"}
        error = self.server.refusal("run", text="include party.fight", scripts=scripts)
        self.assert_has(error, file="party.fight", line=2)

    def test_a_save_needs_none_of_the_files(self):
        self.server.ask("open", fight="f", text="include party.fight", name="caves/a.fight")
        self.server.ask("say", fight="f", line="include mounts.txt")
        saved = self.server.ask("save", fight="f")["text"]
        for server in [self.server, self.start()]:
            self.assertEqual(server.ask("open", fight="g", text=saved)["differences"], [])
            self.assertEqual(
                list(named(server.ask("sheet", fight="g")["fighters"])), ["Brand", "Bison"]
            )

    def test_reload_reads_the_file_again(self):
        self.server.ask("open", fight="f", text="include party.fight")
        self.server.ask("reload", fight="f", scripts={"party.fight": "fighter Ulf"})
        self.assertEqual(self.fighters(fight="f"), ["Ulf"])
