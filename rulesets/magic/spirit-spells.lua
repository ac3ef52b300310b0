-- Spirit magic. One with no `mp` takes as many as its points, and one that `lasts` does so for 10 rounds.
-- docs/reference/magic.md explains each part. Coordination, Mobility and Slow are in rqg/quickness.

local catalogue = require("magic/catalogue")

local ONE_DEFENCE = { "Countermagic", "Protection", "Shimmer", "Spirit Screen" }
local ONE_ON_A_WEAPON = { "Bladesharp", "Bludgeon", "Fireblade" }
local ONE_ON_A_MISSILE = { "Firearrow", "Multimissile", "Speedart" }

local KEENER = { attack = 5, damage = 1 }

return catalogue.of("spirit", {
  -- On weapons.
  Bladesharp = { lasts = true, on_weapon = "edged", per_point = KEENER, excludes = ONE_ON_A_WEAPON },
  Bludgeon = { lasts = true, on_weapon = "blunt", per_point = KEENER, excludes = ONE_ON_A_WEAPON },
  Ironhand = { lasts = true, with_weapons = "natural", per_point = KEENER },
  Parry = { lasts = true, on_weapon = "shield", per_point = { parry = 5 }, defensive = true },
  Dullblade = {
    attack = true,
    resisted = false,
    lasts = true,
    on_weapon = "made",
    per_point = { attack = -5, damage = -1 },
  },
  Fireblade = {
    mp = 4,
    lasts = true,
    on_weapon = "edged",
    gives = { weapon_dice = "3D6" },
    excludes = ONE_ON_A_WEAPON,
  },
  Repair = { once = { repairs = "1D10" } },

  -- On the next missile.
  Firearrow = {
    mp = 2,
    lasts = true,
    used_by = "shot",
    gives = { weapon_dice = "3D6", cannot_impale = true },
    excludes = ONE_ON_A_MISSILE,
  },
  Multimissile = { lasts = true, used_by = "shot", per_point = { more_missiles = 1 }, excludes = ONE_ON_A_MISSILE },
  Speedart = {
    mp = 1,
    lasts = true,
    used_by = "shot",
    gives = { attack = 15, damage = 3 },
    excludes = ONE_ON_A_MISSILE,
  },

  -- Defences.
  Countermagic = { lasts = true, per_point = { countermagic = 1 }, excludes = ONE_DEFENCE, defensive = true },
  Protection = { lasts = true, armour = 1, excludes = ONE_DEFENCE, defensive = true },
  Shimmer = { lasts = true, per_point = { to_be_hit = -5 }, excludes = ONE_DEFENCE, defensive = true },
  ["Spirit Screen"] = { lasts = true, per_point = { spirit_armour = 1 }, excludes = ONE_DEFENCE, defensive = true },
  ["Dispel Magic"] = { once = { ends_magic = 1, only_one = true }, resisted = "dispel_resisted", defensive = true },
  Heal = { also = { "Healing" }, once = { heals = "points" }, defensive = true },

  -- On a friend.
  Fanaticism = {
    mp = 1,
    resisted = "by foes",
    lasts = true,
    gives = { attack_percent = 50, halves_dodge = true },
    bans = { "parry", "defensive spells", "other spells" },
    cancels = { "Demoralize" },
  },
  Strength = { mp = 2, lasts = true, raises = { str = 8 }, gives = { bonus_steps = 1 }, excludes = { "Vigor" } },
  Vigor = { also = { "Vigour" }, mp = 2, lasts = true, raises = { con = 3 } },

  -- On a foe.
  Befuddle = {
    gives_way = true,
    lasts = true,
    bans = { "attacks", "attack spells" },
    ends_on = { "a round in which he is attacked", "a roll over INT x 5" },
  },
  Demoralize = {
    also = { "Demoralise" }, -- not Demoralize
    lasts = true,
    gives = { halves_attack = true },
    bans = { "attack spells", "other spells" },
  },
  Disruption = { also = { "Disrupt" }, once = { damage = "1D3", armour = "none" } },
  Sleep = { mp = 3, attack = true, lasts = true, bans = { "everything" }, ends_on = { "a wound", "a hostile spell" } },

  -- Of no use in a fight.
  ["Detect Enemies"] = { mp = 1 },
  ["Detect Life"] = { mp = 1 },
  ["Detect Magic"] = { mp = 1 },
  ["Detect Spirit"] = { mp = 1 },
})
