"""try, why, status, help and reload."""

from prompt import FIGHTERS, ROUND, PromptTest, landings

SHORT = 'return {{ extends = "rqg", options = {{ round_length = {} }} }}\n'


class Questions(PromptTest):
    def test_try_gives_a_plain_answer(self):
        prompt = self.piped()
        prompt.say(FIGHTERS)
        for tried, *answer in [
            # DEX 2 + 2 for the further points, and then 7 more.
            ("cast Protection 3, attack", "Yes, it fits.", "on SR 4", "on SR 11"),
            ("cast Protection 5, attack", "No, it does not fit.", "would land on 13"),
            ("attack, cast Protection 6", "Not in this round", "SR 2 of round 2"),
            ("draw sword", "No, it is not allowed.", "draw sword is refused"),
        ]:
            self.assert_says(prompt.say("try Asta: " + tried), *answer)

    def test_try_answers_for_a_statement_that_is_already_made(self):
        prompt = self.piped()
        prompt.say(ROUND + "Asta: cast Protection 5, attack")
        answer = prompt.say("try Asta: cast Protection 5, attack")
        self.assert_says(answer, "No, it does not fit.")
        self.assertNotIn("club", answer)

    def test_try_judges_a_change_of_intent_by_the_new_one(self):
        prompt = self.piped()
        prompt.say(ROUND + "next")
        self.assert_says(prompt.say("try Broo: cast Heal 1"), "Yes, it fits.")

    def test_try_takes_any_line(self):
        prompt = self.piped()
        prompt.say(ROUND)
        self.assert_says(prompt.say("try put Asta attack on 2"), "moves from SR 7 to SR 2")

    def test_questions_change_nothing(self):
        asking = "try Asta: cast Protection 3\nwhy Asta\nstatus\nhelp Broo\nhelp\n"
        lines = ROUND + "{0}roll\n{0}finish\n{0}"
        self.assertEqual(self.events(lines.format(asking)), self.events(lines.format("")))

    def test_why_gives_one_fighters_arithmetic_before_and_after(self):
        prompt = self.piped()
        prompt.say(ROUND)
        for step in ["# to come", "next", "finish"]:
            prompt.say(step)
            answer = prompt.say("why asta")
            self.assert_says(answer, "7 = DEX 2 + SIZ 2 + sword 3")
            self.assertNotIn("club", answer)

    def test_names_may_be_groups_and_have_accents(self):
        prompt = self.piped()
        prompt.say("fighter Élan d'Or x2: DEX 13, SIZ 12\nweapon club\nÉlan d'Or: cast Heal 1")
        self.assert_says(prompt.say("why éLAN  d’or"), "Élan d'Or 1: cast", "Élan d'Or 2: cast")
        self.assertNotIn("Or 1", prompt.say('status "élan d\'or 2"'))

    def test_status_shows_spells_bows_and_who_is_out(self):
        prompt = self.piped()
        prompt.say(FIGHTERS + "fighter Ketil: DEX 13, SIZ 12\nweapon self bow: loaded")
        prompt.say("Asta: cast Coordination, cast Protection 3\nBroo is out\nnext")
        answer = prompt.say("status")
        self.assert_says(answer, "Coordination; cast Protection 3", "loaded")
        self.assertRegex(answer, r"Broo .* out\n")
        answer = prompt.say("status Asta")
        self.assert_says(answer, "Protection 3, due on SR")
        self.assertRegex(answer, r"Coordination.*until .*round \d+")

    def test_help_lists_what_this_ruleset_allows(self):
        self.assertIn("light torch", self.play("help", "--rules", "rq3-house").stdout)
        told = self.play("help").stdout
        self.assertNotIn("light torch", told)
        self.assert_says(told, "reload", "force NAME", "volley", "is surprised")

    def test_help_on_a_fighter_says_when_each_choice_would_land(self):
        told = self.play(FIGHTERS + "help Asta").stdout
        self.assertRegex(told, r"SR 7 .*attack with sword")
        self.assert_says(told, "any time dodge", "draw sword: sword is not sheathed")

    def test_help_on_a_word(self):
        for word, phrase in [
            ("undo", "Take back"),
            ("put", "put NAME ACTION on N"),
            ("attack", "attack [<target>]"),
            ("is surprised", "is surprised"),
            ("round_length", "round_length = 12"),
            ("fighter", "DEX"),
        ]:
            self.assert_says(self.play("help " + word).stdout, phrase)


class Reloading(PromptTest):
    def setUp(self):
        super().setUp()
        self.write("short.lua", SHORT.format(12))
        self.prompt = self.piped("--rules", "short.lua")
        self.prompt.say(ROUND + "finish")

    def test_it_shows_what_changed(self):
        self.assert_says(self.prompt.say("reload"), "Nothing in the fight has changed")
        self.write("short.lua", SHORT.format(7))
        self.assert_says(self.prompt.say("reload"), "the fight has changed", "Broo")
        self.assert_says(self.prompt.say("try Broo: attack"), "No, it does not fit.")

    def test_a_broken_script_leaves_the_old_rules(self):
        self.write("short.lua", "return {\n  extends = = 1 }\n")
        self.assert_says(self.prompt.say("reload"), "short.lua:2:", "stay as they were")
        self.assert_says(self.prompt.say("try Broo: attack"), "Yes, it fits.")

    def test_it_is_journalled(self):
        self.write("short.lua", SHORT.format(7))
        self.prompt.say("reload")
        self.prompt.process.kill()
        self.prompt.status()
        (self.folder / "short.lua").unlink()
        self.assertEqual(landings(self.events("", "--recover")), [(1, 7, "Asta", "attack")])

    def test_a_recovered_fight_finds_its_scripts_from_another_folder(self):
        self.prompt.process.kill()
        self.prompt.status()
        self.write("short.lua", SHORT.format(7))
        events = self.events("reload", "--recover", cwd=self.home)
        self.assertEqual(landings(events), [(1, 7, "Asta", "attack")])
