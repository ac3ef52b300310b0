"""Fights that stay open."""

from server import BLOWS, PAIR, ServerTest, example, landings, slower_by


class Table(ServerTest):
    """Keeps one fight's events as a client must, and holds them to the server's after each change."""

    def change(self, op, **fields):
        result = self.ask(op, fight="f", **fields)
        self.events[result["from"] :] = result["events"]
        self.assertEqual(self.events, self.ask("events", fight="f")["events"])
        return result

    def open(self, text=BLOWS, **fields):
        self.events = []
        return self.change("open", text=text, **fields)


class Changes(Table):
    def test_a_round_a_step_at_a_time(self):
        self.assert_has(self.open(PAIR)["clock"], state="none", round=0)
        self.assert_has(self.change("say", line="round")["clock"], state="declaring", round=1)
        self.change("say", line="Broo: attack Asta")
        attack = {"kind": "statement", "who": "Asta", "deeds": [{"verb": "attack"}]}
        self.change("say", command=attack)
        first = self.change("next")
        self.assertEqual(landings(first["events"]), [("Asta", 7)])
        self.assert_has(first["clock"], state="resolving", sr=7, round_length=12)
        last = self.change("finish")
        self.assertEqual(landings(last["events"]), [("Broo", 8)])
        self.assertEqual(last["clock"]["state"], "none")

    def test_a_mistake_changes_nothing(self):
        self.open()
        before = self.ask("save", fight="f")
        self.assert_has(self.refusal("say", fight="f", line="Asta: atack"), code="input", column=7)
        self.assertEqual(self.refusal("say", fight="f", line="next\nfinish")["code"], "input")
        self.refusal("say", fight="f", command={"kind": "remove", "who": "Nobody"})
        self.assertEqual(self.ask("save", fight="f"), before)

    def test_every_kind_of_command(self):
        self.open("")
        asta = {"who": "Asta"}
        attack = [{"verb": "attack", "parameters": {"target": "Broo"}}]
        commands = [
            {"kind": "fighter", "name": "Asta", "stats": {"DEX": 13, "SIZ": 12}},
            {"kind": "weapon", "name": "sword", "stats": {"SR": 3}},
            {"kind": "spell", "name": "Glow", "stats": {"spirit": True, "MP": 1}},
            {"kind": "round"},
            {"kind": "add", "name": "Broo", "stats": {"DEX": 10, "SIZ": 16}},
            {"kind": "usually", "who": "Broo", "deeds": [{"verb": "dodge"}]},
            {"kind": "statement", **asta, "deeds": attack},
            {"kind": "put", **asta, "name": "attack", "number": 2},
            {"kind": "next"},
            {"kind": "fails", **asta},
            {"kind": "force", **asta, "deeds": attack},
            {"kind": "cancel", **asta},
            {"kind": "happening", "at": 10, "who": "Broo", "deeds": [{"verb": "falls"}]},
            {"kind": "finish"},
            {"kind": "round"},
            {"kind": "dice", "rolls": [{"sides": 100, "value": 45}]},
            {"kind": "roll"},
            {"kind": "round"},
            {"kind": "again", **asta},
            {"kind": "remove", "who": "Broo"},
        ]
        for command in commands:
            self.change("say", command=command)
        self.assertIn(("Asta", 2), landings(self.events))
        self.assertTrue(any(event.get("failed") for event in self.events))
        lines = self.ask("write", fight="f", commands=commands)["lines"]
        words = [line.split()[0] for line in lines]
        for command, word in zip(commands, words):
            if command["kind"] not in ("statement", "fails", "happening"):
                self.assertEqual(word, command["kind"])

    def test_a_ruling_may_pick_among_actions_of_one_name(self):
        self.open(PAIR + "round\nAsta: cast Coordination, cast Protection 1")
        self.change("say", command={"kind": "cancel", "who": "Asta", "name": "cast", "nth": 2})
        cast = [e["spell"] for e in self.change("finish")["events"] if e["event"] == "act"]
        self.assertEqual(cast, ["Coordination"])

    def test_the_clock_tells_of_dice_and_of_the_end(self):
        self.assert_has(self.open(example("duel.fight"))["clock"], rolling=False, decided=False)
        self.assertTrue(self.change("say", line="dice on")["clock"]["rolling"])
        self.assertTrue(self.change("say", line="Brand is out")["clock"]["decided"])

    def test_undo_and_redo(self):
        self.open()
        self.change("say", line="Asta is surprised")
        told = list(self.events)
        self.assertEqual(self.change("undo")["line"], "Asta is surprised")
        self.assertNotEqual(self.events, told)
        self.assertEqual(self.ask("status", fight="f")["redo"], "Asta is surprised")
        self.assertEqual(self.change("redo")["line"], "Asta is surprised")
        self.assertEqual(self.events, told)
        self.assertEqual(self.refusal("redo", fight="f")["code"], "input")

    def test_one_act_may_be_rolled(self):
        self.open(example("duel.fight"), seed=str(2**64 - 1))
        self.assertNotIn("roll", [event["event"] for event in self.change("next")["events"]])
        self.assertIn(
            "roll", [event["event"] for event in self.change("next", roll=True)["events"]]
        )
        self.assertEqual(self.ask("status", fight="f")["seed"], str(2**64 - 1))

    def test_scripts_last_as_long_as_the_fight_and_can_be_replaced(self):
        scripts = {"slow": 'return { include = { "part" } }', "part": slower_by(1)}
        self.assertEqual(self.open(rules="slow", scripts=scripts)["rules"], "rqg+slow")
        self.change("finish")
        self.assertEqual(self.change("reload")["differences"], [])
        self.assertEqual(landings(self.events), [("Asta", 8), ("Broo", 9)])
        self.assertTrue(self.change("reload", scripts={"part.lua": slower_by(3)})["differences"])
        self.assertEqual(landings(self.events), [("Asta", 10), ("Broo", 11)])
        error = self.refusal("reload", fight="f", scripts={"part": "return {"})
        self.assert_has(error, code="script", file="part.lua")
        self.assertEqual(self.change("reload")["differences"], [])

    def test_a_save_resumes_on_another_server_in_mid_round(self):
        self.open(rules="slow", scripts={"slow": slower_by(1)})
        self.change("next")
        other = self.start()
        opened = other.ask("open", text=self.ask("save", fight="f")["text"])
        self.assertEqual((landings(opened["events"]), opened["differences"]), ([("Asta", 8)], []))
        self.assertEqual(
            landings(other.ask("next", fight=opened["fight"])["events"]), [("Broo", 9)]
        )
        self.assertEqual(other.ask("rules", fight=opened["fight"])["name"], "rqg+slow")
        self.assertEqual(
            other.refusal("rules", fight=opened["fight"], rules="rqg")["field"], "rules"
        )


