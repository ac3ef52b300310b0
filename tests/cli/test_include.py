"""`include`, in files, in saves and at the prompt."""

import json

from program import InFolder, run

PARTY = "fighter Asta: DEX 13, SIZ 12, HP 12\n  weapon broadsword: skill 60\n"
ENCOUNTER = "include party.fight\nfighter Broo\nround\nAsta: attack Broo\nexpect Asta attack at 6\n"


class Include(InFolder):
    def passes(self, name="ford.fight"):
        self.assertIn("1 passed, 0 failed", self.program("test", name))

    def complaint(self, name="ford.fight", *words):
        done = run("run", name, *words, folder=self.folder)
        self.assertEqual(done.returncode, 2, done.stdout)
        return done.stderr

    def test_a_path_starts_from_the_file_that_names_it(self):
        self.write("fights/ford.fight", ENCOUNTER.replace("party", "../my party/all"))
        self.write("my party/all.fight", "include gear\\asta.txt\n")
        self.write("my party/gear/asta.txt", PARTY)
        self.passes("fights/ford.fight")

    def test_it_may_be_saved_as_windows_saves_it(self):
        self.write("ford.fight", ENCOUNTER)
        for encoding in ("utf-8-sig", "utf-16"):
            (self.folder / "party.fight").write_text(PARTY, encoding=encoding, newline="\r\n")
            self.passes()

    def test_a_mistake_is_at_its_own_line(self):
        self.write("ford.fight", ENCOUNTER)
        self.write("party.fight", "# Us.\n" + PARTY.replace("skill", "skil"))
        self.assertIn("party.fight:3:22:", self.complaint())
        self.write("party.fight", "fighter Bran\n\n" + PARTY.replace("broadsword", "flamberge"))
        self.assertIn("party.fight:4:1: flamberge needs an SR", self.complaint())

    def test_events_have_the_line_of_the_include(self):
        self.write("ford.fight", "# The ford.\n" + ENCOUNTER)
        self.write("party.fight", "# Us.\n\n\n" + PARTY)
        first = json.loads(self.program("run", "ford.fight", "--json").splitlines()[0])
        self.assertEqual((first["actor"], first["line"]), ("Asta", 2))

    def test_what_cannot_be_included_is_named(self):
        self.write("ford.fight", ENCOUNTER)
        self.assertIn("ford.fight:1:9: cannot include 'party.fight'", self.complaint())
        self.write("party.fight", "include ./ford.fight\n")
        self.assertIn("include itself", self.complaint())
        self.write("party.fight", "include notes.doc\n")
        self.assertIn("must end in .fight or .txt", self.complaint())
        self.write("party.fight", PARTY)
        self.write("ford.fight", "include party.fight\n" + ENCOUNTER)
        self.assertIn("already a fighter called 'Asta'", self.complaint())

    def test_its_mov_is_on_the_scale_of_its_own_rules(self):
        """A human has 3 in RQ3 and 8 in RQ:G, so a horse's 6 is 16."""
        self.write("horse.fight", "rules rq3-house\nfighter Horse: MOV 6\n")
        self.write("ford.fight", "include horse.fight\nrules rqg\nfighter Dog: MOV 12\n")
        sheets = json.loads(self.program("sheet", "ford.fight", "--json"))["fighters"]
        self.assertEqual([sheet["stats"]["mov"] for sheet in sheets], [16, 12])

    def test_a_save_needs_no_other_file(self):
        self.write("ford.fight", ENCOUNTER)
        (self.folder / "party.fight").write_text(PARTY, encoding="utf-16")
        self.write("more.fight", "fighter Duck: HP 7\n  weapon dagger\n")
        said = "finish\ninclude more.fight\nsave saved.fight\n"
        self.assertEqual(run("play", "ford.fight", text=said, folder=self.folder).returncode, 0)
        self.write("elsewhere/moved.fight", self.read("saved.fight"))
        for name in ("party.fight", "more.fight"):
            (self.folder / name).unlink()

        self.passes("elsewhere/moved.fight")
        sheets = json.loads(self.program("sheet", "elsewhere/moved.fight", "--json"))["fighters"]
        self.assertEqual([sheet["name"] for sheet in sheets], ["Asta", "Broo", "Duck"])

    def test_at_the_prompt_a_mistake_is_at_its_own_line_too(self):
        self.write("more.fight", "fighter Duck\n  weapon dagger: skil 40\n")
        done = run("play", "duel.fight", text="include more.fight\n", folder=self.folder)
        self.assertIn("more.fight:2:18:", done.stderr)

    def test_at_the_prompt_it_may_copy_a_fighter_of_the_fight(self):
        self.write("ford.fight", PARTY)
        self.write("more.fight", "add Bran like Asta: DEX 9\n")
        said = "include more.fight\nremove broadsword of Brun\n"
        done = run("play", "ford.fight", text=said, folder=self.folder)
        self.assertRegex(done.stderr, r"(?s)\A<stdin>:2:22: .*'Brun'.*Bran")
