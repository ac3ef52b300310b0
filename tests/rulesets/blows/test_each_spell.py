"""Every shipped spell that does something, against the figures in docs/reference/magic.md."""

import unittest

from blows import chances, sheets, told

# Neither has a damage bonus. The mage has 12 HP, and the foe 20 in a leg and 21 in the chest.
FIGHTERS = """\
fighter Mage: STR 12, CON 12, SIZ 12, DEX 19, INT 15, POW 16, CHA 12, MP 40, rune points 9, dodge 40
  weapon {weapon}: skill 60
  weapon medium shield: skill 50
fighter Foe: STR 12, CON 12, SIZ 12, DEX 8, INT 10, POW 10, CHA 10, HP 60, MP 30, armour 2, dodge 30
  weapon broadsword: skill 70
fighter Ghost: POW 12, CHA 8, body spirit, spirit combat 50, side Foe
round
"""
STRIKE = "Mage: attack Foe\nFoe: nothing\nroll Mage attack: "
SHOOT = "Mage: shoot Foe\nFoe: nothing\nroll Mage shoot: "
STRUCK = "Foe: attack Mage\nMage: nothing\nroll Foe attack: success, 9, chest"
HAUNTED = "Ghost: spirit attack Mage\nroll Ghost spirit attack: success, failure, 6"


def text_of(spell, then="", weapon="broadsword"):
    return FIGHTERS.format(weapon=weapon) + f"Mage: cast {spell}\nround\n{then}"


def after(spell, then="", weapon="broadsword"):
    """What happens in the round after the mage has cast it."""
    return told(text_of(spell, then, weapon))


def rolled(spell, answers, before=""):
    """The fight in which he casts it on the foe, with dice."""
    lines = f"{before}\nMage: cast {spell} on Foe\nroll Mage cast: success, {answers}"
    return FIGHTERS.format(weapon="broadsword") + lines


def spells_on(text, name):
    return sorted(each["spell"] for each in sheets(text)[name]["conditions"] if "spell" in each)


class OnWeapons(unittest.TestCase):
    def test_chance_and_damage(self):
        for spell, weapon, dice, chance, damage in [
            ("Bladesharp 3", "broadsword", "5", 75, 5 + 3),
            ("Bludgeon 2", "light mace", "5", 70, 5 + 2),
            ("Ironhand 2", "fist", "3", 70, 3 + 2),
            ("Fireblade", "broadsword", "17", 60, 17),
            ("True Sword", "broadsword", "17", 60, 17),
            ("True Axe", "battle axe", "17", 60, 17),
            ("True Spear", "short spear", "13", 60, 13),
            ("True Weapon", "light mace", "13", 60, 13),
            ("Sword Trance boost 3", "broadsword", "5", 90, 5),
            ("Axe Trance", "battle axe", "5", 70, 5),
            ("Slash 2", "battle axe", "5, 11", 60, 16),
            ("Crush 2", "light mace", "5, 7", 80, 12),
            ("Fanaticism", "broadsword", "5", 90, 5),
            ("Berserker", "broadsword", "5", 90, 5),
            ("Coordination", "broadsword", "5", 65, 5),
            # STR 20 is +5%, and takes STR and SIZ to 32.
            ("Strength", "broadsword", "5, 4", 65, 9),
        ]:
            with self.subTest(spell):
                story = after(spell, f"{STRIKE}success, {dice}, chest", weapon)
                self.assertEqual(story.of("roll", roll="attack").values("chance"), [chance])
                self.assertEqual(story.of("wound").values("amount"), [damage - 2])

    def test_the_wrong_weapon_gains_nothing_and_that_is_said(self):
        for spell, weapon in [
            ("Bladesharp 2", "light mace"),
            ("Bludgeon 2", "broadsword"),
            ("Sword Trance", "battle axe"),
            ("Crush", "broadsword"),
        ]:
            with self.subTest(spell):
                story = after(spell, "Mage: attack Foe", weapon)
                self.assertEqual(chances(story, "Mage")["attack"], 60)
                self.assertIn(weapon, " ".join(story.of("note").values("text")))

    def test_dullblade(self):
        story = after("Dullblade 2 on Foe", STRUCK)
        self.assertEqual(story.of("roll", roll="attack").values("chance"), [60])
        self.assertEqual(story.of("wound").values("amount"), [7])

    def test_parry(self):
        story = after("Parry 3", "Foe: attack Mage\nMage: parry with medium shield")
        self.assertEqual(chances(story, "Foe")["parry"], 65)

    def test_strike_ignores_armour_once(self):
        blow = f"{STRIKE}success, 5, chest\n"
        self.assertEqual(
            after("Strike", f"{blow}round\n{blow}").of("wound").values("amount"), [5, 3]
        )

    def test_earth_shield_stops_anything(self):
        lines = "Foe: attack Mage\nMage: parry with medium shield\n"
        text = text_of("Earth Shield", lines + "roll Foe attack: special, parried, 9, 9")
        self.assertFalse(told(text).of("wound"))
        self.assertEqual(sheets(text)["Mage"]["weapons"][1]["hp"], 12)

    def test_repair_leaves_the_item_a_point_worse(self):
        # A special of 18 against 12 HP takes 6 off the shield.
        worn = "set Mage: armour 9\nFoe: attack Mage\nMage: parry with medium shield\n"
        worn += "roll Foe attack: special, parried, 9, 9, chest\nround\n"
        for roll, hp in ((2, 8), (10, 11)):
            mended = f"Mage: cast Repair\nroll Mage cast: success, {roll}"
            text = FIGHTERS.format(weapon="broadsword") + worn + mended
            self.assertEqual(sheets(text)["Mage"]["weapons"][1]["hp"], hp)

    def test_two_on_one_weapon_exclude_each_other(self):
        text = text_of("Bladesharp 2", "Mage: cast Fireblade")
        self.assertEqual(spells_on(text, "Mage"), ["Bladesharp"])


