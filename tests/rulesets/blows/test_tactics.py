"""The default tactics, and the example of smarter ones."""

import unittest

from blows import STURDY, play
from program import ROOT

SWORD, SHIELD = "weapon broadsword: skill 60", "weapon medium shield: skill 50"


def done(gear, orders, happens="", rules="rqg", rounds=2):
    """What A does after a first round in which things befall him, and the whole story."""
    text = f"""fighter A: STR 10, SIZ 17, DEX 19, HP 15, attacks failure
        {gear}
        fighter B: {STURDY}, defends critical
        weapon medium shield: skill 50, damage 20
        usually A: {orders}
        round
        {happens}"""
    story = play(text, rules, rounds)
    acts = story.of("declared", actor="A", round=rounds)
    return [" ".join(filter(None, [e["action"], e.get("weapon")])) for e in acts], story


class Default(unittest.TestCase):
    def test_follows_orders(self):
        acts, _ = done(f"{SWORD}\n{SHIELD}", "attack, parry")
        self.assertEqual(acts, ["attack broadsword", "parry"])

    def test_stands_up(self):
        acts, _ = done(SWORD, "attack, dodge", "at 12 A falls")
        self.assertEqual(acts, ["stand", "attack broadsword", "dodge"])

    def test_fights_on_from_the_ground_with_a_bad_leg(self):
        acts, story = done(SWORD, "attack", "A loses the use of the left leg")
        self.assertEqual((acts, story.of("refused", round=2)), (["attack broadsword"], []))

    def test_picks_up_a_weapon_or_a_shield(self):
        for item in ("broadsword", "medium shield"):
            acts, _ = done(f"{SWORD}\n{SHIELD}", "attack, parry", f"at 12 A drops {item}")
            self.assertEqual(acts, [f"grab {item}", "attack broadsword", "parry"])

    def test_leaves_a_shield_that_he_has_no_arm_for(self):
        orders = "attack, parry with medium shield"
        acts, story = done(f"{SWORD}\n{SHIELD}", orders, "A loses the use of the left arm")
        self.assertEqual((acts, story.of("refused")), (["attack broadsword"], []))

    def test_draws_a_spare_when_his_weapon_breaks(self):
        gear = f"{SWORD}\nweapon dagger: skill 40, sheathed"
        acts, _ = done(gear, "attack with broadsword", "B: parry")
        self.assertEqual(acts, ["draw dagger", "attack dagger"])

    def test_leaves_a_spare_sheathed_until_then(self):
        acts, _ = done(f"weapon dagger: skill 40, sheathed\n{SWORD}", "attack")
        self.assertEqual(acts, ["attack broadsword"])

    def test_an_archer_with_no_shots_turns_to_melee(self):
        gear = f"weapon self bow: skill 50, loaded, shots 1\n{SWORD}, sheathed"
        acts, _ = done(gear, "shoot")
        self.assertEqual(acts, ["draw broadsword", "attack broadsword"])

    def test_yields_with_nothing_to_attack_with(self):
        for gear, orders, happens in [
            (f"{SWORD}\n{SHIELD}", "attack", "B: parry"),
            (f"{SWORD}\n{SHIELD}", "attack, attack with medium shield", "B: parry"),
            (f"{SWORD}\n{SHIELD}", "attack", "A loses the use of the right arm"),
            ("weapon self bow: skill 50, loaded, shots 1", "shoot", ""),
        ]:
            _, story = done(gear, orders, happens)
            self.assertIn("yields", story.of("out", actor="A")[0]["text"])

    def test_a_man_who_only_defends_does_not_yield(self):
        _, story = done(f"{SWORD}\n{SHIELD}", "parry", "A loses the use of the right arm")
        self.assertFalse(story.of("out"))

    def test_takes_a_new_target(self):
        text = f"""fighter A: {STURDY}, attacks critical
            {SWORD}
            weapon dagger: skill 40, sheathed
            fighter B: HP 3, side b
            fighter C: HP 3, side b
            usually A: attack C
            round"""
        self.assertEqual(play(text, rounds=5).of("act").values("target"), ["C", "B"])


class Protect(unittest.TestCase):
    def test_casts_until_the_spell_takes_and_goes_on_attacking(self):
        text = f"""fighter A: {STURDY}, side a
            {SWORD}
            spell Protection
            fighter Hireling: {STURDY}, side a
            {SWORD}
            fighter B: HP 900
            usually A: attack B
            usually Hireling: attack B
            round"""
        story = play(text, f"rqg+{ROOT}/examples/tactics/protect.lua", rounds=9)
        casts = story.of("act", action="cast")
        self.assertEqual(casts.values("actor"), ["A"] * len(casts))
        self.assertEqual(casts.values("failed"), [True] * (len(casts) - 1) + [None])
        self.assertEqual(len(story.of("act", action="attack")), 18)
