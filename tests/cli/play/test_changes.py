"""Lines that change a fighter, and `include`, at the prompt."""

import re

from prompt import FIGHTERS, ROUND, PromptTest, flat, landings

# Each with the phrase that answers it.
CHANGES = [
    ("set Asta: DEX 16", "Asta is set to DEX 16"),
    ("set sword of Asta: skill 80", "sword set to skill 80"),
    ("location head of Asta: armour 2", ""),
    ("rename Asta to Astrid", "Asta is renamed Astrid"),
    ("rename sword of Asta to Biter", "sword renamed Biter"),
    ("remove club of Broo", "Broo no longer has club"),
    ("add Gorp like Broo", "Gorp joins the fight"),
    ("include more.fight", "Ketil"),
    ("Asta heals 1", "Asta regains 1 HP in the left arm"),
    ("Omm returns", "Omm returns"),
    ("Asta has Coordination", "Asta has Coordination"),
    ("Asta loses 2 MP", "Asta loses 2 MP"),
    ("Omm regains 1 MP", "Omm regains 1 MP"),
    ("Asta has +20 attack, inspired, 3 rounds", "+20 attack (inspired) for 3 rounds"),
    ("Asta has condition dazed for 2 rounds", "dazed for 2 rounds"),
]
HURT = FIGHTERS + (
    "fighter Omm: DEX 10, POW 10\nAsta takes 2 damage in the left arm\nOmm loses 2 MP\nOmm is out\n"
)
STATEMENTS = "Asta: attack Broo\nBroo: attack Asta\n"
TIMES = {
    "before the first round": HURT,
    "while declaring": HURT + STATEMENTS,
    "in mid-round": HURT + STATEMENTS + "at 2 Broo has condition angry\n",
    "between rounds": HURT + STATEMENTS + "finish\n",
}


class Changes(PromptTest):
    def setUp(self):
        super().setUp()
        self.write("more.fight", "fighter Ketil: DEX 13, SIZ 12\n  weapon club\n")

    def test_each_is_told_and_undone_in_one_step_at_any_time(self):
        sheets = "status Asta\nstatus Broo\nstatus Omm\nstatus"
        for time, lines in TIMES.items():
            prompt = self.piped()
            prompt.say(lines)
            before = prompt.say(sheets)
            for line, phrase in CHANGES:
                with self.subTest(time=time, line=line):
                    answer = prompt.say(line)
                    self.assert_says(answer, phrase)
                    self.assertNotRegex(answer, r"begins|<stdin>")
                    self.assertNotEqual(prompt.say(sheets), before)
                    self.assert_says(prompt.say("undo"), "Undone: " + line)
                    self.assertEqual(prompt.say(sheets), before)

    def test_they_are_recovered(self):
        lines = TIMES["in mid-round"] + "\n".join(line for line, _ in reversed(CHANGES))
        left = self.play(lines + "\nstatus Astrid\nstatus").stdout
        recovered = self.play("status Astrid\nstatus", "--recover").stdout
        sheets = re.compile(r"^Astrid, .*(?=^Not saved)", re.MULTILINE | re.DOTALL)
        self.assertIn("dazed", sheets.search(left)[0])
        self.assertEqual(sheets.search(recovered)[0], sheets.search(left)[0])

    def test_set_shows_what_it_retimes(self):
        # DEX 16 is DEX SR 1, in place of 2.
        for time in ["while declaring", "in mid-round"]:
            prompt = self.piped()
            prompt.say(TIMES[time])
            self.assert_says(prompt.say("try set Asta: DEX 16"), "If so:", "from SR 7 to SR 6")
            self.assert_says(prompt.say("set Asta: DEX 16"), "from SR 7 to SR 6")

    def test_a_new_name_keeps_the_row_and_moves_nothing(self):
        prompt = self.piped()
        prompt.say(ROUND)
        for line in ["rename Asta to Astrid", "rename sword of Astrid to Biter"]:
            self.assertNotIn("attack", prompt.say(line))
        grid = prompt.say("grid")
        self.assertRegex(grid, r"Astrid +-+A")
        self.assertNotIn("Asta", grid)
        self.assert_says(prompt.say("why Astrid"), "7 = DEX 2 + SIZ 2 + Biter 3")

    def test_a_question_by_a_former_name_is_answered_under_the_present_one(self):
        done = self.play("fighter Broo x2\nrename Broo 1 to Gnash\nwhy broo 1")
        self.assert_says(done.stdout, "Gnash has declared nothing")

    def test_why_gives_the_id_that_a_ruling_takes(self):
        prompt = self.piped()
        prompt.say(ROUND)
        action = re.search(r"with sword \((action \d+)\)", prompt.say("why Asta"))[1]
        self.assertEqual(
            landings(self.events(f"{ROUND}cancel {action}\nfinish")),
            [(1, 8, "Broo", "attack")],
        )

    def test_labels_and_halves(self):
        lines = FIGHTERS + "Asta: do something else to bar the door for 7 SR\nBroo: move 4.5"
        self.assert_says(self.play(lines).stdout, "bar the door on SR 7", "move 4.5 on SR 2")

    def test_fighters_may_have_the_new_keywords_for_names(self):
        prompt = self.piped()
        prompt.say(FIGHTERS)
        for name in ["Set", "Include", "Location", "Rename", "Grid", "Choices"]:
            told = prompt.say(f"fighter {name}: DEX 13, SIZ 12\nweapon club\n{name}: attack Broo")
            self.assert_says(told, f"{name}: attack Broo with club on SR 8")
            self.assert_says(prompt.say(f"set {name}: DEX 16"), "from SR 8 to SR 7")
            self.assert_says(prompt.say(f"{name} has condition ill"), f"{name} has condition ill")

    def test_help_explains_each(self):
        for word, phrase in [
            ("set", "set [GEAR of] NAME"),
            ("location", "armour"),
            ("rename", "rename GEAR of NAME"),
            ("add", "like FIGHTER"),
            ("include", "include FILE"),
            ("cancel", "cancel action ID"),
            ("regains", "regains <amount"),
        ]:
            self.assert_says(self.play("help " + word).stdout, phrase)


