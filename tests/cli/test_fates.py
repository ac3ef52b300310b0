"""What the odds count of each fighter, and how far they can be trusted."""

import math
import statistics

from program import InFolder, printed_json

# Asta always hits, for exactly 14, in the chest. A victim has 12 hit points, and 5 of them there.
RULES = """
return {
  procedures = {
    contest_roll = function() return "success", 50 end,
    hit_location = function() return "chest" end,
  },
}
"""
SURE = "rqg+./sure.lua+unnamed_defence=none"
CERTAIN = """
fighter Asta: STR 10, CON 12, SIZ 12, DEX 12, POW 12, side party, PC
  weapon rod: SR 2, skill 50, damage 14, HP 10
fighter Victim: STR 10, CON 12, SIZ 12, DEX 5, POW 12, armour 2, side foes
fighter Coward x2: STR 10, CON 12, SIZ 12, DEX 5, POW 12, side foes
usually Asta: attack Victim
usually Coward 1: yield
usually Coward 2: yield in round 2
"""

# Each fight is one toss for each side, and under `heads` Heads wins on that many of 100.
COIN = """
return {
  extends = false,
  options = { heads = { help = "-", default = 30 } },
  on = { round_start = function()
    local loser = dice.roll(100) <= options.heads and "Tails" or "Heads"
    fight.find(loser).loss = dice.roll(6)
    fight.remove(fight.find(loser))
  end },
  measures = { fighter = {
    out = { help = "-", share = true, headline = "loses", count = function(f) return f.out end },
    loss = { help = "-", count = function(f) return f.loss end },
  } },
}
"""


def named(items):
    return {item["name"]: item for item in items}


def means(item):
    return {key: value["mean"] for key, value in item.items() if isinstance(value, dict)}


class Fates(InFolder):
    def setUp(self):
        super().setUp()
        self.write("sure.lua", RULES)
        self.write("a.fight", f"rules {SURE}\n{CERTAIN}")

    def odds(self, *flags, fight="a.fight"):
        return printed_json("simulate", fight, *flags, folder=self.folder)[0]

    def test_a_fight_whose_end_is_certain(self):
        """14 less 2 of armour takes all 12 hit points, and maims the chest, which bleeds 1."""
        estimates = self.odds("--fights=10")["estimates"]
        fighters = named(estimates["fighters"])
        nothing = dict.fromkeys(means(fighters["Asta"]), 0)
        self.assertEqual(means(fighters["Asta"]), nothing | {"damage_dealt": 12})
        dead = {"dead": 1, "out": 1, "maimed": 1, "damage_taken": 13}
        self.assertEqual(means(fighters["Victim"]), nothing | dead)
        self.assertEqual(means(fighters["Coward 2"]), nothing | {"out": 1})
        self.assertEqual(means(named(estimates["groups"])["Coward"]), nothing | {"out": 1})
        sides = named(estimates["sides"])
        self.assertEqual([means(side)["wins_with_nobody_lost"] for side in sides.values()], [1, 0])
        self.assertEqual([means(side)["someone_dead"] for side in sides.values()], [0, 1])

    def test_points_spent(self):
        """At POW 100 one casting in 20 fails, and costs nothing."""
        text = self.read("a.fight").replace("POW 12, side party", "POW 100, side party")
        self.write("a.fight", text + "round\nAsta: cast Protection 3\n")
        spent = self.odds("--fights=200", "--each")["each_fight"]["Asta.mp_spent"]
        self.assertEqual(set(spent), {0, 3})
        self.assertAlmostEqual(spent.count(0), 10, delta=9)

    def test_poison_that_has_yet_to_work_counts_if_it_will_kill(self):
        """She has 12 hit points, and the fight is over before the third round ends."""
        text = self.read("a.fight")
        for potency, dying in ((11, 0), (12, 1)):
            self.write("a.fight", f"{text}round\nAsta is poisoned {potency}\n")
            columns = self.odds("--fights=40", "--each")["each_fight"]
            self.assertEqual(max(columns["Asta.dying"]), dying)
            whole = [1 - is_dying for is_dying in columns["Asta.dying"]]
            self.assertEqual(columns["party.wins_with_nobody_lost"], whole)

    def test_orders_that_are_refused_bring_a_warning(self):
        self.assertNotIn("warning", self.odds("--fights=5"))
        self.write(
            "a.fight", self.read("a.fight").replace("attack Victim", "attack Victim, attack")
        )
        self.assertIn("party has many actions refused", self.odds("--fights=5")["warning"])

    def test_it_leads_with_the_players_side_or_the_one_asked_for(self):
        self.assertIn(
            "Victory for party in 100%", self.program("simulate", "a.fight", "--fights=9")
        )
        summary = self.odds("--fights=9", "--side=foes")["summary"]
        self.assertRegex(summary, "for foes in 0%.*Victim, who dies in 100%")
        self.assertIn("'fos'", self.program("simulate", "a.fight", "--side=fos", status=2))

    def test_one_fight_claims_no_precision_for_a_mean(self):
        self.assertNotIn("±0.00", self.program("simulate", "a.fight", "--fights=1"))

    def test_a_comparison_says_whom_a_rule_helps_and_hurts(self):
        self.write("soft.lua", "return { procedures = { wound = function() end } }")
        stacks = [SURE, f"{SURE}+./soft.lua+round_limit=3"]
        for order, effect in ((stacks, "helped"), (stacks[::-1], "hurt")):
            [found] = printed_json("compare", "a.fight", *order, "--fights=40", folder=self.folder)
            estimates = found["rulesets"][1]["odds"]["estimates"]
            effects = {f["name"]: f["effect"] for f in estimates["fighters"] if "effect" in f}
            self.assertEqual(effects, {"Victim": effect})
            self.assertIn("Victim", named(estimates["sides"])["foes"]["effect"])

    def test_each_fight_adds_up_to_the_totals_and_can_be_replayed(self):
        [odds] = printed_json("simulate", "examples/party.fight", "--fights=12", "--each")
        columns = odds["each_fight"]
        for fighter in odds["estimates"]["fighters"]:
            for name in means(fighter):
                self.assertEqual(sum(columns[f"{fighter['name']}.{name}"]), fighter[name]["total"])
        for number in (1, 7, 12):
            events = printed_json("run", "examples/party.fight", f"--fight={number}")
            self.assertEqual(events[-1]["round"], columns["rounds"][number - 1])
            out = {event["actor"] for event in events if event["event"] == "out"}
            for name in named(odds["estimates"]["fighters"]):
                self.assertEqual(columns[f"{name}.out"][number - 1], name in out)