class OnMissiles(unittest.TestCase):
    def shot(self, spell, answers):
        return after(spell, SHOOT + answers, "self bow")

    def test_speedart_is_for_one_shot(self):
        story = self.shot("Speedart", f"success, 4, chest\nround\n{SHOOT}success, 4, chest")
        self.assertEqual(story.of("roll", roll="attack").values("chance"), [75, 60])
        self.assertEqual(story.of("damage").values("total"), [7, 4])

    def test_firearrow_cannot_impale(self):
        self.assertEqual(self.shot("Firearrow", "special, 16, chest").of("damage")[0]["total"], 16)

    def test_multimissile_rolls_each_and_only_the_first_impales(self):
        story = self.shot("Multimissile 2", "special, 4, 4, chest, special, 5, chest, miss")
        self.assertEqual(story.of("damage").values("total"), [8, 5])

    def test_sureshot(self):
        self.assertTrue(self.shot("Sureshot", "95, 4, chest").of("wound"))
        self.assertFalse(self.shot("Sureshot", "96").of("wound"))


class Defences(unittest.TestCase):
    def test_armour(self):
        for spell, armour in (("Protection 3", 3), ("Shield 2", 4), ("Bear's Skin", 4)):
            with self.subTest(spell):
                self.assertEqual(after(spell, STRUCK).of("wound").values("amount"), [9 - armour])

    def test_chance_to_be_hit(self):
        attack = "Foe: attack Mage"
        for spell, then, chance in [
            ("Shimmer 3", attack, 55),
            ("Impede Chaos 2", attack, 70),
            ("Impede Chaos 2", "set Foe: chaotic\n" + attack, 30),
        ]:
            self.assertEqual(chances(after(spell, then), "Foe")["attack"], chance, spell)

    def test_spirit_armour(self):
        for spell, lost in (("Spirit Screen 2", 4), ("Spirit Block 2", 2)):
            self.assertEqual(after(spell, HAUNTED).of("drained").values("amount"), [lost], spell)

    def test_countermagic(self):
        for strength, lands, stays in [(2, 0, 1), (3, 0, 0), (5, 0, 0), (6, 1, 0)]:
            with self.subTest(strength):
                text = text_of(
                    "Countermagic 4", f"Foe: cast Demoralize on Mage boost {strength - 2}"
                )
                expected = ["Countermagic"] * stays + ["Demoralize"] * lands
                self.assertEqual(spells_on(text, "Mage"), expected)

    def test_shield_is_not_worn_away(self):
        text = text_of("Shield", "Foe: cast Demoralize on Mage boost 2")
        self.assertEqual(spells_on(text, "Mage"), ["Demoralize", "Shield"])

    def test_the_four_defences_exclude_each_other(self):
        self.assertEqual(
            spells_on(text_of("Shimmer", "Mage: cast Protection"), "Mage"), ["Shimmer"]
        )

    def test_absorption(self):
        text = text_of("Absorption", "Foe: cast Demoralize on Mage")
        self.assertEqual(spells_on(text, "Mage"), ["Absorption"])
        self.assertEqual(sheets(text)["Mage"]["mp"]["now"], 42)

    def test_reflection(self):
        text = text_of("Reflection", "Foe: cast Demoralize on Mage\nroll Foe cast: 1, resisted")
        self.assertEqual(spells_on(text, "Foe"), ["Demoralize"])
        story = told(text)
        (cast,), (back,) = story.of("act", actor="Foe"), story.of("act", action="reflect_spell")
        self.assertEqual(back["sr"], cast["sr"] + 1)

    def test_fearless(self):
        text = text_of("Fearless", "Foe: cast Demoralize on Mage")
        self.assertEqual(spells_on(text, "Mage"), ["Fearless"])

    def test_ending_spells(self):
        has = "Foe has Bladesharp 2\nFoe has Shield 1\n"
        for spell, left in [
            ("Dispel Magic 1 on Foe", ["Bladesharp", "Shield"]),
            ("Dispel Magic 4 on Foe", ["Bladesharp"]),
            ("Dispel Magic 2 on Foe against Bladesharp", ["Bladesharp", "Shield"]),
            ("Dispel Magic 4 on Foe against Bladesharp", ["Shield"]),
            ("Dismiss Magic 1 on Foe", ["Bladesharp"]),
            ("Dismiss Magic 2 on Foe", []),
        ]:
            with self.subTest(spell):
                text = FIGHTERS.format(weapon="broadsword") + f"{has}Mage: cast {spell}"
                self.assertEqual(spells_on(text, "Foe"), left)

    def test_against_takes_in_no_target(self):
        story = after("Dispel Magic against Shield on Foe")
        self.assertIn("must come last", story.of("refused")[0]["reason"])


