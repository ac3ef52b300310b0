"""An editor that keeps a fight as text: what each line is, and renaming a fighter throughout."""

from server import ServerTest

TEXT = """\
\ufefffighter Åsta: DEX 13, PC   # Our “hero”.\r
  weapon Boar spear: SR 2, not thrown\r
# Boar is a beast.\r
fighter Boar x3: side Boar\r
  location head: armour 2\r
spell Glow of Åsta: spirit, MP 2\r
usually boar: attack “Åsta” if wounded\r
round\r
Åsta: attack Boar 2 with Boar spear ,\r
at 3: Boar 1-2 falls\r
set head of Boar 3: armour 1\r
add Boar 4 like Boar 1\r
expect Åsta attack on Boar never\r
"""


class Outlining(ServerTest):
    def test_each_line_says_whom_it_is_about(self):
        lines = self.ask("outline", text=TEXT)["lines"]
        self.assertEqual(
            [(it["line"], it["kind"], it.get("who"), it["names"]) for it in lines],
            [
                (1, "fighter", "Åsta", ["Åsta"]),
                (2, "weapon", "Åsta", []),
                (4, "fighter", "Boar", ["Boar"]),
                (5, "location", "Boar", []),
                (6, "spell", "Åsta", ["Åsta"]),
                (7, "usually", "Boar", ["Boar", "Åsta"]),
                (8, "round", None, []),
                (9, "statement", "Åsta", ["Åsta", "Boar"]),
                (10, "happening", "Boar", ["Boar"]),
                (11, "set", "Boar", ["Boar"]),
                (12, "add", "Boar", ["Boar"]),
                (13, "expect", "Åsta", ["Åsta", "Boar"]),
            ],
        )
        self.assertEqual([it["comment"] for it in lines if "comment" in it], ["# Our “hero”."])

    def test_declarations_come_back_as_commands(self):
        lines = self.ask("outline", text=TEXT)["lines"]
        self.assertEqual(
            [it["command"] for it in lines if "command" in it],
            [
                {"kind": "fighter", "name": "Åsta", "stats": {"dex": 13, "pc": True}},
                {
                    "kind": "weapon",
                    "name": "Boar spear",
                    "stats": {"sr": 2, "thrown": False},
                },
                {
                    "kind": "fighter",
                    "name": "Boar",
                    "number": 3,
                    "stats": {"side": "Boar"},
                },
                {"kind": "location", "name": "head", "stats": {"armour": 2}},
                {
                    "kind": "spell",
                    "name": "Glow",
                    "who": "Åsta",
                    "stats": {"spirit": True, "mp": 2},
                },
                {"kind": "add", "name": "Boar 4", "like": "Boar 1", "stats": {}},
            ],
        )

    def test_a_line_with_another_rulesets_word_has_no_command(self):
        [line] = self.ask("outline", text="fighter Asta: DEX 13, fatigue 4")["lines"]
        self.assertEqual(set(line), {"line", "kind", "who", "names"})

    def test_an_included_file_is_one_line(self):
        scripts = {"party.fight": "fighter Asta\nweapon club"}
        found = self.ask(
            "outline", text="include party.fight\nusually Asta: dodge", scripts=scripts
        )
        self.assertEqual([it["kind"] for it in found["lines"]], ["include", "usually"])

    def test_an_empty_text_has_no_lines_and_a_mistake_has_its_place(self):
        self.assertEqual(self.ask("outline", text="rules rq3\n")["rules"], "rq3")
        self.assertEqual(self.ask("outline", text="# Nobody.")["lines"], [])
        self.assert_has(self.refusal("outline", text="\nfighter A: DEX x"), code="input", line=2)


class Renaming(ServerTest):
    def renamed(self, text, who, to):
        return self.ask("rename", text=text, who=who, to=to)["text"]

    def test_only_the_name_changes(self):
        wanted = TEXT.replace("“Åsta”", "Åsta").replace("Åsta", "Bea")
        self.assertEqual(self.renamed(TEXT, "åsta", "Bea"), wanted)

    def test_a_group_takes_its_members_but_no_weapon_side_or_comment(self):
        wanted = TEXT.replace("boar", "Wild Pig").replace("Boar", "Wild Pig")
        for kept in ["Boar spear", "side Boar", "# Boar"]:
            wanted = wanted.replace(kept.replace("Boar", "Wild Pig"), kept)
        self.assertEqual(self.renamed(TEXT, "Boar", "Wild Pig"), wanted)

    def test_a_name_that_would_be_syntax_is_quoted(self):
        text = "fighter A\nfighter B\nround\nB: attack A"
        for name, written in [
            ("Round", '"Round"'),
            ('Al, "#1"', '"Al, ""#1"""'),
            ("aimed", '"aimed"'),
        ]:
            self.assertEqual(self.renamed(text, "A", name), text.replace("A", written))

    def test_what_cannot_be_done_is_a_mistake(self):
        self.ask("open", fight="f", text="fighter A")
        save = self.ask("save", fight="f")["text"]
        self.assertTrue(self.ask("outline", text=save)["save"])
        for text, who, to, words in [
            (TEXT, "Boar", "Åsta", "already a fighter"),
            (TEXT, "Pig", "Hog", "no fighter or group called 'Pig'"),
            (TEXT, "Boar", "a\nb", "line break"),
            (save, "A", "B", "this is a save"),
        ]:
            error = self.refusal("rename", text=text, who=who, to=to)
            self.assertEqual(error["code"], "input")
            self.assertIn(words, error["message"])
