"""Casting, and each spell's effect."""

import unittest

from blows import STURDY, play

# POW 30 fails to cast only on 96 to 00, and `cast` looks for a seed on which that does not happen.
FIGHTERS = """fighter Mage: STR 10, SIZ 12, DEX 19, POW 30, HP 15, attacks success, struck chest
    weapon broadsword: skill 60, damage 5
    fighter Foe: STR 10, SIZ 12, DEX 8, POW 10, HP 90, armour 2, attacks success, struck head
    weapon broadsword: skill 61, damage 5
    round
    """


def cast(lines, rules="rqg"):
    for seed in range(20):
        story = play(FIGHTERS + lines, rules, rounds=20, seed=seed)
        if not story.of("act", action="cast", failed=True):
            return story
    raise AssertionError("the spell never took effect")


class Effects(unittest.TestCase):
    def test_spells_that_land_together_wound_at_once(self):
        duel = "set Foe: DEX 19, POW 30\nMage: cast Disruption on Foe\nFoe: cast Disruption on Mage"
        wounds = [
            wound
            for seed in range(8)
            for wound in play(FIGHTERS + duel, rounds=2, seed=seed).of("wound")
        ]
        self.assertEqual({(wound["round"], wound["sr"]) for wound in wounds}, {(1, 1)})

    def test_bladesharp(self):
        for rules in ("rqg", "rq3-house"):
            story = cast("Mage: cast Bladesharp 3\nround\nMage: attack", rules)
            self.assertEqual(story.of("roll", roll="attack").values("chance"), [75])
            self.assertEqual(story.of("damage").values("total"), [8])

    def test_protection_and_shield(self):
        for spells, armour in [
            ("Protection 3", 3),
            ("Shield 2", 4),
            ("Protection 2\nround\nMage: cast Shield 1", 4),
        ]:
            story = cast(f"Mage: cast {spells}\nround\nFoe: attack")
            self.assertEqual(story.of("wound").values("amount"), [5 - armour])

    def test_a_spirit_spell_wears_off(self):
        story = cast("Mage: cast Protection 3\n" + "round\nFoe: attack\n" * 10)
        self.assertEqual(story.of("hit").values("armour")[:2], [3, 3])
        story = cast("Mage: cast Protection 3\n" + "round\n" * 10 + "Foe: attack")
        self.assertEqual(story.of("hit").values("armour"), [0])

    def test_demoralize(self):
        story = cast("Mage: cast Demoralize\nFoe: attack")
        self.assertEqual(story.of("roll", roll="attack").values("chance"), [31])

    def test_disruption(self):
        story = play(FIGHTERS + "usually Mage: cast Disruption", rounds=30)
        self.assertEqual(set(story.of("wound").values("amount")), {1, 2, 3})
        self.assertEqual(story.of("wound").values("amount"), story.of("damage").values("total"))
        self.assertEqual(set(story.of("wound").values("location")), {"head"})

    def test_heal_mends_the_worst_wound(self):
        wounds = "Mage takes 1 damage in the head\nMage takes 5 damage in the left leg\n"
        then = "\nround\nMage takes 1 damage in the left leg\nMage: stand"
        story = cast(wounds + "round\nMage: cast Heal 3" + then)
        self.assertEqual(story.of("healed").values("location"), ["left leg"])
        last = story.of("wound")[-1]
        self.assertEqual((last["location_hp"], last["hp"]), (2, 11))
        self.assertTrue(story.of("act", action="stand"))

    def test_heal_gives_no_more_than_was_lost(self):
        story = cast("Mage takes 2 damage\nMage: cast Heal 6")
        self.assertEqual(story.of("healed").values("amount"), [2])


class Casting(unittest.TestCase):
    def setUp(self):
        text = f"fighter M x10: {STURDY}, side m\nfighter T: HP 900, POW 15\n"
        self.story = play(text + "usually M: cast Disruption 2 on T\nround", rounds=30)

    def test_pow_times_five_and_then_pow_against_pow(self):
        casts = self.story.of("roll", roll="POW x 5%")
        contests = self.story.of("roll", roll="POW against POW")
        self.assertEqual(set(casts.values("chance")), {60})
        self.assertEqual(set(contests.values("chance")), {35})
        self.assertEqual(len(contests), sum(roll <= 60 for roll in casts.values("rolled")))
        won = sum(roll <= 35 for roll in contests.values("rolled"))
        self.assertEqual(len(self.story.of("wound")), won)

    def test_standing_orders_stop_short_of_a_faint(self):
        self.assertEqual(len(self.story.of("roll", roll="POW against POW", actor="M 1")), 5)
        self.assertIn("last", self.story.of("refused", actor="M 1")[0]["reason"])