class Include(PromptTest):
    def test_a_mistake_is_shown_in_its_own_file_and_changes_nothing(self):
        self.write("bad.fight", "fighter Zed: DEX 10\n  weapon club: skil 40\n")
        for lines in [FIGHTERS, ROUND]:
            done = self.play(lines + "include bad.fight\nstatus", status=2)
            self.assert_says(done.stderr, "bad.fight:2:16:", "2 | weapon club: skil 40")
            self.assertNotIn("Zed", done.stdout)

    def test_a_missing_file_is_named(self):
        done = self.play("include none.fight", status=2)
        self.assert_says(done.stderr, "<stdin>:1:9: cannot include 'none.fight'")

    def test_it_cannot_be_tried(self):
        self.assert_says(self.play("try include a.fight", status=2).stderr, "cannot be tried")

    def test_an_empty_file_is_no_step(self):
        self.write("empty.fight", "")
        told = self.play(FIGHTERS + "Asta: attack\ninclude empty.fight\nundo\ngrid").stdout
        self.assert_says(told, "no lines", "Undone: Asta: attack", "No round has begun")

    def test_all_of_it_is_redone_after_a_recovery(self):
        self.write("party.fight", FIGHTERS)
        self.play("fighter Omm\ninclude party.fight\nundo")
        told = self.play("redo\nstatus Broo", "--recover").stdout
        self.assert_says(told, "Redone: include party.fight", "club skill 50")

    def test_every_round_that_it_plays_is_told(self):
        self.write(
            "past.fight",
            FIGHTERS + "round\nAsta: attack\nround\nBroo: attack\nfinish\n",
        )
        self.assertRegex(
            flat(self.play("include past.fight").stdout),
            r"SR 7 Asta: attack.*Round 1 is over.*SR 8 Broo: attack.*Round 2 is over",
        )

    def test_tab_completes_it_with_fights_alone(self):
        self.write("party.fight", FIGHTERS)
        self.write("party.lua", "")
        screen = self.terminal()
        screen.prompt()
        self.assert_says(screen.say("inc\tpa\t"), "Asta HP 13/13")


class Status(PromptTest):
    def test_each_fighter_has_one_line_that_fits(self):
        # CON 13 and SIZ 12 give 13 HP, and 4 in an arm.
        many = "".join(f"Asta has condition thing number {n}\n" for n in range(9))
        for columns in [40, 80]:
            screen = self.terminal(self.write("a.fight", HURT + many), columns=columns)
            screen.prompt()
            asta, broo, omm = screen.say("status").strip("\n").splitlines()[:-1]
            self.assertRegex(asta, r"Asta +HP 11/13 .*\.\.\.$")
            self.assertLessEqual(len(asta), columns)
            self.assertIn("Broo", broo)
            self.assertRegex(omm, r"Omm .* out$")
        self.assertRegex(asta, r"MP 13/13 +left arm 2/4; thing number 0")

    def test_choices_tell_never_from_not_now(self):
        told = flat(self.play(FIGHTERS + "choices Asta").stdout)
        self.assertRegex(told, r"not now.* draw sword: .* never .*shoot: ")
        self.assertNotIn("reload sword", told)
        self.assertNotIn("cast", told)
