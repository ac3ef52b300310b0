"""Standing orders with conditions."""

import unittest

from blows import STURDY, complaint, play
from program import InFolder, printed_json

# At POW 100 a spell fails only on 96 or more. Nobody hits, unless a test says so.
CAST = f"""fighter Asta: {STURDY.replace("POW 12", "POW 100")}, side a, attacks failure
  weapon broadsword: skill 50
  weapon self bow: skill 50, loaded
  spell Protection 2
  spell Heal 2
fighter Friend x3: STR 10, SIZ 12, DEX 12, POW 12, HP 20, side a
fighter Foe x2: {STURDY}, side b, attacks failure
  weapon broadsword: skill 50
usually Foe 2: attack Friend 3
"""


def story_of(orders, more="round", rounds=3, rules="rqg"):
    """On a seed with which no spell fails."""
    for seed in range(20):
        story = play(f"{CAST}usually Asta: {orders}\n{more}\n", rules, rounds, seed=seed)
        if not story.of("act", failed=True):
            return story
    raise AssertionError("a spell failed every time")


def deeds(orders, more="round", rounds=3, rules="rqg"):
    """What Asta does in each round, leaving out defences."""
    acts = story_of(orders, more, rounds, rules).of("act", actor="Asta")
    return [" ".join(acts.of("act", round=n).values("action")) for n in range(1, rounds + 1)]


class Conditions(unittest.TestCase):
    def test_rounds(self):
        for condition, expected in {
            "in the first round": ["attack", "", ""],
            "in round 2": ["", "attack", ""],
            "after the first round": ["", "attack", "attack"],
            "from round 3": ["", "", "attack"],
            "unless in round 2": ["attack", "", "attack"],
            "from round 2 and unless in round 3": ["", "attack", ""],
        }.items():
            self.assertEqual(
                deeds(f"attack Foe 1 with broadsword {condition}"), expected, condition
            )

    def test_a_spell_is_cast_again_only_when_it_has_run_out(self):
        """Spirit magic lasts ten rounds."""
        rounds = deeds("cast Protection unless it is up", rounds=13)
        self.assertEqual(rounds[:10], ["cast"] + [""] * 9)
        self.assertEqual(rounds[10:].count("cast"), 1)

    def test_under_a_spell(self):
        orders = "cast Protection in round 2, attack with broadsword while under Protection"
        self.assertEqual(deeds(orders), ["", "cast", "attack"])

    def test_whoever_is_worst_hurt_goes_by_the_share_that_is_left(self):
        hurt = {"Asta": 4, "Friend 1": 1, "Friend 2": 3}
        wounds = "".join(f"at 12 {who} takes {n} damage in the chest\n" for who, n in hurt.items())
        wounds = f"round\n{wounds}round"
        casts = story_of("cast Heal on whoever is worst hurt", wounds, 2).of("act", actor="Asta")
        self.assertEqual([(cast["round"], cast["target"]) for cast in casts], [(2, "Friend 2")])

    def test_for_an_attack_the_worst_hurt_is_a_foe(self):
        wounds = "round\nat 12 Foe 2 takes 1 damage in the chest\nat 12 Friend 1 takes 3 damage in the chest"
        for order in ("attack the worst hurt", "cast Disruption on whoever is worst hurt"):
            acts = story_of(order, wounds + "\nround", 2).of("act", actor="Asta")
            self.assertEqual(acts.values("target"), ["Foe 2"])

    def test_a_healer_passes_over_one_whose_magic_would_stop_the_spell(self):
        wounds = (
            "round\nFriend 2: cast Countermagic 4\nat 12 Friend 1 takes 1 damage in the chest\n"
        )
        wounds += "at 12 Friend 2 takes 3 damage in the chest\nround"
        casts = story_of("cast Heal on the worst hurt", wounds, 2).of("act", actor="Asta")
        self.assertEqual(casts.values("target"), ["Friend 1"])

    def test_wounded_is_about_the_friend_whom_the_order_names(self):
        wounds = "round\nat 12 Asta takes 1 damage in the chest\n"
        wounds += "round\nat 12 Friend 1 takes 1 damage in the chest\nround"
        self.assertEqual(deeds("cast Heal on Friend 1 if wounded", wounds), ["", "", "cast"])

    def test_then_after_a_plain_order_does_both(self):
        orders = "cast Protection, then attack with broadsword"
        self.assertEqual(deeds(orders, rounds=1), ["cast attack"])

    def test_one_who_is_down_does_not_flee(self):
        lamed = "set Asta: CON 10, HP 12\nround\nat 9 Asta takes 4 damage in the left leg\nround"
        for rules in ("rqg", "rq3-house"):
            story = story_of("dodge, flee when wounded", lamed, 3, rules)
            self.assertEqual(story.of("act", action="flee") + story.of("out"), [])
            story = story_of("dodge", lamed + "\nAsta: flee", 2, rules)
            self.assertIn("is down", story.of("refused", action="flee")[0]["reason"])

    def test_a_mount_is_not_counted_and_goes_with_its_rider(self):
        text = f"fighter Horse: {STURDY}, side a\nfighter Rider: {STURDY}, side a, riding Horse\n"
        text += f"fighter Foe: {STURDY}, side b\nusually Rider: flee when alone\n"
        for rules in ("rqg", "rq3-house"):
            self.assertEqual(play(text, rules).of("out").values("actor"), ["Rider", "Horse"])

    def test_shooting_until_closed_with(self):
        orders = "shoot until closed with, then attack with broadsword"
        closing = "usually Foe 1: attack Asta in round 2\nround"
        for rules in ("rqg", "rq3-house"):
            found = deeds(orders, closing, 3, rules)
            self.assertEqual(
                [found[0], found[1], found[2].split()[-1]], ["shoot", "shoot", "attack"]
            )

    def test_hit_points(self):
        for condition, wound, leaves in [
            ("when wounded", 1, True),
            ("at half hit points", 9, False),
            ("at half hit points", 10, True),
            ("at 85 percent HP", 2, False),
            ("at 85 percent HP", 3, True),
            ("at 12 HP", 7, False),
            ("at 12 HP", 8, True),
        ]:
            more = f"usually Friend 1: yield {condition}\nround\nat 12 Friend 1 takes {wound} damage\nround"
            outs = story_of("dodge", more, 2).of("out", actor="Friend 1")
            self.assertEqual(outs.values("round"), [2] if leaves else [], (condition, wound))

    def test_the_state_of_the_side(self):
        """One friend leaves in each of rounds 1 to 3, and she sees it in the next."""
        more = "".join(f"round\nat 12 Friend {n} is out\n" for n in (1, 2, 3)) + "round"
        for condition, first in {
            "without Friend 1": 2,
            "when half the side is down": 3,
            "without Friend": 4,
            "when alone": 4,
            "if outnumbered": 4,
        }.items():
            found = deeds(f"attack Foe 1 with broadsword {condition}", more, 4)
            self.assertEqual(found.index("attack") + 1, first, condition)

    def test_fleeing_takes_the_place_of_the_other_orders(self):
        for rules in ("rqg", "rq3-house"):
            orders = "attack with broadsword, parry, flee in round 2"
            self.assertEqual(deeds(orders, rules=rules), ["attack", "flee", ""])
            self.assertEqual(story_of(orders, rules=rules).of("out").values("actor"), ["Asta"])

    def test_otherwise_follows_the_first_that_holds(self):
        orders = (
            "cast Protection in round 1, otherwise shoot in round 2, else attack with broadsword"
        )
        self.assertEqual(deeds(orders), ["cast", "shoot", "attack"])

    def test_nobody_casts_what_he_cannot_pay_for(self):
        """Five points pay for two castings."""
        story = story_of(
            "cast Protection, otherwise attack with broadsword", "set Asta: MP 5\nround"
        )
        self.assertEqual(story.of("act", actor="Asta").values("action"), ["cast", "cast", "attack"])
        self.assertEqual(story.of("refused"), [])
        plain = story_of("cast Protection", "set Asta: MP 5\nround")
        self.assertEqual(plain.of("act", actor="Asta").values("action"), ["cast", "cast"])


