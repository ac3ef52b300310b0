-- The skills of attack, parry and dodge. Each edition adds its modifiers, and says when a defence is closed.

local arms = require("common/arms")

-- The first parry that he declared and has the means to make, or else his first.
---@param fighter Fighter
---@return Act?
local function parry_in_use(fighter)
  local acts, first = fighter.plan, nil
  for position = 1, #acts do
    local act = acts[position]
    if act.action == "parry" then
      if not first then
        first = act
      elseif arms.can_make(first) then
        return first
      elseif arms.can_make(act) then
        return act
      end
    end
  end
  return first
end

---@type Ruleset
return {
  procedures = {
    parry_in_use = {
      help = "Which of a fighter's declared parries would meet a blow now, if any.",
      arguments = "fighter",
      run = parry_in_use,
    },
    cannot_parry = {
      help = "Why a fighter cannot parry with a weapon just now, if he cannot.",
      arguments = "fighter, weapon",
      run = function(_, weapon)
        if weapon.missile and not arms.is_melee(weapon) then
          return weapon.name .. " is a missile weapon"
        end
        return arms.trouble(weapon)
      end,
    },
  },

  defences = {
    parry = { help = "Blocks with a weapon or shield." },
    dodge = { help = "Gets out of the way." },
  },

  chances = {
    attack = {
      help = "The chance to hit, in melee or with a missile.",
      skill = function(_, act)
        if act.action == "attack" then
          return act.weapon.skill
        end
        return act.weapon.thrown_skill or act.weapon.skill
      end,
    },
    parry = {
      help = "The chance to parry.",
      skill = function(fighter)
        local weapon = arms.parrying(fighter)
        return weapon and arms.parry_skill(weapon)
      end,
    },
    dodge = {
      help = "The chance to dodge.",
      skill = function(fighter)
        return fighter.dodge
      end,
    },
  },
}
