"""Taking a fight forward and back, through a pipe."""

import re

from prompt import EXAMPLES, FIGHTERS, ROUND, PromptTest, events_in, landings

TIGER = EXAMPLES / "tiger.fight"
BREAKS_ON_LANDING = (
    'return { extends = "rqg", on = { landed = function() error("no blows today") end } }'
)
ACT = re.compile(r"^  SR (\d+) +(\w+): (\w+).*\n +\d+ = ", re.MULTILINE)


class Tiger(PromptTest):
    def play_round(self, prompt, lines):
        """As a GM would: each `at` line is typed without its time, once that has been reached."""
        timed = [re.fullmatch(r"at (\d+) (.*)", line) for line in lines]
        waiting = [(int(found[1]), found[2]) for found in timed if found]
        for line, found in zip(lines, timed):
            if not found and not line.startswith("expect"):
                prompt.say(line)
        told = ""
        while " is over." not in told:
            step = prompt.say("")
            self.assertLessEqual(len(ACT.findall(step)), 1, step)
            told += step
            now = re.search(r"SR (\d+)> $", step)
            more_now = now and re.search(rf"Next +\w+ on SR {now[1]}\n", step)
            while now and not more_now and waiting and waiting[0][0] == int(now[1]):
                told += prompt.say(waiting.pop(0)[1])
        self.assertEqual(waiting, [])
        return told

    def check(self, told, expectation):
        if found := re.fullmatch(r"expect (\w+) (\w+) at ([\d, ]+)", expectation):
            landed = [sr for sr, *deed in ACT.findall(told) if deed == [found[1], found[2]]]
            self.assertEqual(landed, found[3].split(", "), told)
        elif found := re.fullmatch(r"expect (\w+) may (not )?(\w+) at (\d+)", expectation):
            blow = re.search(rf"SR {found[4]} +\w+: attack {found[1]}.*\n.*\n(.*)", told)[1]
            is_open = bool(re.search(rf"{found[1]} may [^;]*{found[3]}", blow))
            self.assertEqual(is_open, not found[2], blow)
        else:
            who = re.fullmatch(r"expect (\w+) attack cancelled", expectation)[1]
            self.assertRegex(told, rf"{who}: attack.*\n.*cancelled")

    def test_it_is_played_through_with_enter(self):
        head, *rounds = TIGER.read_text().split("\nround\n")
        prompt = self.terminal(columns=120)
        prompt.prompt()
        for line in filter(None, head.splitlines()):
            prompt.say(line)
        self.assertEqual(len(rounds), 6)
        for text in rounds:
            lines = text.strip().splitlines()
            told = self.play_round(prompt, lines)
            for line in lines:
                if line.startswith("expect"):
                    self.check(told, line)

    def test_its_file_plays_as_under_run_and_leaves_nothing_behind(self):
        with TIGER.open() as text:
            played = self.strikerank("play", "--json", stdin=text)
        ran = self.strikerank("run", "--json", TIGER)
        self.assertEqual(events_in(played.stdout), events_in(ran.stdout))
        self.assertEqual(list(self.home.iterdir()), [])

    def test_its_checks_are_kept_in_the_save(self):
        self.play(TIGER.read_text() + "finish\nsave kept.fight")
        saved = (self.folder / "kept.fight").read_text()
        self.assertEqual(saved.count("\nexpect "), TIGER.read_text().count("\nexpect "))
        self.strikerank("test", "kept.fight")