class Mistakes(unittest.TestCase):
    def test_each_names_its_place_and_cause(self):
        for line, cause in {
            "usually Asta: flee if wonded": "no condition 'wonded'",
            "usually Asta: flee without Fried": "without _",
            "usually Asta: flee at 25% HP": "write 'percent'",
            "usually Asta: flee at 5 HP or less": "leave out 'or less'",
            "usually Asta: if wounded, flee": "follows its action with no comma",
            "usually Asta: flee if hurt otherwise attack": "a comma must come before 'otherwise'",
            "usually Asta: shoot in round 1, then attack": "'then' may mean two things",
            "usually Asta: attack\nusually Asta: flee if hurt": "the standing orders on line 10",
            "usually Asta: flee if": "a condition must follow 'if'",
            "usually Asta: flee if wounded or alone": "cannot be joined with 'or'",
            "usually Asta: flee unless wounded and alone": "put 'if' or 'unless' before the next",
            "usually Asta: otherwise flee": "goes between two orders",
            "usually Asta: attack unless it is up": "'it is up' goes with a spell",
            "usually Asta: attack Fo if wounded": "Fo",
            "round\nAsta: flee if wounded": "only a standing order can have a condition",
        }.items():
            with self.subTest(line):
                said = complaint(CAST + line + "\nround\n", "rqg+./loaded.lua")
                self.assertIn(cause, said)
                self.assertRegex(said, r":1[01]:")

    def test_a_missing_skill_is_found_before_it_is_needed(self):
        text = CAST + "usually Asta: give first aid to the worst hurt"
        self.assertIn("Asta needs: a 'first aid' skill", complaint(text, "rqg+./loaded.lua"))


class HouseRule(InFolder):
    def setUp(self):
        super().setUp()
        self.write(
            "even.lua",
            """
            return { order_conditions = { every = {
              help = "The round is a multiple of that.",
              says = "every <nth:1-10> rounds",
              holds = function(_, given) return fight.round() % given.nth == 0 end,
            } } }
            """,
        )
        self.write("a.fight", CAST.replace(", attacks failure", "") + self.ORDERS)

    ORDERS = "usually Asta: attack with broadsword every 2 rounds\n" + "round\n" * 4

    def test_it_can_add_a_condition(self):
        events = printed_json("run", "a.fight", "--rules=rqg+./even.lua", folder=self.folder)
        acts = [e for e in events if e["event"] == "act" and e["actor"] == "Asta"]
        self.assertEqual([act["round"] for act in acts], [2, 4])

    def test_a_ruleset_that_lacks_it_says_so_and_leaves_out_the_whole_order(self):
        printed = self.program("compare", "a.fight", "rqg+./even.lua", "rqg", "--fights=5")
        self.assertRegex(printed, r"Not modelled.*every 2 rounds")
