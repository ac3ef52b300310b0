"""Stat blocks in many layouts. The blocks are invented, and their facts are model-labelled."""

from importing import ImportTest
from program import ROOT


class Books(ImportTest):
    def test_a_page_of_rqg(self):
        found = self.sample("rqg-book.txt")
        self.assertEqual(list(found), ["Maralis Reed-cutter", "Old Dunstak", "Ford Hound"])
        maralis, dunstak, hound = found.values()
        self.assert_stats(maralis, str=14, pow=14, mov=8, mp=19, dodge=42, spirit_magic=70)
        self.assert_armour(maralis, 6, 6, 3, 5, 3, 3, 5)
        self.assert_weapons(
            maralis, (90, "1D8+1", 5), (55, "2D8", 4), (70, "1D4", 6), (60, "1D8+1", None)
        )
        self.assert_spells(
            maralis,
            "Flight, Lightning, Heal Wound, Shield, Bladesharp, Mobility, Strength, Protection",
        )
        self.assert_armour(dunstak, *[2] * 7)
        self.assert_weapons(dunstak, (65, "1D10+1", 5), (30, "1D4+2", 8))
        self.assertIn("Dagger on SR 8, where the tables give 9", self.notes)
        self.assert_stats(hound, str=7, con=11, siz=6, dex=13, hp=9, body="quadruped")
        self.assert_armour(hound, 1, 1, 1, 2, 1, 1, 1)
        self.assertIn("CON is 3D6, and is taken at its mean: 11", self.notes)

    def test_rq3_with_its_columns_interleaved(self):
        (captain,) = self.sample("rq3-columns.txt", "rq3-house").values()
        self.assert_stats(captain, str=15, con=14, siz=16, dex=17, app=10, mov=3, hp=15, dodge=31)
        self.assert_armour(captain, 5, 5, 7, 7, 4, 4, 6)
        self.assert_weapons(
            captain, (72, "1D8+1", 5), (66, "1D6", 6), (58, None, 6), (45, "1D8", None)
        )
        self.assertIn("parry 48 for Broadsword", self.notes)

    def test_the_older_editions_keep_their_own_figures(self):
        start = "STR 10 CON 17 SIZ 13 POW 12 DEX 13\n"
        for fatigue in ["Fatigue 27-14=13  Magic Points 11", "FP: 27 - 14 = 13, MP 11"]:
            self.assert_stats(self.fighters(start + fatigue, "rq3")["Unnamed"], enc=14, mp=11)
            self.assertIn("fatigue 13", self.lines)
        for rules, weapon in {
            "rq2": "Maul (2D8) 65% SR 5; Parry (9) 55%",
            "rq3": "Maul SR 6, 65/55, 2D8, AP 9",
        }.items():
            [found] = self.fighters(start + weapon, rules)["Unnamed"]["weapons"]
            self.assertEqual([found[key] for key in ["skill", "parry", "hp"]], [65, 55, 9])

    def test_a_move_is_never_read_on_the_wrong_scale(self):
        for text, rules, mov, edition in [
            ("STR 9 DEX 9 APP 9 Move 6", "rqg", 16, "RQ3"),
            ("STR 9 DEX 9 Move 3", "rqg", 8, "RQ3"),
            ("STR 9 DEX 9 CHA 9 Move 8", "rq3-house", 3, "RQ:G or RQ2"),
        ]:
            self.assert_stats(self.fighters(text, rules)["Unnamed"], mov=mov)
            self.assertIn(f"this block is for {edition}", self.notes)
        self.assert_stats(self.fighters("STR 9 DEX 9 CHA 9 Move 3")["Unnamed"], mov=3)

    def test_rq2(self):
        troll, trollkin = self.sample("rq2-module.txt").values()
        self.assertEqual([troll["name"], trollkin["name"]], ["GORRAK", "SNIV"])
        self.assert_stats(troll, str=19, siz=20, hp=16, defense=10)
        self.assert_armour(troll, 4, 4, 5, 5, 4, 4, 6)
        self.assert_weapons(troll, (55, "2D8", 5), (35, "1D8", None), (30, "1D4", 7))
        self.assert_spells(troll, "Bludgeon, Heal, Countermagic")
        self.assert_weapons(trollkin, (30, "1D6+2", 7))