class Stepping(PromptTest):
    def test_next_says_who_acts_what_is_open_and_what_to_roll(self):
        prompt = self.piped()
        prompt.say(ROUND)
        answer = prompt.say("next")
        self.assert_says(answer, "SR 7 Asta: attack Broo with sword", "Broo may dodge")
        self.assert_says(answer, "attack: 70%", "Roll Asta's attack, then Broo's dodge or parry")
        self.assertNotIn("club", answer)
        self.assert_says(prompt.say("next"), "SR 8 Broo: attack Asta with club")
        self.assert_says(prompt.say("next"), "Round 1 is over.")

    def test_blank_lines_and_comments_do_not_step(self):
        self.assertEqual(landings(self.events(ROUND + "\n\n  # next\n")), [])

    def test_a_plain_fight_is_played_out_but_one_that_is_stepped_is_not(self):
        for lines, count in [(ROUND, 2), (ROUND + "next\n", 1), (ROUND + "quit\nnext", 0)]:
            done = self.strikerank("play", "--json", input=lines)
            self.assertEqual(len(landings(events_in(done.stdout))), count)

    def test_any_line_ending_will_do(self):
        for ending in ["\r\n", "\r"]:
            lines = "\ufeff" + (ROUND + "next").replace("\n", ending)
            self.assertEqual(landings(self.events(lines)), [(1, 7, "Asta", "attack")])

    def test_next_does_not_run_through_empty_rounds(self):
        events = self.events(ROUND + "next\n" * 20)
        self.assertEqual([e["round"] for e in events if e["event"] == "round"], [1])

    def test_next_begins_a_round_under_standing_orders_and_waits(self):
        orders = FIGHTERS + "usually Asta: attack Broo\n"
        self.assertEqual(self.events(orders + "next")[-1]["event"], "round")
        self.assertEqual(
            landings(self.events(orders + "next\n" * 5)),
            [(1, 7, "Asta", "attack"), (2, 7, "Asta", "attack")],
        )

    def test_again_is_for_the_next_round_once_all_has_landed(self):
        second = [(2, 7, "Asta", "attack"), (2, 8, "Broo", "attack")]
        for steps in ["next\nnext\n", "finish\n"]:
            self.assertEqual(landings(self.events(ROUND + steps + "again\nfinish"))[2:], second)
            alone = self.events(ROUND + steps + "again Broo\nfinish")
            self.assertEqual(landings(alone)[2:], second[1:])

    def test_a_statement_shows_the_forecast_and_what_moved(self):
        prompt = self.piped()
        prompt.say(FIGHTERS)
        answer = prompt.say("Asta: attack Broo")
        self.assertIn("Asta  --------------------A  .", answer)
        self.assert_says(answer, "Asta: attack Broo with sword on SR 7")
        # The spell comes first, and takes her DEX SR of 2.
        self.assert_says(prompt.say("Asta: cast Heal 1, attack Broo"), "moves from SR 7 to SR 9")
        self.assert_says(prompt.say("Asta: dodge"), "no longer", "attack Broo with sword")

    def test_a_refusal_is_explained_once_and_is_no_error(self):
        told = self.play(FIGHTERS + "Asta: cast Protection 4, attack Broo, attack Broo\nfinish")
        self.assert_says(told.stdout, "attack Broo with sword is refused")
        self.assertEqual(told.stdout.count("refused"), told.stdout.count("is refused"))

    def test_a_late_failure_tells_only_what_it_changes(self):
        prompt = self.piped()
        prompt.say(FIGHTERS + "Asta: cast Coordination, attack Broo\nBroo: attack Asta\nnext")
        answer = prompt.say("Asta fails")
        self.assert_says(answer, "cast Coordination (fails)", "moves from SR 9 to SR 10")
        self.assertNotIn("club", answer)

    def test_a_decided_fight_says_so_and_goes_no_further(self):
        orders = "usually Asta: attack\nusually Broo: attack\n"
        told = self.play(FIGHTERS + orders + "next\nnext\nBroo is out\n" + "next\n" * 9).stdout
        self.assertEqual(told.count("No more than one side is left"), 1)
        self.assertNotIn("Round 2", told)

    def test_a_forecast_that_a_script_breaks_is_told_of_and_play_goes_on(self):
        self.write("bad.lua", BREAKS_ON_LANDING)
        done = self.play(ROUND + "undo\nundo\nsave a.fight", "--rules", "bad.lua", status=2)
        self.assert_says(done.stderr, "bad.lua:1:", "no blows today")
        self.assert_says(done.stdout, "Undone: Asta", "Saved to a.fight")

    def test_rulings_are_marked(self):
        prompt = self.piped()
        prompt.say(ROUND)
        self.assert_says(prompt.say("put Broo attack on 2"), "from SR 8 to SR 2", "[ruling]")
        self.assert_says(prompt.say("next"), "SR 2 [ruling] Broo: attack Asta")
        self.assert_says(prompt.say("add Troll: DEX 10, SIZ 20"), "Troll joins the fight")
        self.assert_says(prompt.say("cancel Asta attack"), "due on SR 7, but cancelled")

    def test_flags_set_the_fight_up(self):
        told = self.play("", "--rules", "rqg-quickstart", "--option", "round_length=10")
        self.assert_says(told.stdout, "Rules: rqg-quickstart", "round_length=10")
        rolled = self.events(ROUND + "next", "--roll")
        self.assertIn("roll", [event["event"] for event in rolled])
        self.assert_says(self.play("", "none.fight", status=2).stderr, "cannot read none.fight")


