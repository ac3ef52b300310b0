"""The operations that keep nothing give what the program does."""

import tempfile
from pathlib import Path

from program import output, printed_json
from server import BLOWS, PAIR, ServerTest, example, landings, slower_by

DUEL = example("duel.fight")
COORDINATION = example("coordination.fight")


class AsTheProgram(ServerTest):
    def test_run(self):
        for fields, flags in [
            ({}, []),
            ({"roll": True, "seed": 5}, ["--roll", "--seed=5"]),
            ({"roll": True, "seed": str(2**64 - 1)}, ["--roll", f"--seed={2**64 - 1}"]),
            ({"roll": True, "stream": 6}, ["--fight=7"]),
            ({"rules": "rq3-house", "roll": True}, ["--rules=rq3-house", "--roll"]),
            ({"options": {"round_length": 5}}, ["--option=round_length=5"]),
        ]:
            with self.subTest(flags):
                events = self.ask("run", text=DUEL, **fields)["events"]
                self.assertEqual(events, printed_json("run", "-", *flags, text=DUEL))

    def test_compare(self):
        stacks = ["rqg", "rqg-quickstart", "round_length=10"]
        found = self.ask("compare", text=COORDINATION, rules=stacks)
        self.assertEqual(
            [found["comparison"]], printed_json("compare", "-", *stacks, text=COORDINATION)
        )

    def test_compare_with_the_fights_own_rules_and_the_odds(self):
        found = self.ask("compare", text=DUEL, rules=[None, "rq3-house"], fights=20, seed=3)
        printed = printed_json("compare", "-", "rq3-house", "--fights=20", "--seed=3", text=DUEL)
        self.assertEqual([found["comparison"]], printed)

    def test_pictures_and_reports(self):
        stacks = ["rqg", "rq3-house"]
        title = "A fight, under 2 rulesets"
        found = self.ask("compare", text=BLOWS, rules=stacks, svg=True, html=True, title=title)
        with tempfile.TemporaryDirectory() as folder:
            svg, html = Path(folder, "a.svg"), Path(folder, "a.html")
            output("compare", "-", *stacks, "--svg", svg, "--html", html, text=BLOWS)
            self.assert_has(found, svg=svg.read_text(), html=html.read_text())
            output("run", "-", "--svg", svg, text=BLOWS)
            self.assertEqual(self.ask("run", text=BLOWS, svg=True)["svg"], svg.read_text())

    def test_simulate_with_tactics(self):
        party, scripts = example("party.fight"), {"protect": example("tactics/protect.lua")}
        [found] = self.ask("simulate", text=party, fights=8, tactics="protect", scripts=scripts)[
            "odds"
        ]
        flags = ["--fights=8", "--tactics=examples/tactics/protect.lua"]
        [printed] = printed_json("simulate", "-", *flags, text=party)
        self.assertEqual(found, {**printed, "rules": "rqg+protect"})

    def test_simulate_gives_the_odds_of_a_comparison(self):
        stacks = ["rqg", "rqg-quickstart"]
        [printed] = printed_json("compare", "-", *stacks, "--fights=30", text=DUEL)
        found = self.ask("simulate", text=DUEL, rules=stacks, fights=30, threads=2)
        self.assertEqual(found["odds"], [column["odds"] for column in printed["rulesets"]])

    def test_cards(self):
        stacks = ["rqg", "rq3-house"]
        found = [self.ask("cards", text=COORDINATION, rules=one, rivals=stacks) for one in stacks]
        self.assertEqual(found, printed_json("card", "-", *stacks, text=COORDINATION))

    def test_chosen_cards_under_several_rulesets(self):
        stacks = ["rqg", "rq3-house"]
        found = self.ask("cards", text=DUEL, rules=stacks, fighters=["Brand"], html=True, all=True)
        self.assertIn("Brand", found.pop("html"))
        printed = printed_json("card", "-", *stacks, "--fighter=Brand", text=DUEL)
        self.assertEqual([found, *found.pop("compared")], printed)

    def test_a_precision_a_side_and_each_fight(self):
        found = self.ask("simulate", text=DUEL, within=9.5, side="Brand", each_fight=True)
        flags = ["--within=9.5", "--side=Brand", "--each"]
        self.assertEqual(found["odds"], printed_json("simulate", "-", *flags, text=DUEL))
        self.assert_has(self.refusal("simulate", text=DUEL, within=0), field="within")

    def test_sweep(self):
        stacks, vary = ["rqg", "rq3-house"], "Brand armour=0,20"
        found = self.ask("sweep", text=DUEL, rules=stacks, vary=vary, fights=20, html=True)
        self.assertIn("<svg", found.pop("html"))
        flags = ["--vary", vary, "--fights=20"]
        self.assertEqual([found], printed_json("sweep", "-", *stacks, *flags, text=DUEL))

    def test_openings(self):
        found = self.ask("openings", text=DUEL, fighter="Asta", fights=20, html=True)
        self.assertIn("Asta", found.pop("html"))
        flags = ["--openings=Asta", "--fights=20"]
        self.assertEqual([found], printed_json("sweep", "-", *flags, text=DUEL))

    def test_version_and_rulesets(self):
        version = output("--version").split()[1]
        self.assertEqual(self.ask("version"), {"version": version, "protocol": 1, "save_format": 2})
        lines = output("rules").splitlines()
        listed = {line.split()[0] for line in lines if line[:2] == "  " and line[2] != " "}
        tweaks = {entry["name"]: entry["tweak"] for entry in self.ask("rulesets")["rulesets"]}
        self.assertEqual(set(tweaks), listed)
        self.assert_has(tweaks, rqg=False, riposte=True)


