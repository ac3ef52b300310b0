-- Underwater. Only what thrusts or bites is of use, everything is slow, and the natives have the best of it.

local arms = require("common/arms")
local plan = require("common/plan")
local rolls = require("common/rolls")

local WATER_ARMOUR, NIMBLE, SWIM_PER_ENC = 3, 10, 5
local SRS_PER_METRE = { run = 2, walk = 4 }

---@param weapon Weapon
---@return string?
local function useless(weapon)
  if weapon.turtle then
    return
  elseif weapon.shield then
    return "shields are useless underwater"
  elseif weapon.slashing then
    return "slashing weapons are useless underwater"
  elseif weapon.crushing then
    return "crushing weapons are useless underwater"
  end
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
  elseif act.action == "cast" and not act.actor.aquatic then
    return "only a native of the water can cast in it"
  elseif act.action == "attack" or act.action == "shoot" then
    return useless(act.weapon)
  end
end

---@type Cost
local function twice_as_long(act)
  if act.actor.underwater then
    return act.srs, "underwater"
  end
end

-- A nimble swimmer has +10% against anyone who is not a native of the water.
---@type Modifier
local function add_swimmers_bonus(fighter, act)
  if not (act and fighter.underwater and fighter.nimble_swimmer) then
    return
  end
  local foe = act.actor
  if foe == fighter and act.target then
    foe = act.target
  end
  if foe and not foe.aquatic then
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

---@param fighter Fighter
---@param underwater true?
---@param reason string
local function set_underwater(fighter, underwater, reason)
  fighter.underwater = underwater
  note_if_no_swim(fighter)
  plan.cancel(fighter, impossible_underwater)
  fight.retime(fighter, reason)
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
      local trouble = parent.procedures.cannot_parry(fighter, weapon)
      if not trouble and fighter.underwater then
        return useless(weapon)
      end
      return trouble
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
      arguments = "blow",
      run = function(act)
        if act.target.underwater and not act.actor.aquatic then
          return WATER_ARMOUR
        end
        return 0
      end,
    },
  },

  happenings = {
    dives = {
      help = "Is now underwater.",
      says = { "goes underwater", "is underwater", "dives" },
      forbids = {
        already = function(what)
          if what.actor.underwater then
            return "is already underwater"
          end
        end,
      },
      happens = function(what)
        set_underwater(what.actor, true, what.actor.name .. " went under")
      end,
    },
    surfaces = {
      help = "Is no longer underwater.",
      says = "surfaces",
      forbids = {
        already = function(what)
          if not what.actor.underwater then
            return "is not underwater"
          end
        end,
      },
      happens = function(what)
        set_underwater(what.actor, nil, what.actor.name .. " surfaced")
      end,
    },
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
        if act.actor.underwater and act.toward then
          return ("swim %g to %s"):format(act.metres, act.toward.name)
        elseif act.actor.underwater then
          return ("swim %g"):format(act.metres)
        end
      end,
    },
    other = {
      attempt = function(act)
        local fighter = act.actor
        if fighter.aquatic or not fighter.underwater then
          return true
        end
        return (rolls.check(fighter, "Swim", fighter.swim, "to do it underwater"))
      end,
    },
  },

  chances = {
    attack = {
      modifiers = {
        underwater = function(fighter, act)
          add_swimmers_bonus(fighter, act)
          halve_turtle_shield(fighter, act.weapon)
        end,
      },
    },
    parry = {
      modifiers = {
        underwater = function(fighter, act)
          add_swimmers_bonus(fighter, act)
          if fighter.underwater then
            halve_turtle_shield(fighter, (arms.parrying(fighter)))
          end
        end,
      },
    },
    dodge = {
      modifiers = {
        underwater = function(fighter, act)
          add_swimmers_bonus(fighter, act)
          if fighter.underwater and fighter.swim then
            chance.cap(math.max(fighter.swim - SWIM_PER_ENC * (fighter.enc or 0), 0), "Swim less 5 x ENC")
          end
        end,
      },
    },
  },

  status = {
    underwater = function(fighter)
      if fighter.underwater then
        return "underwater"
      end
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
      if not (fight.watched() and rules.actions[act.action].blow) then
        return
      end
      local points = rules.procedures.extra_armour(act) or 0
      if points > 0 then
        fight.note(("has %d more armour points against that blow, underwater"):format(points), act.target)
      end
    end,
  },

  help = {
    ["extra.underwater"] = "It takes twice as long underwater.",
    already = "He must not be there already.",
    ["forbids.underwater"] = "What does not thrust or bite is useless underwater, and only a native casts there.",
    ["modifiers.underwater"] = "A nimble swimmer's +10%, half for a turtle shield, and no dodge better than Swim.",
    ["status.underwater"] = "That he is underwater.",
  },
}
