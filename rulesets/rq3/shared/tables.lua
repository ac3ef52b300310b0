-- The strike ranks of characteristics and of weapons. The weapons' figures are unconfirmed.

local arms = require("common/arms")

---@type Ruleset
return {
  unconfirmed = { weapon_srs = "The SRs and the rates of fire of weapons are from memory." },
  tables = {
    dex_sr = {
      { up_to = 9, sr = 4 },
      { up_to = 15, sr = 3 },
      { up_to = 19, sr = 2 },
      { sr = 1 },
    },
    siz_sr = {
      { up_to = 9, sr = 3 },
      { up_to = 15, sr = 2 },
      { up_to = 19, sr = 1 },
      { sr = 0 },
    },
    weapons = arms.with_srs({
      [0] = { "lance", "pike" },
      [1] = { "long spear", "greatsword", "halberd", "quarterstaff", "maul" },
      -- stylua: ignore
      [2] = {
        "broadsword", "shortsword", "battle axe", "mace", "light mace", "heavy mace", "war hammer",
        "short spear", "two-handed short spear", "javelin",
      },
      -- stylua: ignore
      [3] = {
        "dagger", "fist", "kick", "grapple", "bite", "claw", "claws",
        "shield", "small shield", "medium shield", "large shield",
      },
    }),
    -- RQ:G lists these and RQ3's figures for them are not known, so each takes the SR of one like it.
    weapons_like = {
      ["great axe"] = "halberd",
      ["great hammer"] = "maul",
      ["small axe"] = "battle axe",
      club = "mace",
      kopis = "broadsword",
      rapier = "broadsword",
    },
  },
  help = {
    dex_sr = "A list of { up_to = DEX, sr = SR }. The last needs no `up_to`.",
    siz_sr = "A list of { up_to = SIZ, sr = SR }. The last needs no `up_to`.",
  },
}
