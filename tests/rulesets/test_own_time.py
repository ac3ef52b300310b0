"""A house rule's own ways of telling time, and adding to a statement."""

from server import PAIR, ServerTest, landings

BY_DEX = """return { timing = { highest_first = true },
  every_action = { at = function(act) return act.actor.dex, "DEX", act.actor.int, "INT" end } }"""
BLOWS = "round\nBroo: attack\nAsta: attack\n"


class OwnTime(ServerTest):
    def job(self, op, script, lines):
        return self.ask(op, text=PAIR + lines, rules="rqg+my", scripts={"my": script})

    def events(self, script, lines, kind="act"):
        return [e for e in self.job("run", script, lines)["events"] if e["event"] == kind]

    def assert_holds(self, script, lines):
        verdicts = self.job("test", script, lines)
        self.assertTrue(verdicts["passed"], verdicts)


class StatedTimes(OwnTime):
    def test_it_stands_in_for_the_cost_but_not_for_extras(self):
        script = """return { actions = { attack = { extra = { late = function() return 1 end },
          at = function(act) if act.actor.name == "Broo" then return 2, "bell" end end } } }"""
        broo, asta = self.events(script, BLOWS)
        self.assert_has(broo, sr=3, arithmetic="bell 2 + late 1")
        self.assert_has(asta, sr=8, arithmetic="DEX 2 + SIZ 2 + sword 3 + late 1")

    def test_one_that_has_gone_by_lands_at_once(self):
        script = "return { every_action = { at = function() return 2 end } }"
        self.assert_holds(script, "round\nat 5 Asta: attack\nexpect Asta attack at 5")

    def test_a_count_down_has_no_top(self):
        lines = "set Broo: DEX 900, INT 100\n" + BLOWS
        acts = self.events(BY_DEX, lines)
        self.assertEqual([act["when"] for act in acts], ["rank 1000", "rank 13"])
        self.assertEqual([act["arithmetic"] for act in acts], ["DEX 900 + INT 100", "DEX 13"])

    def test_a_fights_lines_count_as_the_players_do(self):
        self.assert_holds(BY_DEX, BLOWS + "at 12 Broo is out\nexpect order Asta")
        self.assert_holds(BY_DEX, BLOWS + "put Broo attack on 20\nexpect Broo attack at 20")

    def test_spells_still_wear_off_by_the_round(self):
        lines = "round\nAsta: cast Protection 1\n" + "round\n" * 9
        self.assert_holds(BY_DEX, lines + "expect Asta is under Protection")
        self.assert_holds(BY_DEX, lines + "round\nexpect Asta is not under Protection")

    def test_a_creatures_second_attack_goes_by_that_clock_too(self):
        claws = "weapon claw of Broo: independent\nweapon bite of Broo: independent\n"
        lines = claws + "round\nBroo: attack with claw, attack with bite\n"
        self.assert_holds(BY_DEX, lines + "expect Broo attack at 10, 10")

    def test_terms_are_true_when_counting_down_from_a_top(self):
        script = "return { timing = { counts_down = true, origin = function() return 20 end } }"
        [act] = self.events(script, "round\nAsta: attack")
        self.assertEqual(act["arithmetic"], "from 20 - DEX 2 - SIZ 2 - sword 3")


class Terms(OwnTime):
    def test_a_term_knows_its_start(self):
        script = """return { actions = { attack = { extra = {
          tired = function(act) return fight.start(act) // 2 end } } } }"""
        self.assert_holds(script, "round\nAsta: cast Heal 3, attack\nexpect Asta attack refused")
        self.assert_holds(script, "round\nAsta: cast Heal 1, attack\nexpect Asta attack at 10")

    def test_the_price_under_the_rules_beneath(self):
        script = """local plan = require("common/plan")
          return { costs = { size = function() return 4 end }, every_action = {
            at = function(act) return plan.price(act, parent, "weapon") end } }"""
        self.assertEqual(landings(self.events(script, BLOWS)), [("Asta", 4), ("Broo", 4)])

    def test_a_round_may_have_no_end(self):
        script = "return { options = { round_length = false } }"
        self.assert_holds(script, "round\nAsta: cast Heal 9, attack\nexpect Asta attack at 17")
        # Each of its three shots takes 5 to load, and DEX 2.
        volley = "weapon composite bow of Asta\nround\nAsta: volley\nexpect Asta shoot at 7, 14, 21"
        self.assert_holds(script, volley)

    def test_an_act_that_is_dragged_into_a_later_stage_says_so(self):
        script = "return { timing = { stage = function(act) return act.action == 'other' and 1 or 0 end } }"
        first, second = self.events(script, "round\nAsta: do something else, cast Heal 1")
        self.assertNotIn("reason", first)
        self.assertIn("later stage", second["reason"])

    def test_every_action_uses_a_slot_unless_it_says_otherwise(self):
        script = """return { slots = { deed = { help = "One.", count = 1 } },
          every_action = { uses = "deed" }, actions = { move = { uses = {} } } }"""
        lines = "round\nAsta: move 3, cast Heal 1, parry, attack"
        [refused] = self.events(script, lines, "refused")
        self.assert_has(refused, action="attack", code="no_slot")


class Also(OwnTime):
    def test_it_is_no_change_of_intent(self):
        # The spell takes DEX 2 and 2 more, and the attack follows it.
        lines = "round\nAsta: cast Heal 3\nat 1 Asta: also attack\n"
        self.assert_holds("return {}", lines + "expect Asta cast at 4\nexpect Asta attack at 11")

    def test_it_adds_to_a_statement_or_to_standing_orders(self):
        for said in ["round\nAsta: cast Heal 3\n", "usually Asta: cast Heal 3\nround\n"]:
            self.assert_holds("return {}", said + "Asta: also attack\nexpect Asta attack at 11")

    def test_in_a_file_it_may_stand_above_the_statement(self):
        lines = "round\nAsta: also attack\nAsta: cast Heal 3\n"
        self.assert_holds("return {}", lines + "expect Asta attack at 11")

    def test_the_rules_may_refuse_it(self):
        lines = "round\nAsta: attack\nat 2 Asta: also draw\nexpect Asta draw refused"
        self.assert_holds("return {}", lines)

    def test_it_needs_an_action(self):
        self.assertIn("'also'", self.refusal("run", text=PAIR + "round\nAsta: also")["message"])
