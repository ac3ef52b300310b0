-- Rune magic. A spell takes 1 Rune point unless it says otherwise, and one that `lasts` does so for 75 rounds.
-- docs/reference/magic.md explains each part.

local catalogue = require("magic/catalogue")

---@param kind string
---@param ... string Its other names.
---@return table
local function true_weapon(kind, ...)
  return {
    help = "The weapon's dice count twice.",
    also = { ... },
    lasts = true,
    on_weapon = kind,
    gives = { dice_twice = true },
  }
end

---@param kind string
---@return table
local function trance(kind)
  return {
    help = "+10% to attack and parry for each MP of `boost`, 1 at least. Not with Berserker or Fanaticism.",
    gives_way = true,
    lasts = true,
    least_mp = 1,
    with_weapons = kind,
    per_mp = { attack = 10, parry = 10 },
    excludes = { "Berserker", "Fanaticism" },
  }
end

local spells = {
  -- On weapons.
  ["True Axe"] = true_weapon("axe"),
  ["True Spear"] = true_weapon("spear"),
  ["True Sword"] = true_weapon("sword", "Truesword"),
  ["True Weapon"] = true_weapon("made", "True Dagger", "True Hammer", "True Mace"),
  ["Axe Trance"] = trance("axe"),
  ["Sword Trance"] = trance("sword"),
  Slash = { help = "+1D6 a point, on an axe.", lasts = true, on_weapon = "axe", per_point = { damage = "1D6" } },
  Crush = {
    help = "+10% and +1D4 a point, on a blunt weapon.",
    lasts = true,
    on_weapon = "blunt",
    per_point = { attack = 10, damage = "1D4" },
  },
  Strike = {
    help = "His next blow ignores armour.",
    lasts = true,
    used_by = "blow",
    gives = { ignores_armour = true },
  },
  Sureshot = {
    help = "His next shot hits on anything under 96.",
    lasts = true,
    used_by = "shot",
    gives = { never_misses = true },
  },

  -- Defences.
  Shield = {
    help = "2 armour and 2 Countermagic a point, and is never worn away.",
    lasts = true,
    armour = 2,
    per_point = { ward = 2 },
    defensive = true,
  },
  Absorption = {
    help = "Turns a spell of up to 2 strength a point into magic points for him.",
    lasts = true,
    per_point = { absorbs = 2 },
    defensive = true,
  },
  Reflection = {
    help = "A spell of up to 2 strength a point, if he resists it, attacks its caster on the next SR.",
    lasts = true,
    per_point = { reflects = 2 },
    defensive = true,
  },
  ["Spirit Block"] = {
    help = "2 armour a point in spirit combat.",
    lasts = true,
    per_point = { spirit_armour = 2 },
    defensive = true,
  },
  ["Impede Chaos"] = {
    help = "-20% a point to attacks by anyone who is `chaotic`.",
    lasts = true,
    per_point = { against_chaos = { to_be_hit = -20 } },
    defensive = true,
  },
  ["Earth Shield"] = {
    help = "His shield stops any damage.",
    least_rune_points = 3,
    lasts = true,
    on_weapon = "shield",
    gives = { unbreakable = true },
    defensive = true,
  },
  Fearless = {
    help = "Immune to Demoralize, Fear and Madness.",
    lasts = true,
    immune_to = { "Demoralize", "Fear", "Madness" },
    defensive = true,
  },
  ["Dismiss Magic"] = {
    help = "Ends 2 strength of spells a point: a foe's defences first, or what was cast at a friend.",
    once = { ends_magic = 2 },
    resisted = "dispel_resisted",
    defensive = true,
  },
  ["Heal Wound"] = {
    help = "1 hit point for each MP of `boost`.",
    least_mp = 1,
    once = { heals = "MP" },
    defensive = true,
  },
  ["Heal Body"] = {
    help = "Heals everything.",
    least_rune_points = 3,
    once = { heals = "everything" },
    defensive = true,
  },

  -- On a friend.
  ["Bear's Skin"] = {
    help = "+6 SIZ, and 4 armour.",
    least_rune_points = 3,
    lasts = true,
    raises = { siz = 6 },
    gives = { armour = 4 },
    defensive = true,
  },
  Berserker = {
    help = "+50% attack and CON, Countermagic 2, no shock, fainting or defence. Against Chaos, +100% and 4.",
    also = { "Berserk" },
    least_rune_points = 2,
    lasts = true,
    raises_by_percent = { con = 50 },
    gives = { attack_percent = 50, ward = 2, unflinching = true, against_chaos = { attack_percent = 100, ward = 4 } },
    bans = { "parry", "dodge" },
    bans_unless = "berserker_defends",
  },
  Extension = { help = "A Rune spell that is cast with it lasts 300 rounds.", once = { lengthens_to = 300 } },
  Multispell = {
    help = "In RQ:G, one more spirit spell a point is cast with each, and lands with the slowest.",
    lasts = true,
    per_point = { more_spells = 1 },
  },

  -- On a foe.
  Lightning = {
    help = "An attack. 1D6 a point to a location, past all but magical armour.",
    attack = true,
    once = { damage = "1D6", per_point = true, armour = "magical" },
  },
  Shattering = {
    help = "An attack. 4D3 to a location, past armour.",
    attack = true,
    once = { damage = "4D3", armour = "none" },
  },
  Sunspear = {
    help = "An attack, unresisted. 4D6 to the total, less his thinnest armour.",
    least_rune_points = 3,
    attack = true,
    resisted = false,
    once = { damage = "4D6", to = "total", armour = "thinnest", not_modelled = "Sunspear's need of sunshine" },
  },
  Thunderbolt = {
    help = "An attack, unresisted. 3D6 to the total, past armour.",
    least_rune_points = 3,
    attack = true,
    resisted = false,
    once = { damage = "3D6", to = "total", armour = "none", not_modelled = "Thunderbolt's need of cloud" },
  },
  ["Sever Spirit"] = {
    help = "An attack. It kills, or does 1D6 to the total if resisted.",
    least_rune_points = 3,
    attack = true,
    once = { kills = true },
    if_resisted = { damage = "1D6", to = "total", armour = "none" },
  },
  Mindblast = {
    help = "An attack. He is helpless, and a special also does 1D6+2 to the head.",
    least_rune_points = 2,
    attack = true,
    once = { makes = "mindless" },
    if_special = { damage = "1D6+2", to = "head", armour = "none", makes = "mindless" },
  },
  Madness = {
    help = "An attack. A critical leaves him helpless, and anything less is not modelled.",
    least_rune_points = 2,
    attack = true,
    once = { not_modelled = "Madness on less than a critical" },
    if_critical = { makes = "insane" },
  },
  Fear = {
    help = "An attack. It demoralizes, a special also fells, and a critical kills.",
    attack = true,
    once = { acts_as = "Demoralize" },
    if_special = { fells = true, acts_as = "Demoralize" },
    if_critical = { kills = true },
  },
  Crack = {
    help = "An attack, unresisted. Breaks a weapon that has no magic on it.",
    least_rune_points = 2,
    attack = true,
    resisted = false,
    once = { breaks_weapon = true },
  },

  -- Of no use in a fight.
  Divination = {},
}

return { tables = catalogue.of("rune", spells) }
