-- The same rules, with the readings that published tools and forum answers tend to use.

---@type Ruleset
return {
  title = "RQ:G as it is commonly played",
  extends = "rqg",
  options = {
    movement = "additive",
    attack_move = "half",
    surprise = "by_distance",
    reload_carry = "whole",
    ready_spell_sr = 5,
    sorcery_adds_dex = true,
    volley_keeps_defence = true,
  },
}
