-- Spirit magic. One with no `mp` takes as many as its points, and one that `lasts` does so for 10 rounds.
-- docs/reference/magic.md explains each part. Coordination, Mobility and Slow are in rqg/quickness.

local catalogue = require("magic/catalogue")

local ONE_DEFENCE = { "Countermagic", "Protection", "Shimmer", "Spirit Screen" }
local ONE_ON_A_WEAPON = { "Bladesharp", "Bludgeon", "Fireblade" }
local ONE_ON_A_MISSILE = { "Firearrow", "Multimissile", "Speedart" }

local KEENER = { attack = 5, damage = 1 }

local spells = {
  -- On weapons.
  Bladesharp = {
    help = "+5% and +1 damage a point, on one edged weapon. It, Bludgeon and Fireblade exclude each other.",
    lasts = true,
    on_weapon = "edged",
    per_point = KEENER,
    excludes = ONE_ON_A_WEAPON,
  },
  Bludgeon = {
    help = "+5% and +1 damage a point, on one blunt weapon.",
    lasts = true,
    on_weapon = "blunt",
    per_point = KEENER,
    excludes = ONE_ON_A_WEAPON,
  },
  Ironhand = {
    help = "+5% and +1 damage a point, with natural weapons.",
    lasts = true,
    with_weapons = "natural",
    per_point = KEENER,
  },
  Parry = {
    help = "+5% a point to a shield's parry.",
    lasts = true,
    on_weapon = "shield",
    per_point = { parry = 5 },
    defensive = true,
  },
  Dullblade = {
    help = "An attack, unresisted. -5% and -1 damage a point, on one weapon.",
    attack = true,
    resisted = false,
    lasts = true,
    on_weapon = "made",
    per_point = { attack = -5, damage = -1 },
  },
  Fireblade = {
    help = "An edged weapon's dice become 3D6.",
    mp = 4,
    lasts = true,
    on_weapon = "edged",
    gives = { weapon_dice = "3D6" },
    excludes = ONE_ON_A_WEAPON,
  },
  Repair = { help = "Mends 1D10 a point of an item, which stays 1 short.", once = { repairs = "1D10" } },

  -- On the next missile.
  Firearrow = {
    help = "One shot does 3D6, and cannot impale.",
    mp = 2,
    lasts = true,
    used_by = "shot",
    gives = { weapon_dice = "3D6", cannot_impale = true },
    excludes = ONE_ON_A_MISSILE,
  },
  Multimissile = {
    help = "One more missile a point, each rolled. The copies cannot impale.",
    lasts = true,
    used_by = "shot",
    per_point = { more_missiles = 1 },
    excludes = ONE_ON_A_MISSILE,
  },
  Speedart = {
    help = "+15% and +3 damage, for one shot. It, Firearrow and Multimissile exclude each other.",
    mp = 1,
    lasts = true,
    used_by = "shot",
    gives = { attack = 15, damage = 3 },
    excludes = ONE_ON_A_MISSILE,
  },

  -- Defences.
  Countermagic = {
    help = "Stops a spell that is less than 2 stronger, and is worn away unless that is 2 weaker.",
    lasts = true,
    per_point = { countermagic = 1 },
    excludes = ONE_DEFENCE,
    defensive = true,
  },
  Protection = {
    help = "1 armour a point. It, Countermagic, Shimmer and Spirit Screen exclude each other.",
    lasts = true,
    armour = 1,
    excludes = ONE_DEFENCE,
    defensive = true,
  },
  Shimmer = {
    help = "-5% a point to attacks on him.",
    lasts = true,
    per_point = { to_be_hit = -5 },
    excludes = ONE_DEFENCE,
    defensive = true,
  },
  ["Spirit Screen"] = {
    help = "1 armour a point in spirit combat.",
    lasts = true,
    per_point = { spirit_armour = 1 },
    excludes = ONE_DEFENCE,
    defensive = true,
  },
  ["Dispel Magic"] = {
    help = "Ends one spell whose strength is no more than its points.",
    once = { ends_magic = 1, only_one = true },
    resisted = "dispel_resisted",
    defensive = true,
  },
  Heal = {
    help = "1 hit point a point, to one location.",
    also = { "Healing" },
    once = { heals = "points" },
    defensive = true,
  },

  -- On a friend.
  Fanaticism = {
    help = "Half as much again to attack, no parry, half dodge, and only attack spells. A foe resists it.",
    mp = 1,
    resisted = "by foes",
    lasts = true,
    gives = { attack_percent = 50, halves_dodge = true },
    bans = { "parry", "defensive spells", "other spells" },
    cancels = { "Demoralize" },
  },
  Strength = {
    help = "+8 STR, with what that adds to skills, and a step more of damage bonus.",
    mp = 2,
    lasts = true,
    raises = { str = 8 },
    gives = { bonus_steps = 1 },
    excludes = { "Vigor" },
  },
  Vigor = {
    help = "+3 CON, with the hit points. It and Strength exclude each other.",
    also = { "Vigour" },
    mp = 2,
    lasts = true,
    raises = { con = 3 },
  },

  -- On a foe.
  Befuddle = {
    help = "An attack. No attacks, until the end of a round in which he is attacked or rolls over INT x 5.",
    gives_way = true,
    lasts = true,
    bans = { "attacks", "attack spells" },
    ends_on = { "a round in which he is attacked", "a roll over INT x 5" },
  },
  Demoralize = {
    help = "An attack. Half attack, and only defensive spells. It and Fanaticism cancel.",
    also = { "Demoralise" }, -- not Demoralize
    lasts = true,
    gives = { halves_attack = true },
    bans = { "attack spells", "other spells" },
  },
  Disruption = {
    help = "An attack. 1D3 to a location, past armour.",
    also = { "Disrupt" },
    once = { damage = "1D3", armour = "none" },
  },
  Sleep = {
    help = "An attack. He does nothing until he is hurt, or a hostile spell is cast at him.",
    mp = 3,
    attack = true,
    lasts = true,
    bans = { "everything" },
    ends_on = { "a wound", "a hostile spell" },
  },

  -- Of no use in a fight.
  ["Detect Enemies"] = { mp = 1 },
  ["Detect Life"] = { mp = 1 },
  ["Detect Magic"] = { mp = 1 },
  ["Detect Spirit"] = { mp = 1 },
}

return { tables = catalogue.of("spirit", spells) }
