-- An attack may name its share of a skill that is split: `attack Broo using 90, attack Troll`.

---@type Ruleset
return {
  gives_way = true,
  actions = { attack = { clauses = { skill_share = "using <skill_share:50-1000>" } } },
}
