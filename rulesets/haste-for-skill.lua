-- "attack Broo haste 2" lands 2 SR early, at -20%. An attack still takes at least 1 SR.

---@type Cost
local function strike_earlier(act, so_far)
  if act.haste then
    return -math.min(act.haste, math.max(so_far - 1, 0))
  end
end

---@type Modifier
local function lose_skill(_, act)
  if act.haste then
    chance.add(-act.haste * options.haste_penalty, "haste")
  end
end

---@type Ruleset
return {
  title = "Strike earlier, at -10% for each SR",
  options = { haste_penalty = { help = "The chance given up for each SR gained.", default = 10, max = 100 } },
  actions = { attack = { clauses = { haste = "haste <haste:1-20>" }, extra = { haste = strike_earlier } } },
  chances = { attack = { modifiers = { haste = lose_skill } } },
  help = { haste = "Each SR of haste takes that much off its time, and the penalty off its chance." },
}
