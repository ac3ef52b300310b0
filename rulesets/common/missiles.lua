-- Shooting, as both editions see it. Each edition says what a shot and a quick reload cost.

local arms = require("common/arms")
local plan = require("common/plan")

---@param weapon Weapon
---@return boolean?
local function is_missile(weapon)
  return weapon.missile
end

---@type ActTest
local function works_it(other, act)
  return other.weapon == act.weapon and (other.action == "shoot" or other.action == "reload")
end

---@type ActTest
local function shoots_it(other, act)
  return other.weapon == act.weapon and other.action == "shoot"
end

---@type ActTest
local function will_shoot_it(other, act)
  return shoots_it(other, act) and not other.landed
end

-- Whether an act's weapon will be loaded when its turn comes.
---@param act Act
---@return boolean
local function will_be_loaded(act)
  local last = plan.before(act, works_it)
  if last and not last.landed then
    return last.action == "reload"
  end
  return act.weapon.loaded == true
end

---@param act Act
---@return string?
local function prepare(act)
  local weapon = arms.choose(act, is_missile)
  if not weapon then
    return act.actor.name .. " has no missile weapon"
  elseif not weapon.missile then
    return weapon.name .. " is no missile weapon"
  elseif weapon.shots and weapon.shots <= select(2, plan.before(act, will_shoot_it)) then
    return weapon.name .. " has no shots left"
  end
  act.empties_hand = act.action == "shoot" and weapon.thrown and arms.is_melee(weapon) or nil
  return (weapon.broken or not act.forced) and arms.trouble_ahead(act) or nil
end

-- A weapon with a rate is worked on for whole rounds, in none of which it is shot.
---@param act Act
---@return string?
local function too_soon(act)
  local rate = act.weapon.rate
  if rate and plan.before(act, shoots_it) then
    return ("%s shoots once in %s"):format(act.weapon.name, rate == 1 and "a round" or rate .. " rounds")
  end
end

---@param act Act
---@return "carry"|"refuse"
local function overflow(act)
  return (act.weapon.rate or 1) > 1 and not will_be_loaded(act) and "carry" or "refuse"
end

---@param act Act
local function let_fly(act)
  local weapon = act.weapon --[[@as Weapon]]
  weapon.loaded = false
  weapon.shots = weapon.shots and weapon.shots - 1
  weapon.thrown_away = act.empties_hand
  act.actor.has_thrown = act.empties_hand or act.actor.has_thrown
end

-- A throw empties the hand for the rest of the round, and for good if that was the last that he had.
---@param fighter Fighter
local function take_up_the_next(fighter)
  if fighter.has_thrown then
    fighter.has_thrown = nil
    for _, weapon in ipairs(fighter.weapons) do
      weapon.thrown_away = weapon.shots == 0 and weapon.thrown_away or nil
    end
  end
end

---@type Ruleset
return {
  procedures = {
    quick_reload = {
      help = "The SRs that it takes to reload a weapon that has no rate.",
      run = function()
        return 0
      end,
    },
    volley_reloads = {
      help = "Whether a volley ends with a reload, if one fits.",
      run = function()
        return true
      end,
    },
  },

  costs = {
    missile = function(act)
      local total = arms.total_for_shot(act)
      return total, act.weapon.name .. ", in all"
    end,
    reload = function(act)
      local rate = act.weapon.rate
      if rate ~= 1 and not will_be_loaded(act) then
        return rate and (rate - 1) * options.round_length or rules.procedures.quick_reload(act), "reload"
      end
    end,
  },

  actions = {
    shoot = {
      help = "Shoots or throws once, reloading first if need be.",
      says = { "shoot [<target>] [with <weapon>]", "shoot at <target> [with <weapon>]" },
      hostile = true,
      blow = true,
      prepare = prepare,
      forbids = { rate = too_soon },
      cost = { "reload" },
      overflow = overflow,
      lands = let_fly,
      fails = let_fly,
    },
    reload = {
      help = "Reloads without shooting.",
      says = "reload [<weapon>]",
      prepare = prepare,
      forbids = {
        rate = too_soon,
        loaded = function(act)
          return (act.weapon.rate == 1 or will_be_loaded(act)) and act.weapon.name .. " needs no reloading"
        end,
      },
      cost = { "reload" },
      overflow = overflow,
      phase = "ready",
      lands = function(act)
        act.weapon.loaded = true
      end,
    },
    volley = {
      help = "Shoots as often as fits.",
      says = { "volley [<target>] [with <weapon>]", "volley at <target> [with <weapon>]" },
      hostile = true,
      prepare = function(volley)
        arms.choose(volley, is_missile)
      end,
      -- Whatever stands in a volley's way is reported of its first shot, and it then costs nothing.
      accepted = function(volley)
        local shot = { target = volley.target, weapon = volley.weapon, volley = volley }
        if not fight.declare(volley.actor, "shoot", shot) then
          return
        end
        repeat
        until not fight.try(volley.actor, "shoot", shot)
        if rules.procedures.volley_reloads(volley) then
          fight.try(volley.actor, "reload", { weapon = volley.weapon })
        end
      end,
    },
  },

  status = {
    -- One that shoots once a round is loaded as part of each shot.
    loaded = arms.status(function(weapon)
      local loads = weapon.missile and weapon.rate ~= 1 and weapon.shots ~= 0
      local state = weapon.thrown and "ready to throw" or "loaded"
      return loads and ("%s is %s%s"):format(weapon.name, weapon.loaded and "" or "not ", state)
    end),
    shots = arms.status(function(weapon)
      local shots = weapon.shots == 0 and "no" or weapon.shots
      return shots and ("%s has %s shot%s left"):format(weapon.name, shots, shots == 1 and "" or "s")
    end),
  },

  on = { fighter_round = take_up_the_next },
}