class Mixed(unittest.TestCase):
    def test_a_weak_dispel_does_not_pass_countermagic(self):
        up = "Foe has Bladesharp 1\nFoe has Countermagic 4\n"
        text = FIGHTERS.format(weapon="broadsword") + up + "Mage: cast Dispel Magic 1 on Foe"
        self.assertEqual(spells_on(text, "Foe"), ["Bladesharp", "Countermagic"])

    def test_spells_count_in_choosing_what_to_parry_with(self):
        self.assertEqual(chances(after("Parry 4", "Foe: attack Mage"), "Foe")["parry"], 70)

    def test_fanaticism_adds_half_of_what_is_left_after_aiming_or_splitting(self):
        for lines, percents in [
            ("Mage: attack Foe aimed", [45]),
            ("set broadsword of Mage: skill 120\nMage: attack Foe, attack Foe", [90, 90]),
        ]:
            attacks = after("Fanaticism", lines).of("act", action="attack")
            self.assertEqual([act["chances"][0]["percent"] for act in attacks], percents)

    def test_befuddle_ends_on_a_roll_over_int_times_five_or_an_attack_spell(self):
        for lines, left in [
            ("dice on\ndice D100 51", []),
            ("dice on\ndice D100 50", ["Befuddle"]),
            ("Mage: cast Disruption on Foe", []),
        ]:
            self.assertEqual(spells_on(text_of("Befuddle on Foe", lines), "Foe"), left, lines)

    def test_giving_a_runes_skill_keeps_the_spell(self):
        text = rolled("Lightning", "success, 6, head", "spell Lightning of Mage: rune, skill 80")
        self.assertEqual(told(text).of("wound").values("amount"), [6])

    def test_other_spellings(self):
        story = after("Demoralise on Foe", "Foe: attack Mage")
        self.assertEqual(chances(story, "Foe")["attack"], 35)

    def test_what_does_nothing_says_so(self):
        for spell, words in (("Speedart", "no missile"), ("True Sword 3", "further Rune points")):
            self.assertIn(words, after(spell).of("note")[0]["text"])


