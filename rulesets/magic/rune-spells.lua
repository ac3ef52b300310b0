-- Rune magic. A spell takes 1 Rune point unless it says otherwise, and one that `lasts` does so for 75 rounds.
-- docs/reference/magic.md explains each part.

local catalogue = require("magic/catalogue")

---@param kind string
---@param ... string Its other names.
---@return table
local function true_weapon(kind, ...)
  return { also = { ... }, lasts = true, on_weapon = kind, gives = { dice_twice = true } }
end

---@param kind string
---@return table
local function trance(kind)
  return {
    gives_way = true,
    lasts = true,
    least_mp = 1,
    with_weapons = kind,
    per_mp = { attack = 10, parry = 10 },
    excludes = { "Berserker", "Fanaticism" },
  }
end

return catalogue.of("rune", {
  -- On weapons.
  ["True Axe"] = true_weapon("axe"),
  ["True Spear"] = true_weapon("spear"),
  ["True Sword"] = true_weapon("sword", "Truesword"),
  ["True Weapon"] = true_weapon("made", "True Dagger", "True Hammer", "True Mace"),
  ["Axe Trance"] = trance("axe"),
  ["Sword Trance"] = trance("sword"),
  Slash = { lasts = true, on_weapon = "axe", per_point = { damage = "1D6" } },
  Crush = { lasts = true, on_weapon = "blunt", per_point = { attack = 10, damage = "1D4" } },
  Strike = { lasts = true, used_by = "blow", gives = { ignores_armour = true } },
  Sureshot = { lasts = true, used_by = "shot", gives = { never_misses = true } },

  -- Defences.
  Shield = { lasts = true, armour = 2, per_point = { ward = 2 }, defensive = true },
  Absorption = { lasts = true, per_point = { absorbs = 2 }, defensive = true },
  Reflection = { lasts = true, per_point = { reflects = 2 }, defensive = true },
  ["Spirit Block"] = { lasts = true, per_point = { spirit_armour = 2 }, defensive = true },
  ["Impede Chaos"] = { lasts = true, per_point = { against_chaos = { to_be_hit = -20 } }, defensive = true },
  ["Earth Shield"] = {
    least_rune_points = 3,
    lasts = true,
    on_weapon = "shield",
    gives = { unbreakable = true },
    defensive = true,
  },
  Fearless = { lasts = true, immune_to = { "Demoralize", "Fear", "Madness" }, defensive = true },
  ["Dismiss Magic"] = { once = { ends_magic = 2 }, resisted = "dispel_resisted", defensive = true },
  ["Heal Wound"] = { least_mp = 1, once = { heals = "MP" }, defensive = true },
  ["Heal Body"] = { least_rune_points = 3, once = { heals = "everything" }, defensive = true },

  -- On a friend.
  ["Bear's Skin"] = {
    least_rune_points = 3,
    lasts = true,
    raises = { siz = 6 },
    gives = { armour = 4 },
    defensive = true,
  },
  Berserker = {
    also = { "Berserk" },
    least_rune_points = 2,
    lasts = true,
    raises_by_percent = { con = 50 },
    gives = { attack_percent = 50, ward = 2, unflinching = true, against_chaos = { attack_percent = 100, ward = 4 } },
    bans = { "parry", "dodge" },
    bans_unless = "berserker_defends",
  },
  Extension = { once = { lengthens_to = 300 } },
  Multispell = { lasts = true, per_point = { more_spells = 1 } },

  -- On a foe.
  Lightning = { attack = true, once = { damage = "1D6", per_point = true, armour = "magical" } },
  Shattering = { attack = true, once = { damage = "4D3", armour = "none" } },
  Sunspear = {
    least_rune_points = 3,
    attack = true,
    resisted = false,
    once = { damage = "4D6", to = "total", armour = "thinnest", not_modelled = "Sunspear's need of sunshine" },
  },
  Thunderbolt = {
    least_rune_points = 3,
    attack = true,
    resisted = false,
    once = { damage = "3D6", to = "total", armour = "none", not_modelled = "Thunderbolt's need of cloud" },
  },
  ["Sever Spirit"] = {
    least_rune_points = 3,
    attack = true,
    once = { kills = true },
    if_resisted = { damage = "1D6", to = "total", armour = "none" },
  },
  Mindblast = {
    least_rune_points = 2,
    attack = true,
    once = { makes = "mindless" },
    if_special = { damage = "1D6+2", to = "head", armour = "none", makes = "mindless" },
  },
  Madness = {
    least_rune_points = 2,
    attack = true,
    once = { not_modelled = "Madness on less than a critical" },
    if_critical = { makes = "insane" },
  },
  Fear = {
    attack = true,
    once = { acts_as = "Demoralize" },
    if_special = { fells = true, acts_as = "Demoralize" },
    if_critical = { kills = true },
  },
  Crack = { least_rune_points = 2, attack = true, resisted = false, once = { breaks_weapon = true } },

  -- Of no use in a fight.
  Divination = {},
})
