-- Underwater. Only what thrusts or bites is of use, everything is slow, and the natives have the best of it.

local arms = require("common/arms")
local plan = require("common/plan")
local rolls = require("common/rolls")

local WATER_ARMOUR, NIMBLE, SWIM_PER_ENC = 3, 10, 5
local SRS_PER_METRE = { run = 2, walk = 4 }

---@param weapon Weapon
---@return string?
local function useless(weapon)
  local kind = weapon.shield and "shields"
    or weapon.slashing and "slashing weapons"
    or weapon.crushing and "crushing weapons"
  return kind and not weapon.turtle and kind .. " are useless underwater" or nil
end

---@param weapon Weapon
---@return boolean
local function is_for_water(weapon)
  return arms.is_melee(weapon) and not useless(weapon)
end

---@type Ban
local function impossible_underwater(act)
  if not act.actor.underwater then
    return
  elseif act.action == "cast" then
    return not act.actor.aquatic and "only a native of the water can cast in it"
  end
  return (act.action == "attack" or act.action == "shoot") and useless(act.weapon)
end

---@type Cost
local function twice_as_long(act)
  return act.actor.underwater and act.srs, "underwater"
end

---@type Modifier
local function favour_the_nimble(fighter, act)
  local foe = act and (act.actor == fighter and act.target or act.actor)
  if fighter.underwater and fighter.nimble_swimmer and foe and not foe.aquatic then
    chance.add(NIMBLE, "at home in the water")
  end
end

---@param fighter Fighter
---@param weapon Weapon?
local function halve_turtle_shield(fighter, weapon)
  if fighter.underwater and weapon and weapon.turtle then
    chance.divide(2, "turtle shield")
  end
end

---@param fighter Fighter
local function note_if_no_swim(fighter)
  if fighter.underwater and not (fighter.swim or fighter.aquatic) then
    fight.note("may dodge at no more than Swim less 5 x ENC, but the fight gives no Swim", fighter)
  end
end

---@param says string|string[]
---@param help string
---@param underwater true?
---@return HappeningRules
local function crossing(says, help, underwater)
  return {
    help = help,
    says = says,
    forbids = {
      already = function(what)
        return what.actor.underwater == underwater and (underwater and "is already underwater" or "is not underwater")
      end,
    },
    happens = function(what)
      what.actor.underwater = underwater
      note_if_no_swim(what.actor)
      plan.cancel(what.actor, impossible_underwater)
      fight.retime(what.actor, what.actor.name .. (underwater and " went under" or " surfaced"))
    end,
  }
end

local BANS = { underwater = impossible_underwater }

---@type Ruleset
return {
  stats = {
    fighter = {
      underwater = { help = "Starts the fight underwater.", type = "flag" },
      aquatic = { help = "Is native to water.", type = "flag" },
      nimble_swimmer = { help = "Is a native, such as a duck or newtling, with +10% against others.", type = "flag" },
      swim = { help = "Swim skill." },
    },
    weapon = { turtle = { help = "It is a Zola Fel turtle shield, which works underwater at half.", type = "flag" } },
  },

  tables = { weapons = { ["turtle shield"] = { turtle = true, sr = 3 } } },

  procedures = {
    cannot_parry = function(fighter, weapon)
      return parent.procedures.cannot_parry(fighter, weapon) or fighter.underwater and useless(weapon) or nil
    end,
    -- A native keeps its own MOV.
    pace = function(move)
      if move.actor.underwater and not move.actor.aquatic then
        return 1, SRS_PER_METRE[move.action]
      end
      return parent.procedures.pace(move)
    end,
    extra_armour = {
      help = "The armour points that a blow meets, beyond its target's own.",
      run = function(act)
        return act.target.underwater and not act.actor.aquatic and WATER_ARMOUR or 0
      end,
    },
  },

  happenings = {
    dives = crossing({ "goes underwater", "is underwater", "dives" }, "Is now underwater.", true),
    surfaces = crossing("surfaces", "Is no longer underwater.", nil),
  },

  actions = {
    attack = {
      prepare = function(act)
        if act.actor.underwater then
          arms.choose(act, is_for_water)
        end
        return parent.actions.attack.prepare(act)
      end,
      forbids = BANS,
    },
    shoot = { forbids = BANS },
    cast = { forbids = BANS },
    don = { extra = { underwater = twice_as_long } },
    doff = { extra = { underwater = twice_as_long } },
    -- Swimming is what running becomes underwater.
    run = {
      says = { "run <metres:1-10000 by halves>", "move <metres:1-10000 by halves>", "swim <metres:1-10000 by halves>" },
      describe = function(act)
        local way = act.toward and " to " .. act.toward.name or ""
        return act.actor.underwater and ("swim %g%s"):format(act.metres, way) or nil
      end,
    },
    other = {
      attempt = function(act)
        local fighter = act.actor
        local at_ease = not fighter.underwater or fighter.aquatic
        return at_ease or (rolls.check(fighter, "Swim", fighter.swim, "to do it underwater"))
      end,
    },
  },

  chances = {
    attack = {
      modifiers = {
        underwater = function(fighter, act)
          favour_the_nimble(fighter, act)
          halve_turtle_shield(fighter, act.weapon)
        end,
      },
    },
    parry = {
      modifiers = {
        underwater = function(fighter, act)
          favour_the_nimble(fighter, act)
          halve_turtle_shield(fighter, fighter.underwater and arms.parrying(fighter))
        end,
      },
    },
    dodge = {
      modifiers = {
        underwater = function(fighter, act)
          favour_the_nimble(fighter, act)
          if fighter.underwater and fighter.swim then
            chance.cap(math.max(fighter.swim - SWIM_PER_ENC * (fighter.enc or 0), 0), "Swim less 5 x ENC")
          end
        end,
      },
    },
  },

  status = {
    underwater = function(fighter)
      return fighter.underwater and "underwater"
    end,
  },

  on = {
    join = function(fighter)
      fighter.aquatic = fighter.aquatic or fighter.nimble_swimmer
    end,
    stats_set = function(_, fighter)
      fighter.aquatic = fighter.aquatic or fighter.nimble_swimmer
    end,
    ready = note_if_no_swim,
    landed = function(act)
      local points = fight.watched() and rules.actions[act.action].blow and rules.procedures.extra_armour(act) or 0
      if points > 0 then
        fight.note(("has %d more armour points against that blow, underwater"):format(points), act.target)
      end
    end,
  },
}
