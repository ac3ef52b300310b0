-- The strike ranks of characteristics and of weapons.

local arms = require("common/arms")

---@type Ruleset
return {
  tables = {
    dex_sr = {
      { up_to = 5, sr = 5 },
      { up_to = 8, sr = 4 },
      { up_to = 12, sr = 3 },
      { up_to = 15, sr = 2 },
      { up_to = 18, sr = 1 },
      { sr = 0 },
    },
    siz_sr = {
      { up_to = 6, sr = 3 },
      { up_to = 14, sr = 2 },
      { up_to = 21, sr = 1 },
      { sr = 0 },
    },
    weapons = arms.with_srs({
      [0] = { "lance", "pike", "long spear", "quarterstaff" },
      [1] = { "greatsword", "great hammer", "maul", "two-handed short spear" },
      [2] = { "broadsword", "kopis", "rapier", "great axe", "short spear", "javelin" },
      -- stylua: ignore
      [3] = {
        "shortsword", "battle axe", "war hammer", "mace", "light mace", "heavy mace",
        "shield", "small shield", "medium shield", "large shield",
      },
      [4] = { "dagger", "small axe", "club", "fist", "kick", "claw", "claws", "bite", "grapple" },
    }),
    -- RQ:G's figures for these are not known, so each takes the SR of one like it.
    weapons_like = { halberd = "great axe", ["turtle shield"] = "shield" },
  },
  help = {
    dex_sr = "A list of { up_to = DEX, sr = SR }. The last needs no `up_to`.",
    siz_sr = "A list of { up_to = SIZ, sr = SR }. The last needs no `up_to`.",
  },
}
