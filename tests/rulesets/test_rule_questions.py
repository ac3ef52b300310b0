"""The questions that a rule puts to a fighter, and who answers them."""

import shutil

from program import ROOT
from prompt import PromptTest, flat
from server import ServerTest

SCRIPT = ROOT / "examples/own-rules/hold-back.lua"
# Tactics hold back an attack under 40%, once.
FIGHT = """rules rqg+hold-back.lua
fighter Asta: STR 10, CON 12, DEX 16, SIZ 12
  weapon broadsword: skill 30
fighter Post: HP 99, STR 10, SIZ 12, DEX 1
usually Asta: attack
"""


def answers(events):
    notes = [event.get("details", {}) for event in events if event["event"] == "note"]
    return [(note["answer"], note.get("by_tactics", False)) for note in notes if "answer" in note]


class Hosted(ServerTest):
    def with_rule(self, op, lines="", **fields):
        scripts = {SCRIPT.name: SCRIPT.read_text()}
        return self.ask(op, text=FIGHT + lines, scripts=scripts, **fields)

    def test_a_file_uses_its_answers_in_turn_and_then_tactics(self):
        lines = "Asta chooses strike\nAsta chooses to strike\n" + "round\n" * 4
        self.assertEqual(
            answers(self.with_rule("run", lines)["events"]),
            [("strike", False), ("strike", False), ("hold", True), ("strike", True)],
        )

    def test_a_standing_answer_gives_way_to_a_single_one(self):
        lines = "Asta chooses hold from now on\nround\nround\nAsta chooses strike\nround\n"
        given = [answer for answer, _ in answers(self.with_rule("run", lines)["events"])]
        self.assertEqual(given, ["hold", "strike", "hold"])

    def test_an_answer_that_was_not_used_is_noted(self):
        events = self.with_rule("run", "round\nPost chooses hold\n")["events"]
        self.assertIn("has not been asked", " ".join(event.get("text", "") for event in events))

    def test_a_host_is_asked_and_nothing_changes_until_it_answers(self):
        self.with_rule("open", "round\n", fight="f")
        before = self.ask("events", fight="f")
        error = self.refusal("finish", fight="f")
        self.assert_has(error, code="input", mistake="unanswered")
        self.assert_has(
            error["question"], fighter="Asta", name="hold_back", answers=["strike", "hold"]
        )
        self.assertEqual(self.ask("events", fight="f"), before)

        deed = {"verb": "answer_hold_back", "parameters": {"answer": "strike"}}
        self.ask("say", fight="f", command={"kind": "happening", "who": "Asta", "deeds": [deed]})
        self.assertEqual(answers(self.ask("finish", fight="f")["events"]), [("strike", False)])
        resumed = self.ask("open", text=self.ask("save", fight="f")["text"])
        self.assertEqual(answers(resumed["events"]), [("strike", False)])
        self.assertEqual(resumed["differences"], [])

    def test_one_who_is_only_joining_cannot_be_waited_for(self):
        script = """return { questions = { hand = { help = "Which?", answers = { "left", "right" } } },
          on = { join = function(fighter) fight.decide(fighter, "hand") end } }"""
        self.ask("open", rules="my", scripts={"my": script}, fight="f")
        events = self.ask("say", fight="f", line="fighter Cy")["events"]
        self.assertEqual(answers(events), [("left", True)])

    def test_a_forecast_does_not_wait(self):
        self.with_rule("open", "round\n", fight="f")
        acts = [e for e in self.ask("forecast", fight="f")["events"] if e["event"] == "act"]
        self.assertEqual([act.get("failed") for act in acts], [True])

    def test_a_simulation_goes_by_tactics_that_a_later_script_may_replace(self):
        def won(tactics):
            scripts = {SCRIPT.name: SCRIPT.read_text(), "t": tactics}
            text = FIGHT.replace("HP 99", "HP 3") + "usually Post: nothing\n"
            [odds] = self.ask("simulate", text=text, scripts=scripts, tactics="t", fights=20)[
                "odds"
            ]
            return odds["estimates"]["sides"][0]["wins"]["mean"]

        self.assertEqual(
            won('return { questions = { hold_back = function() return "hold" end } }'), 0
        )
        self.assertEqual(won("return {}"), 1)

    def test_tactics_that_give_no_answer_on_offer_are_an_error(self):
        script = SCRIPT.read_text().replace('return "hold"', 'return "wait"')
        error = self.refusal("run", text=FIGHT + "round", scripts={SCRIPT.name: script})
        self.assert_has(error, code="script", line=10)


class AtThePrompt(PromptTest):
    def setUp(self):
        super().setUp()
        shutil.copy(SCRIPT, self.folder)
        self.write("a.fight", FIGHT + "round\n")

    def test_it_asks_and_then_goes_on(self):
        printed = flat(self.play("next\nstrike", "a.fight").stdout)
        self.assertRegex(printed, r"Asta: Strike now.*SR 5 Asta: attack Post with broadsword 5 =")

    def test_it_asks_in_the_middle_of_a_roll(self):
        events = self.events("roll: success, failure, 5, chest\nstrike", "a.fight")
        self.assertEqual(answers(events), [("strike", False)])
        self.assertEqual([event["amount"] for event in events if event["event"] == "wound"], [5])

    def test_one_undo_takes_back_the_line_and_its_answer(self):
        events = self.events("next\nhold\nundo\nnext\nstrike", "a.fight")
        self.assertEqual(answers(events), [("strike", False)])
        self.assertEqual(
            answers(self.events("next\nhold\nundo\nredo", "a.fight")), [("hold", False)]
        )

    def test_it_goes_on_waiting_through_a_look_or_a_slip(self):
        lines = "roll: success, failure, 5, chest\nstatus\nstirke\nstrike"
        events = self.events(lines, "a.fight", status=2)
        self.assertEqual([event["amount"] for event in events if event["event"] == "wound"], [5])

    def test_a_line_that_is_given_up_is_named(self):
        for then in ["undo", "Post falls", "status"]:
            errors = self.play("next Asta attack\n" + then, "a.fight", status=2).stderr
            self.assertEqual(errors.count("'next Asta attack' was not carried out"), 1, errors)

    def test_a_fighter_whose_name_needs_quotes(self):
        self.write("b.fight", FIGHT.replace("Asta", '"Round"') + "round\n")
        self.assertEqual(answers(self.events("next\nhold", "b.fight")), [("hold", False)])
