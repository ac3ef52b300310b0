"""The timeline, chances and dice, for a host with rules of its own."""

from server import ServerTest


def plan(name, cost, **more):
    """The actor is the first letter of the name."""
    return {"actor": name[0], "name": name, "cost": cost, **more}


class Timeline(ServerTest):
    def order(self, *plans, round_length=12, **more):
        result = self.ask("timeline", round_length=round_length, plans=plans, **more)
        self.landings, self.refusals = result["landings"], result["refusals"]
        return [(landed["name"], landed["round"], landed["sr"]) for landed in self.landings]

    def test_an_actors_plans_take_turns_unless_their_lanes_differ(self):
        self.assertEqual(self.order(plan("a1", 5), plan("a2", 3)), [("a1", 1, 5), ("a2", 1, 8)])
        apart = self.order(plan("a1", 5, lanes=["hands"]), plan("a2", 3, lanes=["voice"]))
        self.assertEqual(apart, [("a2", 1, 3), ("a1", 1, 5)])
        self.assertEqual(self.order(plan("a1", 5), plan("a2", 3, lanes=[]))[0], ("a2", 1, 3))

    def test_terms_add_up_and_a_plan_may_wait(self):
        terms = [{"label": "DEX", "sr": 4}, {"label": "haste", "sr": -1}]
        found = self.order({"actor": "a", "name": "a", "terms": terms}, plan("b", 1, not_before=9))
        self.assertEqual(found, [("a", 1, 3), ("b", 1, 9)])

    def test_stage_then_time_then_phase_then_tie_keys(self):
        found = self.order(
            plan("a", 1, stage=1),
            plan("b", 4, phase="end", tie=[20]),
            plan("c", 4, tie=[10, 1]),
            plan("d", 4, tie=[10, 2]),
            plan("e", 4, tie=[10, 1]),
            plan("f", 4, phase="ready"),
        )
        self.assertEqual("".join(name for name, _, _ in found), "fdceba")
        self.assertEqual(
            [landed["plan"] for landed in self.landings if landed["simultaneous"]], [2, 4]
        )

    def test_what_ends_after_the_round(self):
        found = self.order(
            plan("a", 14),
            plan("b", 14, overflow="carry"),
            plan("c", 14, overflow="allow"),
            plan("d", 30, overflow="queue"),
        )
        self.assertEqual(found, [("c", 1, 14), ("b", 2, 2), ("d", 3, 6)])
        self.assertEqual(self.landings[1]["start"], -12)
        [refused] = self.refusals
        self.assert_has(refused, plan=0, code="does_not_fit", round=1, sr=14)
        self.assertEqual(self.order(plan("a", 99), round_length=0), [("a", 1, 99)])

    def test_slots_refill_and_a_refusal_costs_none(self):
        uses = {"slots": {"attack": 1}}
        plans = [plan("a1", 13, **uses), plan("a2", 2, **uses), plan("a3", 2, **uses)]
        found = self.order(*plans, plan("a4", 3, round=2, **uses), **uses)
        self.assertEqual(found, [("a2", 1, 2), ("a4", 2, 3)])
        self.assertEqual(
            [refused["code"] for refused in self.refusals], ["does_not_fit", "no_slot"]
        )

    def test_an_interruption_may_push_another_out(self):
        self.assertEqual(self.order(plan("a1", 10), plan("a2", 5, interrupts=True)), [("a2", 1, 5)])
        self.assert_has(self.refusals[0], name="a1", code="pushed_out", sr=15)

    def test_mistakes_and_limits(self):
        for plans, code, field in [
            ([{"actor": "a"}], "usage", "plans[0]"),
            ([plan("a", 1, terms=[])], "usage", "plans[0]"),
            ([plan("a", 1, slots={"parry": 1})], "input", "plans[0]"),
            ([plan("a", 1, lanes=[str(n)]) for n in range(9)], "limit", "plans[8]"),
            ([plan("a", 0)] * 257, "limit", "plans[256]"),
            ([plan("a", 10**6, overflow="carry")], "limit", None),
        ]:
            self.assert_has(
                self.refusal("timeline", round_length=12, plans=plans), code=code, field=field
            )


class Numbers(ServerTest):
    def test_modifiers_apply_by_kind_whatever_their_order(self):
        amounts = {"add_last": -10, "divide": 2, "add": 21, "cap": 60}
        modifiers = [{"kind": kind, "amount": amount} for kind, amount in amounts.items()]
        # (60 + 21) / 2 is 41 when rounded up.
        self.assertEqual(self.ask("chance", skill=90, modifiers=modifiers), {"percent": 31})
        error = self.refusal("chance", skill=90, modifiers=[{"kind": "divide", "amount": 0}])
        self.assertEqual(error["field"], "modifiers[0].amount")

    def test_dice_follow_their_seed_and_stream(self):
        def roll(**fields):
            rolls = self.ask("dice", sides=[6] * 200, **fields)["rolls"]
            return [die["value"] for die in rolls]

        self.assertEqual(set(roll(seed=1)), {1, 2, 3, 4, 5, 6})
        self.assertEqual(roll(seed=1), roll(seed="1", stream=0))
        self.assertNotEqual(roll(seed=1), roll(seed=2))
        self.assertNotEqual(roll(seed=1), roll(seed=1, stream=1))
