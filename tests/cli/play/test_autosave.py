"""Getting a fight back after a kill, or after leaving it unsaved."""

import os
import time

from prompt import FIGHTERS, ROUND, PromptTest, events_in, landings

DAY = 24 * 60 * 60


class Journal(PromptTest):
    def kill_after(self, lines, *words):
        prompt = self.piped(*words)
        prompt.say(lines)
        prompt.process.kill()
        prompt.status()

    def test_a_kill_loses_no_accepted_command(self):
        lines = ROUND.splitlines() + [
            "next",
            "roll",
            "Broo falls",
            "undo",
            "undo",
            "redo",
        ]
        lines += ["add Troll: DEX 10, SIZ 20", "Asta: atack", "finish", "again", "next"]
        for cut in range(1, len(lines) + 1):
            before, after = "\n".join(lines[:cut]), "\n".join(lines[cut:])
            self.kill_after(before, "--seed", "3")
            status = 2 if "atack" in after else 0
            recovered = self.events(after + "\nfinish\nsave! end.fight", "--recover", status=status)
            if cut == 1:
                whole = "\n".join(lines) + "\nfinish\nsave! end.fight"
                expected = self.events(whole, "--seed", "3", status=2)
            self.assertEqual(recovered, expected, lines[cut - 1])
            self.assertEqual(list(self.state.iterdir()), [])

    def test_the_journal_is_written_before_the_answer(self):
        prompt = self.piped()
        prompt.type(ROUND + "next\n")
        prompt.until(r"SR 7 +Asta")
        prompt.process.kill()
        prompt.status()
        self.assertEqual(landings(self.events("", "--recover")), [(1, 7, "Asta", "attack")])

    def test_a_pipe_is_told_and_takes_nothing(self):
        self.kill_after(ROUND + "next")
        for _ in range(2):
            done = self.play("status")
            self.assert_says(done.stderr, "Asta and Broo; round 1, SR 7", "play --recover")
            self.assert_says(done.stdout, "no fighters")

    def test_a_recovered_fight_can_be_killed_again(self):
        self.kill_after(ROUND)
        self.kill_after("next", "--recover")
        self.kill_after("status", "--recover")
        self.assertEqual(len(landings(self.events("", "--recover"))), 1)
        self.assertEqual(len(self.autosaves()), 1)

    def test_a_recovered_fight_saves_as_an_uninterrupted_one_does(self):
        self.kill_after(ROUND)
        self.kill_after("next", "--recover")
        self.play("save recovered.fight", "--recover")
        self.play(ROUND + "next\nsave whole.fight")
        saves = [(self.folder / name).read_text() for name in ("recovered.fight", "whole.fight")]
        self.assertEqual(*saves)

    def test_two_prompts_keep_to_their_own(self):
        first = self.piped()
        first.say(ROUND)
        second = self.piped()
        self.assertNotIn("interrupted", second.say("fighter Troll"))
        self.assert_says(self.play("", "--recover", status=2).stderr, "no fight to recover")
        first.process.kill()
        first.status()
        self.assert_says(self.piped("--recover").say("status"), "Recovered Asta and Broo")
        self.play("", "--recover", status=2)
        self.assertEqual(len(self.autosaves()), 2)

    def test_a_file_picks_its_own_journal(self):
        self.write("a.fight", FIGHTERS)
        self.write("b.fight", "fighter Troll\n")
        self.kill_after("Asta: dodge", "a.fight")
        self.kill_after("fighter Duck", "b.fight")
        self.assert_says(self.play("", "a.fight", "--recover").stdout, "Recovered Asta and Broo")

    def test_a_recovered_fight_remembers_where_it_was_saved(self):
        self.kill_after(ROUND + "save a.fight\nnext")
        self.play("save", "--recover", cwd=self.home)
        self.assertEqual(len(landings(self.events("", "a.fight"))), 1)

    def test_leaving_unsaved_keeps_the_fight_and_says_where(self):
        told = self.play(ROUND + "next").stdout
        self.assert_says(told, "Not saved.", str(self.autosaves()[0]))
        self.assertEqual(self.play("").stderr, "")
        ran = self.strikerank("run", "--json", self.autosaves()[0])
        self.assertEqual(len(landings(events_in(ran.stdout))), 2)
        self.assertEqual(len(landings(self.events("", "--recover"))), 1)

    def test_what_is_saved_or_unchanged_leaves_nothing(self):
        self.assertNotIn("Not saved", self.play(ROUND + "save a.fight").stdout)
        self.assertNotIn("Not saved", self.play("status\nnext\nundo", "a.fight").stdout)
        self.assertEqual(list(self.state.iterdir()), [])

    def test_only_what_was_set_aside_expires(self):
        self.play("fighter Duck")
        self.kill_after("fighter Troll")
        (self.state / "journal-of-mine.fight").write_text("fighter Mine\n")
        for age, left in [(29, 3), (31, 2)]:
            for path in self.state.iterdir():
                os.utime(path, (time.time() - age * DAY,) * 2)
            self.play("")
            self.assertEqual(len(self.autosaves()), left)
        self.assert_says(self.play("", "--recover").stdout, "Recovered Troll")

    def test_a_damaged_journal_is_named_and_kept(self):
        self.kill_after(ROUND)
        (journal,) = self.autosaves()
        journal.write_text(journal.read_text().replace("seed 0", "seed attic"))
        self.assert_says(
            self.play("", "--recover", status=2).stderr, f"{journal}:", "cannot recover"
        )
        self.assertEqual(self.autosaves(), [journal])

    def test_xdg_state_home_is_obeyed_and_private(self):
        self.environment["XDG_STATE_HOME"] = str(self.root / "state")
        self.play(ROUND)
        self.assertEqual(list(self.home.iterdir()), [])
        self.assertEqual((self.root / "state/strikerank").stat().st_mode & 0o777, 0o700)

    def test_a_journal_that_cannot_be_written_is_mentioned_once(self):
        self.give_up_root()
        self.home.chmod(0o555)
        done = self.play(ROUND + "next\nsave a.fight")
        self.assertEqual(len(done.stderr.splitlines()), 1)
        self.assert_says(done.stderr, "cannot keep an autosave", "Permission denied")
        self.assertEqual(len(landings(self.events("", "a.fight"))), 1)
        self.assert_says(self.play(ROUND).stderr, "the fight was not saved")

    def test_there_may_be_no_home(self):
        del self.environment["HOME"]
        self.assert_says(self.play(ROUND + "save a.fight").stderr, "cannot keep an autosave")