class OnAFriend(unittest.TestCase):
    def test_stats(self):
        for spell, stats in [
            ("Vigor", {"con": 15, "hp": 15}),
            ("Strength", {"str": 20}),
            ("Bear's Skin", {"siz": 18, "hp": 14}),
            ("Berserker", {"con": 18, "hp": 18}),
            ("Mobility", {"mov": 16}),
            ("Slow", {"mov": 4}),
        ]:
            with self.subTest(spell):
                found = sheets(text_of(spell + " on Foe" * (spell == "Slow")))
                found = found["Foe" if spell == "Slow" else "Mage"]["stats"]
                self.assertEqual({key: found[key] for key in stats}, stats)

    def test_stats_go_back(self):
        self.assertEqual(sheets(text_of("Vigor", "round\n" * 10))["Mage"]["hp"]["max"], 12)

    def test_healing(self):
        hurt = "Mage takes 3 damage in the head\nMage takes 4 damage in the chest\n"
        for spell, head, chest in [
            ("Heal 2", 1, 3),
            ("Heal 2 in the head", 3, 1),
            ("Heal Wound boost 3", 1, 4),
            ("Heal Body", 4, 5),
        ]:
            with self.subTest(spell):
                text = FIGHTERS.format(weapon="broadsword") + f"{hurt}Mage: cast {spell}"
                now = {each["name"]: each["now"] for each in sheets(text)["Mage"]["locations"]}
                self.assertEqual((now["head"], now["chest"]), (head, chest))

    def test_a_fanatic_and_a_berserker_give_up_defence(self):
        fanatic = after("Fanaticism", "Foe: attack Mage")
        self.assertEqual(chances(fanatic, "Foe"), {"attack": 70, "dodge": 20})
        self.assertEqual(chances(after("Berserker", "Foe: attack Mage"), "Foe"), {"attack": 70})

    def test_a_berserker_ignores_shock_and_hates_chaos(self):
        self.assertFalse(after("Berserker", "Mage takes 10 damage in the left arm").of("out"))
        story = after("Berserker", "set Foe: chaotic\nMage: attack Foe\nFoe: nothing")
        self.assertEqual(chances(story, "Mage")["attack"], 120)

    def test_extension(self):
        (shield,) = sheets(text_of("Shield, cast Extension"))["Mage"]["conditions"]
        self.assertEqual(shield["round"], 301)

    def test_multispell(self):
        story = after("Multispell", "Mage: cast Protection 4, cast Bladesharp 2")
        self.assertEqual(story.of("act", round=2).values("sr"), [3, 3])


class OnAFoe(unittest.TestCase):
    def test_damage(self):
        for spell, answers, before, amount, location in [
            ("Disruption", "success, 3, head", "", 3, "head"),
            ("Lightning 2", "success, 11, head", "Foe has Protection 3", 8, "head"),
            ("Shattering", "success, 12, head", "Foe has Protection 3", 12, "head"),
            ("Thunderbolt", "18", "Foe has Protection 3", 18, None),
            ("Sunspear", "24", "set head of Foe: armour 1", 23, None),
            ("Sever Spirit", "resisted, 6", "", 6, None),
            ("Mindblast", "special, 8", "", 8, "head"),
        ]:
            with self.subTest(spell):
                (wound,) = told(rolled(spell, answers, before)).of("wound")
                self.assertEqual((wound["amount"], wound.get("location")), (amount, location))

    def test_states(self):
        for spell, level, state in [
            ("Sever Spirit", "success", "dead"),
            ("Mindblast", "success", "helpless"),
            ("Madness", "critical", "helpless"),
            ("Fear", "critical", "dead"),
            ("Fear", "special", "down"),
        ]:
            with self.subTest(spell=spell, level=level):
                self.assertIn(state, sheets(rolled(spell, level))["Foe"]["states"])

    def test_a_resisted_spell_does_nothing(self):
        self.assertEqual(spells_on(rolled("Befuddle", "resisted"), "Foe"), [])

    def test_demoralize_and_fear_halve_attacks(self):
        for spell in ("Demoralize", "Fear"):
            story = after(f"{spell} on Foe", "Foe: attack Mage, cast Disruption on Mage")
            self.assertEqual(chances(story, "Foe")["attack"], 35)
            self.assertEqual(story.of("refused").values("action"), ["cast"])

    def test_fanaticism_and_demoralize_cancel(self):
        text = text_of("Fanaticism", "Foe: cast Demoralize on Mage")
        self.assertEqual(spells_on(text, "Mage"), [])

    def test_befuddle_lasts_until_he_is_attacked(self):
        both = "Foe: attack Mage\nMage: attack Foe\n"
        story = after("Befuddle on Foe", f"{both}round\n{both}")
        self.assertEqual(story.of("act", actor="Foe").values("round"), [3])
        self.assertEqual(story.of("act", actor="Mage", round=2)[0]["defences"], ["dodge", "parry"])

    def test_sleep_lasts_until_he_is_hurt(self):
        story = after("Sleep on Foe", "Foe: move 3\nround\nFoe takes 1 damage\nFoe: move 3")
        self.assertEqual(story.of("act", actor="Foe").values("round"), [3])

    def test_crack(self):
        story = after("Crack on Foe", "Foe: attack Mage")
        self.assertIn("broken", story.of("refused")[0]["reason"])