class Results(ServerTest):
    def test_a_mistake_has_its_place(self):
        error = self.refusal("run", text=PAIR + "round\nAsta: atack Broo\n", name="ambush")
        self.assert_has(error, code="input", file="ambush", line=6, column=7)
        self.assertEqual(self.refusal("run", text="rund")["file"], "fight")

    def test_verdicts(self):
        found = self.ask("test", text=BLOWS + "expect Asta attack at 7\nexpect Broo attack at 2\n")
        self.assertEqual(
            [(v["line"], v["holds"]) for v in found["verdicts"]], [(8, True), (9, False)]
        )
        self.assertFalse(found["passed"])
        self.assertTrue(self.ask("test", text=BLOWS + "expect Broo attack at 8\n")["passed"])
        self.assertEqual(self.ask("test", text=BLOWS), {"passed": False, "verdicts": []})

    def test_each_rulesets_events_and_description(self):
        found = self.ask(
            "compare",
            text="option round_length 11\n" + BLOWS,
            rules=[None, "slow"],
            scripts={"slow": slower_by(2)},
            events=True,
            describe=True,
        )
        times = [landings(events) for events in found["events"]]
        self.assertEqual(times, [[("Asta", 7), ("Broo", 8)], [("Asta", 9), ("Broo", 10)]])
        self.assertIn("window", {event["event"] for event in found["events"][0]})
        self.assertEqual([rules["name"] for rules in found["descriptions"]], ["rqg", "rqg+slow"])
        options = {option["name"]: option for option in found["descriptions"][1]["options"]}
        self.assert_has(options["round_length"], value=11, default=12)

    def test_a_group_that_fares_alike_shares_a_row(self):
        text = PAIR.replace("Broo:", "Broo x3:") + "round\nBroo: attack Asta\n"
        rows = self.ask("compare", text=text)["comparison"]["rows"]
        self.assertEqual([row["who"] for row in rows], ["Broo 1-3", None, None])

    def test_a_rivals_word_is_undefined_and_its_fault_is_its_own(self):
        text = PAIR + "round\nAsta: yodel\n"
        scripts = {"alps": 'return { actions = { yodel = { help = "Sing.", says = "yodel" } } }'}
        self.assertEqual(self.refusal("run", text=text, scripts=scripts)["code"], "input")
        events = self.ask("run", text=text, scripts=scripts, rivals=["alps"])["events"]
        self.assertIn("undefined", [event.get("code") for event in events])
        self.ask("compare", text=text, rules=["rqg", "alps"], scripts=scripts)
        error = self.refusal("compare", text=text, rules=["rqg", "alps"], scripts={"alps": "\n}"})
        self.assert_has(error, code="script", file="alps.lua", line=2, ruleset=1)
        self.assert_has(self.refusal("run", text=BLOWS, rivals=["alps"]), field="rivals[0]")

    def test_an_option_may_not_hide_what_is_compared(self):
        rules = ["rqg", "rqg + Round_Length=10"]
        error = self.refusal("compare", text=BLOWS, rules=rules, options={"round_length": 8})
        self.assert_has(error, code="input", field="options.round_length", ruleset=1)

    def test_an_options_name_and_value_are_never_syntax(self):
        for op, fields in [("run", {"text": BLOWS}), ("rules", {}), ("check", {"fights": 0})]:
            for options in [
                {"ties=dex": ""},
                {"ties": "dex+riposte"},
                {"ties": "dex # x"},
                {"": 1},
            ]:
                with self.subTest(op=op, options=options):
                    self.assertEqual(self.refusal(op, options=options, **fields)["code"], "input")

    def test_a_text_option_arrives_whole(self):
        motto = 'Death, or "glory" # 1'
        scripts = {"a": 'return { options = { motto = { default = "none", help = "A cry." } } }'}
        rules = {"rules": "a", "scripts": scripts, "options": {"motto": motto}}
        self.ask("open", fight="f", text=BLOWS, **rules)
        self.ask("open", fight="resumed", text=self.ask("save", fight="f")["text"])
        for described in [
            self.ask("rules", **rules),
            self.ask("rules", fight="resumed"),
            *self.ask("compare", text=BLOWS, describe=True, **rules)["descriptions"],
        ]:
            self.assertIn(motto, [option["value"] for option in described["options"]])

    def test_progress_comes_before_the_reply(self):
        request = {"id": "p", "op": "simulate", "text": DUEL, "fights": 300}
        self.assertEqual(len(self.server.lines(request)), 1)
        *reports, reply = self.server.lines({**request, "progress": True})
        self.assertEqual({(r["id"], r["progress"]["total"]) for r in reports}, {("p", 300)})
        done = [report["progress"]["done"] for report in reports]
        self.assertEqual(done, sorted(done))
        self.assertEqual(reply["result"]["odds"][0]["fights"], 300)