class Dice(PromptTest):
    def test_roll_settles_the_blow_that_was_announced(self):
        announced = self.events(ROUND + "next\nroll", "--seed", "5")
        self.assertEqual(announced, self.events(ROUND + "roll", "--seed", "5"))
        self.assertEqual(landings(announced), [(1, 7, "Asta", "attack")])
        self.assertIn("roll", [event["event"] for event in announced])

    def test_roll_settles_a_blow_that_was_gone_to_by_name(self):
        events = self.events(ROUND + "next Broo attack\nroll")
        self.assertEqual(len(landings(events)), 2)
        self.assertEqual({event["sr"] for event in events if event["event"] == "roll"}, {8})

    def test_roll_goes_on_once_that_is_settled(self):
        self.assertEqual(len(landings(self.events(ROUND + "next\nroll\nroll"))), 2)
        self.assertEqual(len(landings(self.events(ROUND + "next\nroll", "--roll"))), 2)

    def test_the_players_dice_may_come_after_the_announcement(self):
        told = self.play(ROUND + "next\ndice D100 97\nroll").stdout
        self.assert_says(told, "Asta rolls to attack with sword (70%): 97, failure")
        self.assertNotIn("SR 8  ", told)

    def test_a_blow_that_cannot_be_rolled_stays_announced(self):
        lines = ROUND.replace("CON 18, ", "") + "next\n"
        for dice in ["", "dice D100 3\n"]:
            self.assertEqual(self.events(lines + dice + "roll", status=2), self.events(lines))

    def test_loose_dice_add_up_and_leave_the_fight_alone(self):
        told = self.play("roll 2D6+1\n" * 200 + "roll 3d1 - 5", "--seed", "1").stdout
        rolls = [list(map(int, r)) for r in re.findall(r"2D6\+1: (\d) \+ (\d) \+ 1 = (\d+)", told)]
        self.assertEqual(len(rolls), 200)
        self.assertEqual({first for first, _, _ in rolls}, {1, 2, 3, 4, 5, 6})
        self.assertTrue(all(first + second + 1 == total for first, second, total in rolls))
        self.assertIn("1 + 1 + 1 - 5 = -2", told)
        self.assertEqual(self.events(ROUND + "roll D100\nroll"), self.events(ROUND + "roll"))

    def test_bad_dice_are_explained(self):
        for dice in ["2D", "0D6", "D0", "2D6+", "999D6", "7", "2x6", "D" + "9" * 30]:
            self.assert_says(self.play("roll " + dice, status=2).stderr, "dice are written like")


class Undoing(PromptTest):
    def test_undo_and_redo_go_all_the_way(self):
        lines = ROUND + "next\nroll\nfinish\nagain\nnext\n"
        steps = len(lines.splitlines()) - 1  # The roll takes the place of its `next`.
        self.assertEqual(self.events(lines + "undo\n" * steps), [])
        self.assertEqual(
            self.events(lines + "undo\n" * steps + "redo\n" * steps), self.events(lines)
        )
        self.assert_says(self.play(lines + "undo\n" * (steps + 1), status=2).stderr, "undo")

    def test_a_round_goes_with_the_statement_that_began_it(self):
        before = ROUND + "finish\n"
        self.assertEqual(self.events(before + "Asta: dodge\nundo"), self.events(before))
        explicit = before + "round\n"
        self.assertEqual(self.events(explicit + "Asta: dodge\nundo"), self.events(explicit))

    def test_undo_goes_back_into_the_file(self):
        self.write("old.fight", FIGHTERS + "round\nAsta: attack Broo\nBroo: attack Asta\n")
        self.assertEqual(
            landings(self.events("undo\nfinish", "old.fight")), [(1, 7, "Asta", "attack")]
        )


class Mistakes(PromptTest):
    def test_a_typo_is_placed_and_mended_and_the_pipe_goes_on(self):
        for typo, place, meant in [
            ("Asta: atack Broo", "5:7", "attack"),
            ("Atsa: attack Broo", "5:1", "Asta"),
            ("try Asta: atack", "5:11", "attack"),
            ("  stauts", "5:3", "status"),
            ("tyr Asta: attack", "5:1", "try"),
            ("nxet", "5:1", "next"),
            ("agian", "5:1", "again"),
            ("svae x.fight", "5:1", "save"),
            ("why Atsa", "5:5", "Asta"),
            ("help atack", "5:6", "attack"),
        ]:
            done = self.play(FIGHTERS + typo + "\nBroo: attack\nnext", "--json", status=2)
            self.assertRegex(done.stderr, f"<stdin>:{place}: .*did you mean '{meant}'")
            self.assertEqual(landings(events_in(done.stdout)), [(1, 8, "Broo", "attack")])

    def test_a_typo_between_rounds_begins_none_and_spares_redo(self):
        lines = ROUND + "finish\nagain\n"
        self.assertEqual(
            self.events(lines + "undo\nAsta: atack\nredo", status=2), self.events(lines)
        )

    def test_words_after_a_bare_command_are_not_ignored(self):
        done = self.play(ROUND + "next\nundo 3", "--json", status=2)
        self.assert_says(done.stderr, "<stdin>:8:6: nothing may follow 'undo'")
        self.assertEqual(len(landings(events_in(done.stdout))), 1)

    def test_fighters_may_have_the_prompts_words_for_names(self):
        names = ["Status", "Help", "Save the Queen", "Quit"]
        prompt = self.piped()
        prompt.say("".join(f"fighter {name}: DEX 13, SIZ 12\nweapon club\n" for name in names))
        for name in names:
            self.assert_says(prompt.say(f"{name}: attack"), f"{name}: attack", "on SR 8")
            self.assert_says(prompt.say(f"status {name}"), "weapons club")
            self.assert_says(prompt.say(f"{name} is surprised"), f"{name} is surprised")
        self.assert_says(prompt.say("help"), "At the prompt")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_what_is_no_text_stops_the_pipe(self):
        done = self.strikerank("play", input="f\0i\0g\0", status=2)
        self.assertEqual(done.stderr.count("not UTF-8"), 1)

    def test_control_characters_are_not_passed_on(self):
        done = self.play("\x1b[2Jx\nhelp \x1b[2J\nsave no/\x1b[2J", status=2)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
