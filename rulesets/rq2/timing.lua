-- Moving, readying and attacking all add up. Any two one-handed weapons may both attack, and a skill of 100 may be
-- split between two foes.
local plan = require("common/plan")

local TO_SPLIT = 100

---@type ActTest
local function with_same_weapon(other, act)
  return other.action == "attack" and other.weapon == act.weapon
end

---@type Ban
local function forbid_second_weapon(act)
  local first, earlier = plan.before(act, plan.is("attack"))
  if not (act.further and first) then
    return
  elseif earlier > 1 then
    return "has already attacked twice"
  elseif first.weapon ~= act.weapon and (first.weapon.two_handed or act.weapon.two_handed) then
    return "a two-handed weapon leaves no hand for another"
  end
end

---@type Ban
local function forbid_split(act)
  local first = act.further and plan.before(act, with_same_weapon)
  if first and (act.weapon.skill or 0) < TO_SPLIT then
    return ("a second attack with %s needs a skill of %d"):format(act.weapon.name, TO_SPLIT)
  elseif first and first.target == act.target then
    return "the halves of a split attack must be at different foes"
  end
end

local IN_TURN = { lanes = { "hands", "feet" } }

return {
  options = { movement = "additive", attack_move = "half", surprise = "by_distance", ready_spell_sr = 5 },

  procedures = {
    split_skill = function(act)
      for _, other in ipairs(act.actor.plan) do
        if other ~= act and with_same_weapon(other, act) and not (other.routine_gap or act.routine_gap) then
          return (act.weapon.skill or 0) // 2, 2
        end
      end
      return nil, 1
    end,
  },

  actions = {
    attack = {
      clauses = { skill_share = false },
      forbids = { second_weapon = forbid_second_weapon, split = forbid_split },
    },
    draw = IN_TURN,
    grab = IN_TURN,
  },

  help = {
    second_weapon = "He attacks twice at most, and with two weapons only if each takes one hand.",
    split = "One weapon attacks twice only at 100% or more, and at different foes.",
  },

  unconfirmed = {
    timing = "The half move, that readying adds to moving, and the second weapon's SR each have one source.",
    splitting = "That each half of a split attack takes its full SR is from memory.",
  },
}
