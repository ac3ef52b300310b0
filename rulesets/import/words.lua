-- The words that stat blocks use. A ruleset adds its own in `tables.import_words`, in the same shape.
--
-- Each section maps a meaning to the ways of writing it, in small letters and with commas between. The
-- ruleset's own stats, locations, weapons and spells are known without being listed.

-- stylua: ignore
return {
  -- By a fighter's stat. Those that the ruleset lacks are named as left out.
  stats = {
    str = "str, strength",
    con = "con, constitution",
    siz = "siz, size",
    dex = "dex, dexterity",
    int = "int, intelligence",
    pow = "pow, power",
    cha = "cha, charisma, chr",
    app = "app, appearance",
    hp = "hp, hps, hit points, hit point, hit pts, hitpoints, hp total, total hp, thp, hits, max hp, hp max, "
      .. "hit points total, total hit points",
    mp = "mp, mps, magic points, magic pts, magicpoints, mp total, max mp",
    rune_points = "rp, rps, rune points, rune pts, rune point",
    mov = "mov, move, movement, movement rate, move rate, mv",
    armour = "armour, armor, arm, ap, armour points, armor points",
    bonus = "damage bonus, damage modifier, damage mod, dmg bonus, dam bonus, dmg mod, dam mod, bonus, db, dm, "
      .. "damage bonus minus",
    dex_sr = "dex sr, dex srm, dex strike rank, dexterity strike rank, dsr, dexsr, sr dex, missile sr",
    siz_sr = "siz sr, siz srm, siz strike rank, size sr, size strike rank, ssr, sizsr, sr siz",
    base_sr = "sr, srs, strike rank, strike ranks, base sr, base strike rank, melee sr, melee srm",
    dodge = "dodge",
    defense = "defense, defence, def",
    fatigue = "fatigue, fp, fatigue points, fat",
    spirit_combat = "spirit combat",
    -- These would otherwise be taken for one of the above.
    other = "free int, spirit combat damage, current hp, current hps, current mp, current mps, magic bonus, "
      .. "manip bonus, attack bonus, parry bonus, agility bonus, knowledge bonus, perception bonus, stealth bonus, "
      .. "manipulation bonus, communication bonus, spell sr, stored mp, stored pow, healing rate",
  },

  -- By what the lines under it hold.
  headings = {
    name = "name, character, character name, npc, adventurer",
    spirit = "spirit magic, spirit spells, spirit magic spells, battle magic, battle magic spells",
    rune = "rune magic, rune spells, rune magic spells, divine magic, divine spells, runespells",
    sorcery = "sorcery, sorcery spells",
    spells = "spells, magic, spells known, known spells",
    weapons = "weapons, weapon, attacks, melee weapons, combat, melee, combat skills, weapon skills",
    missiles = "missile weapons, missile weapon, missiles, ranged weapons, ranged, ranged attacks",
    locations = "hit locations, hit location, locations, location",
    armour = "armour, armor, armour points, armor points",
    spirit_combat = "spirit combat",
    companion = "mount, steed, pet, familiar, allied spirit, bound spirit, bound spirits, spirit ally, fetch, rides",
    gear = "equipment, treasure, treasures, magic items, items, possessions, gear, loot",
    other = "characteristics, attributes, derived attributes, derived characteristics, derived stats, stats, "
      .. "statistics, skills, other skills, runes, elemental runes, power runes, passions, languages, cults, "
      .. "notes, note, combat notes, background, backstory, history, description, personality, tactics, reputation, "
      .. "ransom, homeland, occupation, agility, communication, knowledge, manipulation, perception, stealth, "
      .. "special, chaotic features, chaos features, character details, character sheet, hit points, magic points",
  },

  -- By what a column of a table holds. These also label the figures that follow a weapon or a location.
  columns = {
    name = "weapon, weapons, name, attacks, melee weapon, missile weapon, location, hit location, loc, area",
    skill = "skill, attack, att, atk, attk, hit, to hit, chance, a",
    parry = "parry, parr, par, p",
    damage = "damage, dam, dmg",
    sr = "sr, strike rank, rank",
    hp = "hp, hps, hit points, hits",
    points = "pts, pt, points, point",
    armour = "ap, armour, armor, armour points, armor points",
    range = "range, rng",
    rate = "rate, rof",
    roll = "roll, melee, missile, miss, die",
    other = "enc, type, notes, special, base, current, curr, cur, wounds, effects",
  },

  -- Other ways of writing one word of a location's name.
  location_words = {
    right = "r, rt, rgt",
    left = "l, lt, lft",
    abdomen = "abd, abdm, abdmn, abdo, abdom",
    chest = "chst",
    hind = "h, rear, back",
    centre = "c, center, middle, mid",
    foreleg = "fore leg, f leg, front leg, fleg, fore",
    hindquarters = "hind quarters, hindquarter, hind q, hind qtr, hindq",
    forequarters = "fore quarters, forequarter, fore q, fore qtr, foreq",
  },

  -- By the locations that a word covers.
  locations = {
    ["right leg, left leg"] = "legs, each leg, both legs",
    ["right arm, left arm"] = "arms, each arm, both arms",
    ["right leg, left leg, right arm, left arm"] = "limbs",
    ["right wing, left wing"] = "wings, each wing, both wings",
    ["chest, abdomen"] = "torso, body",
    ["right hind leg"] = "rh leg, rhleg, right hind, right hindleg",
    ["left hind leg"] = "lh leg, lhleg, left hind, left hindleg",
    ["right centre leg"] = "rc leg, rcleg",
    ["left centre leg"] = "lc leg, lcleg",
    ["right foreleg"] = "rf leg, rfleg",
    ["left foreleg"] = "lf leg, lfleg",
  },

  -- The same, for armour that is described and not put in a table.
  garments = {
    head = "helm, helmet, cap, hood, hat",
    ["right leg, left leg"] = "greaves, trews, trousers, leggings, pants",
    ["right arm, left arm"] = "vambraces, sleeves, bracers",
    ["chest, abdomen"] = "hauberk, linothorax, shirt, byrnie, tunic",
    chest = "cuirass, breastplate",
    abdomen = "skirts, skirt",
  },

  -- By the flags of a weapon that is not in the ruleset's table, and has this word in its name.
  weapons = {
    slashing = "sword, swords, axe, axes, scimitar, sickle, scythe, longsword, poleaxe, rhomphaia, sabre, saber",
    impaling = "spear, spears, knife, trident, sarissa",
    crushing = "hammer, flail, staff, cudgel",
    natural = "butt, headbutt, horn, horns, gore, tail, sting, hoof, hooves, trample, talon, talons, tentacle, "
      .. "peck, beak, tusk, tusks, paw, pincer, fangs, stomp, hug, rake, constrict",
    ["missile, impaling, two_handed"] = "crossbow, crossbows, longbow, shortbow",
    ["missile, thrown"] = "thrown, throwing, dart, darts, bolas, atlatl",
  },

  -- By the spell's own name.
  spells = {
    Demoralize = "demoralise",
    Disruption = "disrupt",
    Heal = "healing",
    Coordination = "co ordination",
    Countermagic = "counter magic",
    Bladesharp = "blade sharp",
    Speedart = "speed dart, speeddart",
    Vigor = "vigour",
    ["Detect Enemies"] = "detect enemy",
    ["True Sword"] = "truesword",
  },

  -- Words in a line that may be a fighter's name.
  titles = {
    joins = "the, of, a, an, and, de, von, van, al, son, daughter, in, with, from, at, on, for",
    never_begins = "initiate, lay, age, aged, male, female, born, page, chapter, table, posted, quote, edit, by, "
      .. "re, hi, hello, thanks, cheers, total, average, cult, species, race, gender, sex, player, clan, tribe",
    owns = "her, his, their, its",
  },
}
