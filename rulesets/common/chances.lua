-- The skills of attack, parry and dodge. Each edition adds its modifiers, and says when a defence is closed.

local arms = require("common/arms")
local plan = require("common/plan")

---@type Ruleset
return {
  procedures = {
    parry_in_use = {
      help = "Which of a fighter's declared parries would meet a blow now, if any.",
      run = function(fighter)
        return plan.find(fighter, "parry")
      end,
    },
    cannot_parry = {
      help = "Why a fighter cannot parry with a weapon just now, if he cannot.",
      run = function(_, weapon)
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
        return weapon and weapon.skill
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
