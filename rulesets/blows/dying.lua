-- What wounds do as time passes: the rest of a round on the ground, bleeding, and death.

local condition = require("blows/condition")
local harm = require("blows/harm")

---@param fighter Fighter
---@return string?
local function felled(fighter)
  return fighter.this_round.felled_by_wound
end

---@param fighter Fighter
---@param injury Injury
local function end_round_for(fighter, injury)
  if injury.bleeding then
    fight.note("bleeds", fighter)
    harm.wound(fighter, 1)
  end
  if injury.dying and fighter.damage >= (fighter.hp or math.huge) then
    return condition.kill(fighter, "no hit points left")
  end
  injury.dying = nil
  for location, round in pairs(injury.fatal_after) do
    if fight.round() >= round then
      return condition.kill(fighter, ("the wound to the %s went untreated"):format(location))
    end
  end
end

---@type Status
local function describe(fighter)
  local injury = fighter.injury_record
  if not injury then
    return
  end
  local lines, state = {}, fighter.out and condition.of(fighter)
  if state then
    lines[1] = state
  end
  if injury.dead then
    return lines
  elseif injury.dying then
    lines[#lines + 1] = "dying"
  end
  if injury.bleeding then
    lines[#lines + 1] = "bleeding"
  end
  for location, round in pairs(injury.fatal_after) do
    lines[#lines + 1] = ("dies of the %s after round %d"):format(location, round)
  end
  for limb in pairs(injury.severed) do
    lines[#lines + 1] = limb .. " severed"
  end
  return lines
end

---@param state string
---@return fun(fighter: Fighter): boolean?
local function is_in_state(state)
  return function(fighter)
    return fighter.out and condition.of(fighter) == state
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = {
    limb_shock = {
      help = "Whether twice a limb's points must come in one blow to be a shock, or may be a sum.",
      choices = { "one_blow", "sum" },
      default = "one_blow",
    },
  },

  every_action = {
    forbids = {
      felled_by_wound = function(act)
        return act.actor.this_round.felled_by_wound
      end,
    },
  },

  defences = { parry = { closed = { felled_by_wound = felled } }, dodge = { closed = { felled_by_wound = felled } } },

  status = { injuries = describe },

  states = {
    dead = is_in_state("dead"),
    unconscious = is_in_state("unconscious"),
    helpless = is_in_state("helpless"),
    ["in shock"] = is_in_state("in shock"),
    dying = condition.is_dying,
    bleeding = function(fighter)
      return fighter.injury_record and fighter.injury_record.bleeding and not fighter.injury_record.dead
    end,
  },

  on = {
    round_end = function()
      for _, fighter in ipairs(fight.scene().with_injury_records or {}) do
        if not fighter.injury_record.dead then
          end_round_for(fighter, fighter.injury_record)
        end
      end
    end,
  },

  help = {
    felled_by_wound = "One whom a wound has felled does nothing more that round.",
    injuries = "His state, and any bleeding, dying or severed limb.",
  },
}