class Coverage(InFolder):
    """Of 150 intervals, 142.5 should hold the truth, with a standard deviation of 2.7."""

    def setUp(self):
        super().setUp()
        self.write("coin.lua", COIN)
        self.write("toss.fight", "rules ./coin.lua\nfighter Heads\nfighter Tails\n")

    def odds(self, *flags):
        """Heads wins 30% of the time under the first, and 40% under the second."""
        words = ["compare", "toss.fight", "./coin.lua", "./coin.lua+heads=40", *flags]
        return [rules["odds"] for rules in printed_json(*words, folder=self.folder)[0]["rulesets"]]

    def check(self, runs):
        """Heads loses 3.5 on average when he loses."""
        held = {"share": 0, "mean": 0, "share difference": 0, "mean difference": 0}
        for first, second in runs:
            heads, later = (odds["estimates"]["fighters"][0] for odds in (first, second))
            for name, interval, truth in [
                ("share", heads["out"], 0.7),
                ("mean", heads["loss"], 0.7 * 3.5),
                ("share difference", later["out"]["difference"], -0.1),
                ("mean difference", later["loss"]["difference"], -0.1 * 3.5),
            ]:
                held[name] += interval["low"] <= truth <= interval["high"]
        for name, count in held.items():
            self.assertIn(count, range(134, 150), name)

    def test_with_a_number_of_fights(self):
        self.check(self.odds("--fights=300", f"--seed={seed}") for seed in range(150))

    def test_with_a_precision(self):
        runs = [self.odds("--within=2", f"--seed={seed}") for seed in range(150)]
        self.check(runs)
        for _, second in runs:
            gap = second["estimates"]["sides"][0]["wins"]["difference"]
            self.assertLessEqual(max(gap["high"] - gap["mean"], gap["mean"] - gap["low"]), 0.02)
        # One fight in ten differs, so it takes 0.09 (1.96 / 0.02)^2 = 864.
        self.assertAlmostEqual(statistics.median(r[0]["fights"] for r in runs), 900, delta=120)

    def test_a_precision_stops_at_the_same_fight_on_any_threads(self):
        runs = [self.odds("--within=1", f"--threads={threads}") for threads in (1, 2, 7)]
        self.assertEqual(runs[1:], runs[:1] * 2)

    def test_fights_is_then_the_most(self):
        self.assertEqual(self.odds("--within=0.1", "--fights=500")[0]["fights"], 500)


class Pairing(InFolder):
    def variance_cut(self, fight, fights):
        """That of two separate runs, over that of the same fights paired."""
        words = ["compare", fight, "rqg", "rqg+rolled-initiative", f"--fights={fights}", "--each"]
        [found] = printed_json(*words)
        side = found["rulesets"][0]["odds"]["side"]
        first, second = (one["odds"]["each_fight"][f"{side}.wins"] for one in found["rulesets"])
        paired = statistics.variance(a - b for a, b in zip(first, second, strict=True))
        return (statistics.variance(first) + statistics.variance(second)) / paired

    def test_a_rule_that_changes_the_order_keeps_the_dice_of_each_blow(self):
        self.assertGreater(self.variance_cut("tests/bench/duel.fight", 2000), 6)
        self.assertGreater(self.variance_cut("examples/party.fight", 2000), 2.5)

    def test_no_two_dice_of_a_fight_are_linked(self):
        """Of 60 dice in all, each pair agrees one time in 6, so the total has a variance of 175."""
        self.write(
            "many.lua",
            """
            local function roll(fighter)
              for _ = 1, 5 do fight.scene().total = (fight.scene().total or 0) + dice.roll(6) end
            end
            return {
              extends = false,
              actions = { act = { help = "-", says = "act", cost = 1, accepted = roll, lands = roll } },
              on = { round_start = roll, round_end = function()
                roll()
                if fight.round() == 2 then fight.remove(fight.find("B")) end
              end },
              measures = { side = { total = { help = "-", count = function()
                return fight.scene().total
              end } } },
            }
            """,
        )
        self.write(
            "a.fight", "rules ./many.lua\nfighter A\nfighter B\nusually A: act\nusually B: act"
        )
        [odds] = printed_json("simulate", "a.fight", "--fights=4000", "--each", folder=self.folder)
        totals = odds["each_fight"]["A.total"]
        self.assertAlmostEqual(statistics.mean(totals), 210, delta=4 * math.sqrt(175 / 4000))
        self.assertAlmostEqual(
            statistics.variance(totals), 175, delta=4 * 175 * math.sqrt(2 / 4000)
        )