class Pages(ImportTest):
    def test_a_forum_post(self):
        yelka = self.sample("forum.txt")["Yelka Three-Arrows"]
        self.assert_stats(yelka, str=10, siz=9, pow=13, dex=19, hp=12)
        self.assert_armour(yelka, 1, 1, 3, 3, 0, 0, 2)
        self.assert_weapons(yelka, (85, "1D6+1", None), (45, "1D6+1", 5), (40, "1D4", None))
        self.assert_spells(yelka, "Speedart, Multimissile, Heal")

    def test_a_wiki_whose_sr_is_dex_and_siz_alone(self):
        orvan = self.sample("wiki.txt")["Orvan Half-Ear"]
        self.assert_armour(orvan, 2, 2, 6, 6, 2, 2, 4)
        self.assert_weapons(orvan, (80, "2D6+2", 4 + 2), (50, "1D4+2", 4 + 4))
        self.assertIn("SR is DEX and SIZ alone", self.notes)

    def test_markdown_whose_sr_is_the_weapons_part(self):
        found = self.sample("markdown-party.txt")
        self.assertEqual(list(found), ["Ilsa Quickhand", "Big Tam"])
        ilsa, tam = found.values()
        self.assert_weapons(ilsa, (70, "1D6+1", 3 + 2), (55, "1D4+2", 3 + 4), (50, "2D4+2", None))
        self.assertIn("SR is the weapon's own part", self.notes)
        self.assert_spells(ilsa, "Befuddle, Glamour")
        self.assert_stats(tam, str=18, dex=9, cha=10)

    def test_a_line_for_each_cell(self):
        tarn = self.sample("one-cell-a-line.txt")["Tarn Weaver"]
        self.assert_stats(tarn, str=12, con=14, siz=15, dex=13, cha=9)
        self.assert_armour(tarn, 0, 0, 0, 3, 0, 0, 4)
        self.assert_weapons(tarn, (65, "1D8+2", 6), (40, "1D3", 6))

    def test_no_line_breaks_at_all(self):
        found = self.sample("one-line.txt")
        self.assert_weapons(found["Red Hakon"], (60, "1D8+1", 7), (50, "1D6", 8))
        self.assert_spells(found["Red Hakon"], "Heal, Ignite")
        self.assert_stats(found["Grey Hakon"], dex=17, dodge=44)

    def test_a_compact_post(self):
        found = self.sample("compact.txt")
        self.assertEqual(list(found), ["Keld Ashspear", "Trollkin", "Zombie 1"])
        keld, trollkin, zombie = found.values()
        self.assert_stats(keld, dex=13, siz=15, dodge=26)
        self.assert_armour(keld, 4, 4, 6, 6, 3, 3, 5)
        self.assert_weapons(
            keld, (75, "1D10+1", 3), (60, "1D8+1", 5), (60, "1D6", 6), (45, "1D10", None)
        )
        self.assertTrue(keld["spells"][-1]["rune"])
        self.assert_spells(trollkin, "Disruption")
        self.assertIn("'(x6)', after the name", self.notes)
        self.assert_weapons(zombie, (35, "2D8", 7))

    def test_a_spreadsheet(self):
        hralf = self.sample("spreadsheet.txt")["Hralf"]
        self.assert_weapons(hralf, (70, "1D8+1", 6), (55, "1D6", 7))
        self.assertTrue(hralf["weapons"][1]["shield"])

    def test_html(self):
        ebba = self.sample("html.txt")["Ebba"]
        self.assert_weapons(ebba, (45, "1D4+2", 7), (50, "1D8", 3))


