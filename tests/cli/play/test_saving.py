"""`save`, and resuming."""

import os
import resource

from prompt import FIGHTERS, ROUND, PromptTest, events_in, landings


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Resuming(PromptTest):
    def test_a_resumed_fight_is_the_uninterrupted_one(self):
        script = self.write("my.lua", 'return { extends = "rqg", options = { round_length = 9 } }')
        lines = ["next", "roll", "roll", "again", "roll", "put Broo attack on 9", "finish"]
        lines += ["again", "roll", "roll", "finish"]
        flags = ["--rules", "my.lua", "--seed", "11"]
        whole = self.events(ROUND + "\n".join(lines), *flags)
        self.assertIn("roll", [event["event"] for event in whole])
        for cut in range(len(lines) + 1):
            self.play(ROUND + "\n".join([*lines[:cut], f"save ~/{cut}.fight"]), *flags)
        script.unlink()
        for cut in range(len(lines) + 1):
            rest = "\n".join([*lines[cut:], "save"])
            self.assertEqual(self.events(rest, f"{cut}.fight", cwd=self.home), whole, cut)
            ran = self.strikerank("run", "--json", f"{cut}.fight", cwd=self.home)
            self.assertEqual(events_in(ran.stdout), whole, cut)

    def test_a_newer_format_is_refused_by_name(self):
        self.write("new.fight", "format 99\n" + FIGHTERS)
        self.assertRegex(self.play("", "new.fight", status=2).stderr, r"new\.fight:1.*format 99")

    def test_a_save_that_replays_otherwise_opens_and_says_where(self):
        self.play(ROUND + "finish\nsave a.fight")
        self.write("a.fight", (self.folder / "a.fight").read_text().replace("SR 4", "SR 5"))
        self.assert_says(self.play("", "a.fight").stdout, "differs from what was saved", "Broo")

    def test_names_may_have_spaces_quotes_and_hashes(self):
        self.play(FIGHTERS + 'save my fight.fight # so far\nsave "b #2.fight"\nsave c#3.fight  ')
        names = sorted(path.name for path in self.folder.iterdir())
        self.assertEqual(names, ["b #2.fight", "c#3.fight", "my fight.fight"])


class Replacing(PromptTest):
    def test_an_unrelated_file_is_kept_unless_the_gm_insists(self):
        notes = self.write("notes.txt", "The duke did it.\n")
        self.assert_says(self.play(ROUND + "save notes.txt", status=2).stderr, "'save! notes.txt'")
        self.assertEqual(notes.read_text(), "The duke did it.\n")
        self.play(ROUND + "save! notes.txt")
        self.assertIn("fighter Asta", notes.read_text())

    def test_a_file_that_has_changed_since_is_kept(self):
        self.play(ROUND + "save a.fight")
        prompt = self.piped("a.fight")
        self.assert_says(prompt.say("next\nsave\nsave b.fight\nsave ./a.fight"), "Saved to ./a")
        edited = self.write("a.fight", FIGHTERS)
        self.assert_says(prompt.say("save"), "has been changed since")
        self.assertEqual(edited.read_text(), FIGHTERS)

    def test_a_save_that_an_editor_has_recoded_is_still_saved_to(self):
        self.play(ROUND + "save a.fight")
        save = self.folder / "a.fight"
        text = save.read_text()
        for encoding in ["utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"]:
            with self.subTest(encoding):
                save.write_text(text, encoding=encoding, newline="\r\n")
                self.play("Asta: dodge\nsave", "a.fight")
                self.assertIn("Asta: dodge", save.read_text())

    def test_a_script_with_any_byte_in_it_is_saved_and_recovered_whole(self):
        script = self.folder / "odd.lua"
        script.write_bytes(b"-- \0 \xe9\nreturn { options = { round_length = #[[12\x00456789]] } }")
        self.play(ROUND + "save a.fight\nnext", "--rules", "odd.lua")
        script.unlink()
        for source in ["a.fight", "--recover"]:
            rounds = [event for event in self.events("", source) if event["event"] == "round"]
            self.assertEqual(rounds[0]["details"], {"length": 9})

    def test_a_prepared_fight_is_replaced_only_by_name(self):
        prepared = self.write("party.fight", FIGHTERS)
        self.assert_says(self.play("save", "party.fight", status=2).stderr, "needs a file's name")
        self.assertEqual(prepared.read_text(), FIGHTERS)
        self.play("Asta: dodge\nsave party.fight", "party.fight")
        self.assertIn("Asta: dodge", prepared.read_text())

    def test_links_and_permissions_are_kept(self):
        self.play(ROUND + "save real.fight")
        (self.folder / "real.fight").chmod(0o640)
        (self.folder / "link.fight").symlink_to("real.fight")
        self.play("Asta: dodge\nsave", "link.fight")
        self.assertTrue((self.folder / "link.fight").is_symlink())
        self.assertEqual((self.folder / "real.fight").stat().st_mode & 0o777, 0o640)
        self.assertIn("Asta: dodge", (self.folder / "real.fight").read_text())


class Failing(PromptTest):
    def check_nothing_is_lost(self, cause, path="old.fight", **more):
        old = (self.folder / "old.fight").read_bytes()
        done = self.play(f"next\nsave {path}\nnext", "old.fight", "--json", status=2, **more)
        self.assert_says(done.stderr, f"cannot save to {path}: {cause}")
        self.assertNotIn("Saved", done.stderr)
        self.assertEqual(len(landings(events_in(done.stdout))), 2)
        self.assertEqual((self.folder / "old.fight").read_bytes(), old)
        self.assertEqual(os.listdir(self.folder), ["old.fight"])

    def setUp(self):
        super().setUp()
        self.play(ROUND + "save old.fight")

    def test_a_full_device(self):
        if os.path.exists("/dev/full"):
            self.check_nothing_is_lost("No space left on device", "/dev/full")

    def test_a_disk_that_fills_in_mid_write(self):
        self.check_nothing_is_lost("File too large", preexec_fn=limit_files_to(100))

    def test_a_read_only_folder(self):
        self.give_up_root()
        self.folder.chmod(0o555)
        self.check_nothing_is_lost("Permission denied")
        self.assertEqual(len(landings(self.events("", "--recover"))), 2)

    def test_a_read_only_file(self):
        self.give_up_root()
        (self.folder / "old.fight").chmod(0o444)
        self.check_nothing_is_lost("Permission denied")

    def test_places_that_are_no_file(self):
        self.check_nothing_is_lost("No such file or directory", "nowhere/a.fight")
        self.check_nothing_is_lost("Is a directory", ".")
        os.mkfifo(self.home / "pipe")
        self.check_nothing_is_lost("it is a pipe", self.home / "pipe")

    def test_a_device_that_swallows_it_is_no_save(self):
        self.assert_says(self.play(ROUND + "save /dev/null", status=2).stdout, "Not saved.")
