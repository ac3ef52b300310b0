"""The prompt on a real pseudo-terminal, in the C locale."""

import signal

from prompt import FIGHTERS, ROUND, PromptTest

UP, LEFT, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x03", "\x04"
ELAN = (
    "fighter Élan the Bold: DEX 13, SIZ 12\n  weapon short spear\n  spell Frostbite: spirit, MP 1\n"
)


class AtTerminal(PromptTest):
    def sit_down(self, text=FIGHTERS + ELAN, **more):
        self.write("party.fight", text)
        screen = self.terminal("party.fight", **more)
        screen.prompt()
        return screen


class Keys(AtTerminal):
    def test_enter_steps_and_the_prompt_shows_the_time(self):
        screen = self.sit_down()
        self.assertTrue(screen.say("Asta: attack Broo").endswith("\nround 1> "))
        answer = screen.say("")
        self.assert_says(answer, "SR 7 Asta: attack Broo", "Next the end of round 1")
        self.assertTrue(answer.endswith("\nround 1, SR 7> "))
        self.assertTrue(screen.say("").endswith("\nafter round 1> "))
        self.assert_says(screen.say(""), "Nobody has anything to do in round 2")

    def test_tab_completes_names_actions_weapons_and_spells(self):
        screen = self.sit_down()
        answer = screen.say("é\t: att\tBr\twith sh\t")
        self.assert_says(answer, "Élan the Bold: attack Broo with short spear on SR 6")
        screen.type("ast\t: dodge")
        screen.until("Asta: dodge")
        screen.say("")
        self.assert_says(screen.say("ast\t\tis o\t"), "Asta is out")
        self.assert_says(screen.say("try Élan t\t: cast fro\t"), "cast Frostbite")
        self.assert_says(screen.say("stat\tél\t"), "weapons short spear")
        self.assert_says(screen.say("help round_le\t"), "round_length = 12")

    def test_tab_works_in_mid_line(self):
        screen = self.sit_down()
        answer = screen.say("Asta: attack Él, parry" + LEFT * 7 + "\t")
        self.assert_says(answer, "attack Élan the Bold with sword on SR 7, parry")

    def test_tab_lists_what_it_cannot_choose_between(self):
        screen = self.sit_down()
        screen.type("re\t")
        self.assert_says(screen.until(r"rename\s+> re"), "redo", "reload")

    def test_tab_completes_files_after_save(self):
        (self.folder / "old fights").mkdir()
        (self.folder / "old fights/ambush.fight").touch()
        self.assert_says(self.sit_down().say("save ol\tam\t"), "Saved to old fights/ambush.fight")

    def test_history_lasts_from_run_to_run(self):
        screen = self.sit_down()
        screen.say("status Élan the Bold")
        screen.say("")
        self.assert_says(screen.say(UP), "weapons short spear")
        screen.type(CTRL_D)
        self.assertEqual(screen.status(), 0)
        self.assert_says(self.sit_down().say(UP), "weapons short spear")

    def test_ctrl_c_clears_the_line_and_does_not_step(self):
        screen = self.sit_down()
        screen.say("Asta: attack Broo")
        for typed in ["Asta: dodge", ""]:
            screen.type(typed + CTRL_C)
            screen.until(r"\^C")
            self.assertEqual(screen.until("> "), "\nround 1> ")
        self.assert_says(screen.say(""), "SR 7 Asta: attack Broo")

    def test_ctrl_d_leaves_and_keeps_unsaved_work(self):
        screen = self.sit_down()
        screen.say("Asta: attack Broo")
        screen.say("Asta: atack")
        screen.type(CTRL_D)
        screen.until("Not saved")
        self.assertEqual(screen.status(), 0)
        self.assertEqual(len(self.autosaves()), 1)


class Screen(AtTerminal):
    def test_a_typo_has_a_caret_beneath_it(self):
        answer = self.sit_down().say("Élan the Bold: atack")
        self.assertEqual(answer.splitlines()[1], " " * len("> Élan the Bold: ") + "^")
        self.assert_says(answer, "did you mean 'attack'?")

    def test_it_keeps_to_the_width(self):
        screen = self.sit_down(columns=44)
        for line in ["help", "Asta: attack Broo, attack Broo", "", "why Asta", "help Asta", "x y"]:
            self.assertLessEqual(max(map(len, screen.say(line).splitlines())), 44, line)

    def test_colour_is_used_unless_it_is_refused(self):
        self.assertNotIn("\x1b[0;", self.sit_down().say("status"))
        del self.environment["NO_COLOR"]
        self.assertIn("\x1b[0;1m", self.sit_down().say("status"))

    def test_each_session_has_its_own_dice_unless_it_is_seeded(self):
        def seed_of(text, typed="# nothing"):
            screen = self.sit_down(text)
            screen.say(typed)
            screen.say("save! a.fight")
            lines = (self.folder / "a.fight").read_text().splitlines()
            return next(line for line in lines if line.startswith("seed"))

        self.assertGreater(len({seed_of(FIGHTERS) for _ in range(3)}), 1)
        self.assertEqual(seed_of("seed 7\n" + FIGHTERS), "seed 7")
        self.assertEqual(seed_of("seed 0\n" + FIGHTERS), "seed 0")
        self.assertEqual(seed_of(FIGHTERS, "seed 8"), "seed 8")


class Interruptions(AtTerminal):
    def interrupt(self, how=lambda screen: screen.process.kill(), **more):
        screen = self.sit_down(FIGHTERS, **more)
        for line in [*ROUND.splitlines()[-2:], ""]:
            screen.say(line)
        how(screen)
        screen.status()

    def offered(self, *words):
        screen = self.terminal(*words)
        self.assert_says(screen.until(r"\[Y/n\] "), "Asta and Broo; round 1, SR 7")
        return screen

    def check_it_comes_back(self):
        screen = self.offered("party.fight")
        self.assertTrue(screen.say("").endswith("round 1, SR 7> "))
        self.assert_says(screen.say(""), "SR 8 Broo: attack Asta")

    def test_a_kill(self):
        self.interrupt()
        self.check_it_comes_back()

    def test_a_request_to_end(self):
        self.interrupt(lambda screen: screen.process.send_signal(signal.SIGTERM))
        self.check_it_comes_back()

    def test_a_closed_terminal(self):
        self.interrupt(lambda screen: screen.hang_up())
        self.check_it_comes_back()

    def test_a_closed_terminal_that_sends_no_signal(self):
        self.interrupt(lambda screen: screen.hang_up(), controlling=False)
        self.check_it_comes_back()

    def test_declining_keeps_it_and_asks_no_more(self):
        self.interrupt()
        self.assert_says(self.offered().say("n"), "kept for 30 days", str(self.autosaves()[0]))
        self.assertNotIn("interrupted", self.terminal().prompt())
        self.assert_says(self.play("", "--recover").stdout, "Recovered Asta and Broo")

    def test_leaving_at_the_question_decides_nothing(self):
        self.interrupt()
        for key in [CTRL_C, CTRL_D]:
            screen = self.offered()
            screen.type(key)
            self.assertEqual(screen.status(), 0)
        self.check_it_comes_back()

    def test_another_file_is_only_told_of_it(self):
        self.interrupt()
        self.write("other.fight", ELAN)
        self.assert_says(self.terminal("other.fight").prompt(), "play --recover")
