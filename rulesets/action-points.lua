-- Initiative is rolled once: a D10 plus the mean of DEX and INT. A round is played in passes, in each of
-- which everyone takes one action, highest initiative first. Two points a round pay for attacks and
-- parries alike.

local plan = require("common/plan")

local METRES_PER_MOV = 3

local ONE_POINT = { uses = "point" }

---@param fighter Fighter
---@return integer
local function initiative(fighter)
  if not fighter.dex then
    fight.mistake(fighter, fighter.name .. " needs a DEX, to have an initiative")
  end
  return fighter.initiative_roll + math.ceil((fighter.dex + (fighter.int or fighter.dex)) / 2)
end

-- The action that a fighter would give up, to pay for a defence.
---@param fighter Fighter
---@return Act?
local function last_planned(fighter)
  for position = #fighter.plan, 1, -1 do
    local act = fighter.plan[position]
    if rules.actions[act.action].uses and not act.landed then
      return act
    end
  end
end

---@param fighter Fighter
---@return string?
local function no_points(fighter)
  if fight.slots(fighter, "point") == 0 and not last_planned(fighter) then
    return "no point left this round"
  end
end

-- A defence is paid for as it is made, ahead of anything that is only planned.
---@param fighter Fighter
---@param defence string
local function pay_for_defence(fighter, defence)
  local given_up = last_planned(fighter)
  if given_up and fight.slots(fighter, "point") == 0 then
    fight.cancel(given_up, "its point went on a " .. defence)
  end
  fight.spend(fighter, "point")
end

---@type Ruleset
return {
  title = "Initiative rolled once, and two points a round to attack or parry with",
  extends = "rqg",
  include = { "rqg/no-clock", "rqg/told-defences", "common/initiative" },

  options = { initiative_die = { help = "The sides of the initiative die.", default = 10, min = 1, max = 100 } },
  slots = { point = { help = "Pays for an action, a parry or a dodge.", count = 2 } },

  -- A pass stands where a strike rank would, so an action takes 1 and initiative is what settles ties.
  timing = {
    show = function(pass)
      return "pass " .. pass
    end,
    tie = function(act)
      return initiative(act.actor), act.actor.dex, -act.actor.id
    end,
  },
  costs = {
    turn = function(act)
      return 1, ("turn (initiative %d)"):format(initiative(act.actor))
    end,
  },

  actions = {
    attack = ONE_POINT,
    shoot = ONE_POINT,
    cast = ONE_POINT,
    spirit_attack = ONE_POINT,
    draw = ONE_POINT,
    grab = ONE_POINT,
    stand = ONE_POINT,
    disengage = ONE_POINT,
    flee = ONE_POINT,
    first_aid = ONE_POINT,
    treat_poison = ONE_POINT,
    other = ONE_POINT,
    move = {
      uses = "point",
      forbids = {
        too_far = function(act)
          local most = act.actor.mov * METRES_PER_MOV
          if act.metres > most then
            return ("one point moves %g m at most"):format(most)
          end
        end,
      },
    },
  },

  defences = { parry = { closed = { no_points = no_points } }, dodge = { closed = { no_points = no_points } } },

  status = {
    initiative = function(fighter)
      if fighter.dex then
        return "initiative " .. initiative(fighter)
      end
    end,
    points = plan.slots_left("point"),
  },

  on = {
    join = function(fighter)
      fighter.initiative_roll = dice.roll(options.initiative_die)
    end,
    defending = pay_for_defence,
  },

  help = {
    too_far = "One point moves him MOV x 3 m at most.",
    no_points = "A defence takes a point.",
    points = "The points that he has left.",
  },
}
