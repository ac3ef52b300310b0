-- "attack Broo haste 2" lands 2 SR early, at -20%. An attack still takes at least 1 SR.

---@type Cost
local function earlier(act, so_far)
  return act.haste and -math.min(act.haste, math.max(so_far - 1, 0))
end

---@type Modifier
local function wilder(_, act)
  if act.haste then
    chance.add(-act.haste * options.haste_penalty, "haste")
  end
end

---@type Ruleset
return {
  title = "Strike earlier, at -10% for each SR",
  options = { haste_penalty = { help = "The chance given up for each SR gained.", default = 10, max = 100 } },
  actions = { attack = { clauses = { haste = "haste <haste:1-20>" }, extra = { haste = earlier } } },
  chances = { attack = { modifiers = { haste = wilder } } },
}
