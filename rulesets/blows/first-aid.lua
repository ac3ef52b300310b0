-- First Aid stops bleeding, keeps a wound from killing, and heals a little of it, once.

local condition = require("blows/condition")
local harm = require("blows/harm")
local recover = require("blows/recover")
local rolls = require("common/rolls")

local HEALS = { success = "1D3", special = "2D3", critical = "1D3+3" }

-- The location with most damage that has come since it was last treated, and how much that is.
---@param fighter Fighter
---@param injury Injury
---@return string? location, integer untreated
local function worst_untreated(fighter, injury)
  local worst, most = nil, 0
  for location, lost in pairs(fighter.wounds or {}) do
    local untreated = lost - (injury.treated[location] or 0)
    if untreated > most then
      worst, most = location, untreated
    end
  end
  return worst, most
end

---@param act Act
local function treat(act)
  local patient = act.target --[[@as Fighter]]
  local injury = condition.injury(patient)
  recover.stop_bleeding(patient)
  injury.fatal_after = {}
  local location, untreated = worst_untreated(patient, injury)
  if not location then
    fight.note("has no wound that is yet to be treated", patient)
  elseif not fight.rolling() then
    fight.note(("regains 1D3 in the %s, once 'heals' says how many"):format(harm.worst_wound(patient)), patient)
  else
    local points = rolls.amount(act.actor, HEALS[act.aid_level or "success"], "for First Aid")
    recover.heal(patient, math.min(points, untreated), location)
    injury.treated[location] = patient.wounds[location]
    recover.return_if_able(patient)
  end
end

---@param fighter Fighter
---@param want Want
local function want_skill(fighter, want)
  for _, order in ipairs(fight.orders(fighter, true)) do
    if rules.actions[order.action].lands == treat then
      want(fighter, fighter.first_aid_skill, "a 'first aid' skill")
    end
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = { first_aid_rounds = { help = "How many rounds First Aid takes.", default = 5, min = 1, max = 100 } },

  tables = { dice_needs = { first_aid = want_skill } },

  stats = { fighter = { first_aid_skill = { says = "first aid", help = "First Aid skill." } } },

  costs = {
    first_aid_time = function()
      return options.first_aid_rounds * options.round_length, "First Aid"
    end,
  },

  actions = {
    first_aid = {
      help = "Stops bleeding, keeps a wound from killing, and heals a little of it.",
      says = { "give first aid [to <target>]", "first aid [<target>]" },
      prepare = function(act)
        act.target = act.target or act.actor
      end,
      cost = { "first_aid_time" },
      overflow = "carry",
      phase = "end",
      attempt = function(act)
        local succeeded
        succeeded, act.aid_level =
          rolls.check(act.actor, "First Aid", act.actor.first_aid_skill, "on " .. act.target.name)
        return succeeded
      end,
      lands = treat,
    },
  },

  help = {
    first_aid_time = "The rounds that First Aid takes.",
    dice_needs = "Functions of (fighter, want) that name the stats which dice will need.",
  },
}