class Paying(unittest.TestCase):
    def test_rune_magic_rolls_its_skill_and_spends_by_the_level(self):
        for level, rune_points, mp in [
            ("critical", 9, 37),
            ("success", 7, 37),
            ("failure", 9, 39),
            ("fumble", 7, 39),
        ]:
            with self.subTest(level):
                text = FIGHTERS.format(weapon="broadsword") + "spell Shield of Mage: skill 65\n"
                text += f"Mage: cast Shield 2 boost 3\nroll: {level}"
                self.assertEqual(told(text).of("roll").values("chance"), [65])
                mage = sheets(text)["Mage"]
                self.assertEqual((mage["rune_points"]["now"], mage["mp"]["now"]), (rune_points, mp))

    def test_sorcery_costs_its_parts_and_levels(self):
        text = FIGHTERS.format(weapon="broadsword")
        text += "spell Venom of Mage: sorcery, skill 45, mastered 1, unmastered 1\n"
        text += "Mage: cast Venom levels 2\nround\nround\n"
        self.assertEqual(sheets(text)["Mage"]["mp"]["now"], 40 - 3 - 2 * 2)
        self.assertEqual(chances(told(text), "Mage"), {"cast": 45})
        self.assertIn(
            "14 added", told(text + "Mage: cast Venom levels 15").of("refused")[0]["reason"]
        )

    def test_a_sorcerer_cannot_defend(self):
        text = FIGHTERS.format(weapon="broadsword") + "spell Venom of Mage: sorcery, MP 2\n"
        story = told(text + "Mage: cast Venom\nFoe: attack Mage")
        self.assertEqual(story.of("act", actor="Foe")[0]["defences"], [])


class Stated(unittest.TestCase):
    def fight(self, line, lines):
        return told(FIGHTERS.format(weapon="broadsword") + f"spell Hex of Mage: {line}\n{lines}")

    def test_damage(self):
        cast = "Mage: cast Hex 2 on Foe\nroll: success, success, 11, head"
        for more, amount in (("", 9), (", past armour", 11)):
            story = self.fight("spirit, damage 1D6, per point" + more, cast)
            self.assertEqual(story.of("wound").values("amount"), [amount])

    def test_a_lasting_bonus(self):
        attack = "round\nMage: attack Foe\n"
        story = self.fight(
            "spirit, MP 1, attack bonus 15, lasts 2", "Mage: cast Hex\n" + attack * 2
        )
        attacks = story.of("act", action="attack")
        self.assertEqual([act["chances"][0]["percent"] for act in attacks], [75, 60])

    def test_one_with_no_effect_says_so_once(self):
        story = self.fight("spirit, MP 1", "Mage: cast Hex\nround\nMage: cast Hex")
        (note,) = story.of("note")
        self.assertIn("not modelled", note["text"].lower())

    def test_one_of_no_use_in_a_fight_is_timed(self):
        self.assertEqual(after("Detect Magic").of("act").values("sr"), [1])
