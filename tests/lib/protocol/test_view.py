"""What the GM, and each side, may know of an open fight."""

import json

from server import ServerTest, landings

# Asta's blow costs DEX 2 + SIZ 2 + broadsword 2, and a broo's DEX 3 + SIZ 1 + club 4. A broo has
# 13 HP. Numbers that nothing else has are given to the broos, so that a leak can be searched for.
FIGHT = """\
fighter Asta: STR 11, CON 13, SIZ 12, DEX 13, POW 14, side party
  weapon broadsword: skill 75
fighter Broo x2: STR 10, CON 12, SIZ 15, DEX 10, POW 10, dodge 37, side chaos
  weapon club: skill 43
  spell Demoralize
round
"""


def told(events, kind):
    return [(event["actor"], event["text"]) for event in events if event["event"] == kind]


class Viewing(ServerTest):
    def after(self, *lines, **fields):
        fight = self.ask("open", text=FIGHT)["fight"]
        for line in lines:
            self.ask("say", fight=fight, line=line)
        return self.ask("view", fight=fight, **fields)

    def test_the_gm_has_everything(self):
        view = self.after("Asta: attack Broo 1", "Broo: attack Asta", "next")
        self.assertEqual(landings(view["events"]), [("Asta", 6)])
        self.assertEqual(landings(view["forecast"]), [("Broo 1", 8), ("Broo 2", 8)])
        self.assertEqual([sheet["name"] for sheet in view["sheets"]], ["Asta", "Broo 1", "Broo 2"])
        self.assertEqual([tick["sr"] for tick in view["axis"]["ticks"]], [6, 8])
        self.assertEqual(view["undo"], "next")

    def test_who_has_spoken_and_what_he_would_repeat(self):
        def speech(*lines):
            keys = ("has_spoken", "statement", "earlier_statement", "has_orders")
            return [tuple(map(it.get, keys)) for it in self.after(*lines)["fighters"]]

        lines = [
            "Asta: attack Broo 1, parry",
            "Broo 1: nothing",
            "usually Broo 2: attack",
        ]
        with_orders = (False, None, None, True)
        self.assertEqual(
            speech(*lines),
            [
                (True, "attack Broo 1, parry", None, None),
                (True, "nothing", None, None),
                with_orders,
            ],
        )
        later = [
            (False, None, "attack Broo 1, parry", None),
            (False, None, "nothing", None),
        ]
        self.assertEqual(speech(*lines, "finish"), [*later, with_orders])
        self.assertEqual(speech(*lines, "round"), [*later, with_orders])

    def test_what_the_foes_intend_makes_no_difference_until_it_lands(self):
        for steps in [[], ["next"]]:
            views = [
                self.after("Asta: attack Broo 1", f"Broo: {intent}", *steps, side="party")
                for intent in [
                    "attack Asta, parry",
                    "attack Asta aimed, dodge",
                    "nothing",
                ]
            ]
            self.assertEqual(landings(views[0]["events"] + views[0]["forecast"]), [("Asta", 6)])
            self.assertEqual(views[1:], views[:1] * 2)

    def test_a_foes_blow_is_seen_without_his_numbers(self):
        view = self.after("Asta: parry", "Broo 1: attack Asta", "next", side="Party")
        blow = view["events"][-1]
        self.assert_has(blow, actor="Broo 1", sr=8, text="attack Asta with club")
        self.assertEqual({chance["fighter"] for chance in blow["chances"]}, {"Asta"})
        self.assertIn("parry", blow["defences"])
        self.assertEqual({"terms", "start", "arithmetic", "id", "line"} & set(blow), set())

    def test_a_foes_spell_is_not_named(self):
        lines = [
            "Broo 2 has Protection 2",
            "Broo 1: cast Demoralize on Asta",
            "Broo 1 fails",
            "finish",
        ]
        view = self.after(*lines, side="party")
        self.assertEqual(told(view["events"], "act"), [("Broo 1", "cast")])
        self.assertNotRegex(json.dumps(view), "Demoralize|Protection")

    def test_dice_show_only_ones_own_rolls_and_wounds(self):
        view = self.after(
            "Asta: attack Broo 1",
            "Broo: attack Asta, dodge",
            "roll: 50, 90, 2, 12",
            "roll Broo 2 attack: 30, 90, 3, 1, 12",
            "Broo 1 falls",
            "Broo 2 takes 2 damage",
            side="party",
        )
        reports = [it for it in view["events"] if it["event"] in ("roll", "damage", "hit", "wound")]
        self.assertEqual({it["actor"] for it in reports}, {"Asta"})
        self.assertIn("wound", [it["event"] for it in reports])
        self.assertEqual(told(view["events"], "happening"), [("Broo 1", "falls")])
        self.assertNotRegex(json.dumps(view), r"\b(37|43)\b")
        self.assertEqual([sheet["name"] for sheet in view["sheets"]], ["Asta"])
        self.assertEqual({"undo", "redo", "seed"} & set(view), set())
        self.assert_has(view["fighters"][1], weapons=[], spells=[], conditions=[], has_spoken=True)
        self.assertNotIn("statement", view["fighters"][1])

    def test_choices_follow_a_statement_that_is_still_being_built(self):
        self.ask("open", fight="f", text=FIGHT)

        def attack_after(*deeds):
            found = self.ask("choices", fight="f", fighter="Broo 1", after=deeds)["choices"]
            return next(it for it in found if it["deed"]["verb"] == "attack")

        self.assert_has(attack_after(), sr=8, allowed=True)
        # The spell takes DEX 3, and 1 for its second magic point.
        later = attack_after({"verb": "cast", "parameters": {"spell": "Protection", "points": 2}})
        self.assert_has(later, sr=12, line='Broo 1: cast "Protection" 2, attack with club')
        self.assertFalse(self.ask("view", fight="f")["fighters"][1]["has_spoken"])
        error = self.refusal("choices", fight="f", fighter="Asta", after=[{"verb": "fly"}])
        self.assert_has(error, mistake="unknown_word")

    def test_happenings_say_what_they_change_on_a_sheet(self):
        self.ask("open", fight="f", text=FIGHT + "Asta has Protection 2\n")
        verbs = self.ask("rules", fight="f")["happenings"]

        def asta_after(kind, field, **parameters):
            [verb] = [it["name"] for it in verbs if it.get(kind) == field]
            deeds = [{"verb": verb, "parameters": parameters}]
            self.ask(
                "say",
                fight="f",
                command={"kind": "happening", "who": "Asta", "deeds": deeds},
            )
            return self.ask("view", fight="f")["sheets"][0]

        for points, full in [("hp", 13), ("mp", 14)]:
            self.assertEqual(asta_after("lowers", points, amount=3)[points]["now"], full - 3)
            self.assertEqual(asta_after("raises", points, amount=1)[points]["now"], full - 2)
        left = asta_after("removes", "spell", spell="Protection")["conditions"]
        self.assertNotIn("Protection", [it.get("spell") for it in left])

    def test_earlier_rounds_can_be_left_out(self):
        view = self.after("Asta: attack", "round", from_round=2)
        self.assertEqual([(it["event"], it["round"]) for it in view["events"]], [("round", 2)])

    def test_an_unknown_side_is_a_mistake(self):
        self.ask("open", fight="f", text=FIGHT)
        error = self.refusal("view", fight="f", side="heroes")
        self.assertEqual(error["code"], "input")
        self.assertIn("party", error["message"])