class Questions(Table):
    def test_asking_changes_nothing(self):
        self.open()
        before = self.ask("save", fight="f")
        forecast = self.ask("forecast", fight="f")["events"]
        self.assertEqual(landings(forecast), [("Asta", 7), ("Broo", 8)])
        dodge = {"kind": "statement", "who": "Asta", "deeds": [{"verb": "dodge"}]}
        for given in [{"line": "Asta: dodge"}, {"command": dodge}]:
            self.assertEqual(landings(self.ask("try", fight="f", **given)["events"]), [("Broo", 8)])
        self.assertEqual(self.ask("save", fight="f"), before)

    def test_events_from(self):
        self.open()
        self.assertEqual(self.ask("events", fight="f", **{"from": 1})["events"], self.events[1:])
        self.assertEqual(self.refusal("events", fight="f", **{"from": 99})["field"], "from")

    def test_a_choice_can_be_sent_back(self):
        self.open(PAIR + "round")
        choices = self.ask("choices", fight="f", fighter="Asta")["choices"]
        attack = next(choice for choice in choices if choice["deed"]["verb"] == "attack")
        self.assert_has(attack, allowed=True, sr=7)
        self.assertEqual(attack["start"] + sum(term["sr"] for term in attack["terms"]), 7)
        self.change("say", command={"kind": "statement", "who": "Asta", "deeds": [attack["deed"]]})
        more = self.ask("choices", fight="f", fighter="Asta", adding=True)["choices"]
        second = next(choice for choice in more if choice["deed"]["verb"] == "attack")
        self.assertFalse(second["allowed"])
        self.assertTrue(second["code"] and second["reason"])
        self.assertEqual(landings(self.change("finish")["events"]), [("Asta", 7)])

    def test_status(self):
        self.open(PAIR + "round\nAsta: cast Coordination\nBroo is out\nfinish", seed=4)
        status = self.ask("status", fight="f")
        asta, broo = status["fighters"]
        self.assert_has(status, rules="rqg", seed=4)
        self.assert_has(asta, name="Asta", out=False, weapons=["sword"])
        self.assertIn("Coordination", [condition["text"] for condition in asta["conditions"]])
        self.assertTrue(broo["out"])

    def test_completions_count_characters(self):
        self.open(BLOWS.replace("Asta", "Åsa"))
        found = self.ask("complete", fight="f", line="Åsa: attack Br")["completions"]
        self.assertEqual(found, [{"start": 12, "word": "Broo"}])


class Several(ServerTest):
    def test_fights_are_apart(self):
        for ranks in (1, 2, 3):
            self.ask(
                "open", fight=f"#{ranks}", text=BLOWS, rules="a", scripts={"a": slower_by(ranks)}
            )
        self.assertEqual(self.ask("close", fight="#1"), {})
        self.assertEqual(self.ask("fights")["fights"], ["#2", "#3"])
        for name, landed in [("#3", ("Asta", 10)), ("#2", ("Asta", 9)), ("#3", ("Broo", 11))]:
            self.assertEqual(landings(self.ask("next", fight=name)["events"]), [landed])
        self.assert_has(self.refusal("next", fight="#1"), code="not_found", field="fight")

    def test_names(self):
        self.ask("open", fight="fight-1")
        self.assertEqual(self.ask("open")["fight"], "fight-2")
        for unfit in ["fight-1", "", "x" * 257]:
            self.assert_has(self.refusal("open", fight=unfit), code="input", field="fight")
        self.refusal("open", fight="bad", text="nonsense")
        self.assertEqual(self.ask("fights")["fights"], ["fight-1", "fight-2"])
