-- Nobody does one thing twice in a round with one weapon, or dodges twice, unless he has the skill to split. The two
-- halves then share one action, and each is at half the chance.
local arms = require("common/arms")
local plan = require("common/plan")

local TO_SPLIT = 100

---@param act Act
---@return Weapon?
local function weapon_of(act)
  if act.action == "parry" then
    return act.weapon or arms.usual_parrying(act.actor)
  end
  return act.weapon
end

-- A creature's routine is no split, and nor is a defence that was said again after a change of intent.
---@type ActTest
local function is_same_job(other, act)
  local is_apart = other.routine_gap or act.routine_gap or (other.before_change and not other.landed)
  return other.action == act.action and weapon_of(other) == weapon_of(act) and not is_apart
end

-- Whether he has the skill to split, and what to say if not.
---@param act Act
---@return boolean, string
local function has_skill(act)
  local weapon = weapon_of(act)
  if act.action == "dodge" then
    return (act.actor.dodge or 0) > TO_SPLIT, "a second dodge needs a skill over 100"
  elseif not weapon then
    return false, "a second parry needs another weapon"
  end
  local skill = weapon.skill
  if act.action == "parry" then
    skill = arms.parry_skill(weapon)
  end
  return (skill or 0) >= TO_SPLIT, ("a second %s with %s needs a skill of 100"):format(act.action, weapon.name)
end

---@type Ban
local function cannot_split(act)
  local first, count = plan.before(act, is_same_job)
  if not first then
    return
  end
  local is_skilled, too_low = has_skill(act)
  if not is_skilled then
    return too_low
  elseif count > 1 then
    return "a skill is split in two, and no further"
  elseif act.target and first.target == act.target then
    return ("the halves of a split %s must be at different foes"):format(act.action)
  elseif first.landed or first.spent then
    return ("the first %s has been made at full skill"):format(act.action)
  end
end

---@param name string
---@return ActionRules
local function splittable(name)
  return {
    forbids = { split = cannot_split },
    uses = function(act)
      if not plan.before(act, is_same_job) then
        return parent.actions[name].uses(act)
      end
    end,
  }
end

---@param act Act?
local function halve_if_split(act)
  if not act then
    return
  end
  for _, other in ipairs(act.actor.plan) do
    if other ~= act and is_same_job(other, act) then
      return chance.divide_first(2, "split")
    end
  end
end

return {
  actions = { attack = splittable("attack"), parry = splittable("parry"), dodge = splittable("dodge") },

  chances = {
    attack = {
      modifiers = {
        split = function(_, act)
          if act.action == "attack" then
            halve_if_split(act)
          end
        end,
      },
    },
    parry = {
      modifiers = {
        split = function(fighter)
          halve_if_split(rules.procedures.parry_in_use(fighter))
        end,
      },
    },
    dodge = {
      modifiers = {
        split = function(fighter)
          halve_if_split(plan.find(fighter, "dodge"))
        end,
      },
    },
  },

  help = {
    ["modifiers.split"] = "Half the chance, for each part of a split skill.",
    ["forbids.split"] = "A weapon attacks or parries twice only at 100% or more, and he dodges twice only above that.",
  },

  unconfirmed = { splitting = "Splitting attacks and parries is from memory, as is that the halves share an action." },
}