class Several(ImportTest):
    def test_a_mount_is_another_fighter_and_a_pet_is_not_mixed_in(self):
        found = self.sample("mount.txt")
        self.assertEqual(list(found), ["Sella Dustrider", "Longstep"])
        sella, mount = found.values()
        self.assert_stats(sella, dex=15, siz=12, int=13, pow=15, hp=12)
        self.assert_weapons(sella, (70, "1D10+1", 4), (55, "1D8+1", 6))
        self.assertEqual(sella["weapons"][0]["bonus"], "2D6")
        self.assert_spells(sella, "Heal, Mobility")
        self.assertIn("Hawk, who has too few figures", self.notes)
        self.assert_weapons(mount, (30, "1D6", 7), (35, "2D6", 6))

    def test_a_heading_with_no_characteristics_under_it_is_named(self):
        self.fighters("Ann\nSTR 9 DEX 9\n\n## Bob\nDagger 40%")
        self.assertIn("what follows 'Bob' is still about this fighter", self.notes)

    def test_a_row_for_each(self):
        found = self.sample("roster.txt")
        scores = {name: sheet["stats"]["dex"] for name, sheet in found.items()}
        self.assertEqual(scores, {"Trollkin 1": 13, "Trollkin 2": 14, "Grub": 16})

    def test_jottings_without_characteristics(self):
        found = self.sample("notes.txt")
        self.assertEqual(list(found), ["Marsh Wight", "Drowned Man", "Ferryman", "Ferryman 2"])
        self.assertEqual([sheet["hp"]["max"] for sheet in found.values()], [14, 14, 12, 10])
        self.assertEqual([len(sheet["weapons"]) for sheet in found.values()], [1] * 4)

    def test_the_example_follows_a_change_of_dex(self):
        found = self.fighters((ROOT / "examples/pasted-party.txt").read_text(encoding="utf-8"))
        self.assertEqual(len(found), 4)
        self.assertNotIn("total", self.lines)
        self.assertNotIn("kept as printed", self.notes)

    def test_rq3_casting_chances_roman_points_and_a_shield(self):
        troll = self.fighters(
            "Troll\nSTR 20 SIZ 19 DEX 10 APP 9\nWeapon SR Attack% Damage Parry% Pts\n"
            "Target Shield 6 15 1D6 68 12\nSpirit Magic (55%-ENC): Bludgeon 3, Heal 2\n"
            "Divine Magic (100% - ENC): Shield II",
            "rq3-house",
        )["Troll"]
        points = [(spell["name"], spell["points"]) for spell in troll["spells"]]
        self.assertEqual(points, [("Bludgeon", 3), ("Heal", 2), ("Shield", 2)])
        self.assertEqual(troll["weapons"][0]["skill"], 68)

    def test_a_number_of_javelins_is_their_shots(self):
        self.fighters("Bran\nSTR 10 SIZ 10 DEX 10\nWeapons: 3 javelins 55%")
        self.assertIn("skill 55, shots 3", self.lines)

    def test_a_second_weapon_of_one_name_is_still_of_that_kind(self):
        text = "Bran\nSTR 10 SIZ 12 DEX 13\n" + "Broadsword 60% 1D8+1\n" * 2
        text += "Weapon % Damage Rate\n" + "Sling 45 1D8 1/MR\n" * 2
        bran = self.fighters(text)["Bran"]
        sword, other_sword, sling, other_sling = bran["weapons"]
        self.assertEqual((other_sling["name"], other_sword["name"]), ("Sling 2", "Broadsword 2"))
        self.assertEqual(other_sling | {"name": "Sling"}, sling)
        self.assertEqual(other_sword | {"name": "Broadsword"}, sword)


class Bodies(ImportTest):
    def test_the_body_is_the_one_with_those_locations(self):
        for rows, body in [
            ("Tail 01-06 3/6\nBody 07-14 3/7\nHead 15-20 3/6", "serpent"),
            ("Body 01-20 0/16", "blob"),
            ("Right Leg 01-03 3/6\nChest 10 3/7\nRight Wing 11-12 3/5", "winged humanoid"),
            ("Right Center Leg 02 3/4\nThorax 11-12 3/6", "many-legged"),
        ]:
            text = f"Beast\nSTR 24 CON 14 SIZ 20 POW 10 DEX 12\nHP 16\n{rows}\n"
            self.assert_stats(self.fighters(text)["Beast"], body=body)
        self.assertIn("which also has: right hind leg", self.notes)
