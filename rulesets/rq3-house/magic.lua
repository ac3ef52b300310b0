-- A spell uses no action, but takes 3 SR more after an attack. Ceremony adds to its time and to its chance.
local plan = require("common/plan")

local is_attack_or_cast = plan.is("attack", "shoot", "cast")

-- Whether a spell follows an attack. A change of intent between the two pays for the switch as well.
---@param act Act
---@return boolean
local function follows_attack(act)
  if act.followed_attack then
    return true
  end
  local last = plan.before(act, is_attack_or_cast)
  return last ~= nil and last.action ~= "cast" and not last.before_change
end

---@param says string
---@param help string
---@param hostile boolean?
---@return ActionRules
local function spirit_combat(says, help, hostile)
  return { help = help, says = says, hostile = hostile, uses = "action", cost = { "dex" } }
end

---@type Ruleset
return {
  split_into = { "rq3/shared/magic" },

  stats = { fighter = { ceremony = { help = "Ceremony skill, which is the most that ceremony adds to a casting." } } },

  costs = {
    attack_to_spell = function(act)
      if follows_attack(act) then
        return 3, "switch to spell"
      end
    end,
    ceremony = function(act)
      return act.ceremony
    end,
  },

  actions = {
    cast = {
      clauses = { ceremony = "ceremony <ceremony:1-1000>" },
      cost = { "attack_to_spell", "dex", "magic_points", "ceremony" },
    },
    spirit_attack = spirit_combat("spirit attack [<target>]", "Attacks in spirit combat.", true),
    spirit_evade = spirit_combat("spirit evade", "Evades in spirit combat."),
  },

  chances = {
    cast = {
      modifiers = {
        ceremony = function(fighter, act)
          if act.ceremony and fighter.ceremony then
            chance.add(math.min(act.ceremony, fighter.ceremony), "ceremony")
          elseif act.ceremony then
            chance.add(act.ceremony, "ceremony, if his skill is that high")
          end
        end,
      },
    },
  },

  on = {
    -- A spell that follows an attack still pays for the switch if it runs on into the next round.
    landed = function(act)
      if act.action == "attack" or act.action == "shoot" then
        local cast = plan.waiting(act.actor, "cast")
        if cast then
          cast.followed_attack = true
        end
      end
    end,
  },

  help = {
    attack_to_spell = "3 SR, for the first spell after an attack.",
    ceremony = "Each SR of ceremony adds that to the time, and 1% to the chance.",
  },
}
