-- Shooting, as both editions see it. Each edition says what a shot and a quick reload cost.

local arms = require("common/arms")
local plan = require("common/plan")

-- Any number of shots would fit in a round with no end, or at a stated time, so there a volley has this many.
local ENDLESS_VOLLEY = 3

---@param weapon Weapon
---@return boolean?
local function is_missile(weapon)
  return weapon.missile
end

---@type ActTest
local function shoots_or_reloads_it(other, act)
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
  local last = plan.before(act, shoots_or_reloads_it)
  if last and not last.landed then
    return last.action == "reload"
  end
  return act.weapon.loaded == true
end

---@param act Act
---@return string?
local function prepare(act)
  act.aimed = act.aimed or (act.aimed_location and true)
  local weapon = arms.choose(act, is_missile)
  if not weapon then
    return act.actor.name .. " has no missile weapon"
  elseif not weapon.missile then
    return weapon.name .. " is no missile weapon"
  elseif weapon.shots and weapon.shots <= plan.count(act, will_shoot_it) then
    return weapon.name .. " has no shots left"
  end
  -- To throw a weapon that also strikes, such as a javelin, leaves the hand empty.
  act.empties_hand = nil
  if act.action == "shoot" and weapon.thrown and arms.is_melee(weapon) then
    act.empties_hand = true
  end
  return arms.trouble_unless_forced(act)
end

-- A weapon with a rate is worked on for whole rounds, in none of which it is shot.
---@param act Act
---@return string?
local function too_soon(act)
  local rate = act.weapon.rate
  if not (rate and plan.before(act, shoots_it)) then
    return
  elseif rate == 1 then
    return act.weapon.name .. " shoots once in a round"
  end
  return ("%s shoots once in %d rounds"):format(act.weapon.name, rate)
end

-- Only the loading of a slow weapon, such as a crossbow, may run on into the next round.
---@param act Act
---@return "carry"|"refuse"
local function overflow(act)
  if (act.weapon.rate or 1) > 1 and not will_be_loaded(act) then
    return "carry"
  end
  return "refuse"
end

---@param act Act
local function use_up_shot(act)
  local weapon = act.weapon --[[@as Weapon]]
  weapon.loaded = false
  if weapon.shots then
    weapon.shots = weapon.shots - 1
  end
  weapon.thrown_away = act.empties_hand
  if act.empties_hand then
    act.actor.has_thrown = true
  end
end

-- A throw empties the hand for the rest of the round, and for good if that was the last that he had.
---@param fighter Fighter
local function replace_thrown_weapons(fighter)
  if fighter.has_thrown then
    fighter.has_thrown = nil
    for _, weapon in ipairs(fighter.weapons) do
      if weapon.shots ~= 0 then
        weapon.thrown_away = nil
      end
    end
  end
end

-- A weapon that shoots once a round is loaded as part of each shot, so there is nothing to say of it.
---@param weapon Weapon
---@return string?
local function describe_loading(weapon)
  if not weapon.missile or weapon.rate == 1 or weapon.shots == 0 then
    return
  end
  local state = "loaded"
  if weapon.thrown then
    state = "ready to throw"
  end
  if weapon.loaded then
    return weapon.name .. " is " .. state
  end
  return weapon.name .. " is not " .. state
end

---@param weapon Weapon
---@return string?
local function describe_shots(weapon)
  if weapon.shots == 0 then
    return weapon.name .. " has no shots left"
  elseif weapon.shots == 1 then
    return weapon.name .. " has 1 shot left"
  elseif weapon.shots then
    return ("%s has %s shots left"):format(weapon.name, weapon.shots)
  end
end

---@type Ruleset
return {
  procedures = {
    quick_reload = {
      help = "The SRs that it takes to reload a weapon that has no rate.",
      arguments = "act",
      run = function()
        return 0
      end,
    },
    volley_reloads = {
      help = "Whether a volley ends with a reload, if one fits.",
      arguments = "act",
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
      if rate == 1 or will_be_loaded(act) then
        return
      elseif rate then
        return (rate - 1) * options.round_length, "reload"
      end
      return rules.procedures.quick_reload(act), "reload"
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
      lands = use_up_shot,
      fails = use_up_shot,
    },
    reload = {
      help = "Reloads without shooting.",
      says = "reload [<weapon>]",
      prepare = prepare,
      forbids = {
        rate = too_soon,
        loaded = function(act)
          if act.weapon.rate == 1 or will_be_loaded(act) then
            return act.weapon.name .. " needs no reloading"
          end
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
      -- A volley is one shot, and then as many more as fit. If the first is refused, it costs nothing.
      accepted = function(volley)
        local shot = { target = volley.target, weapon = volley.weapon, volley = volley }
        if not fight.declare(volley.actor, "shoot", shot) then
          return
        end
        local shots, is_endless = 1, plan.round_has_no_end() or rules.every_action.at or rules.actions.shoot.at
        while not (is_endless and shots == ENDLESS_VOLLEY) and fight.try(volley.actor, "shoot", shot) do
          shots = shots + 1
        end
        if rules.procedures.volley_reloads(volley) then
          fight.try(volley.actor, "reload", { weapon = volley.weapon })
        end
      end,
    },
  },

  status = {
    loaded = arms.status(describe_loading),
    shots = arms.status(describe_shots),
  },

  on = { fighter_round = replace_thrown_weapons },

  help = {
    missile = "A missile weapon's total SR, if it has one.",
    reload = "The time to load a weapon that is not loaded.",
    rate = "A weapon with a rate shoots once in that many rounds.",
    ["reload.loaded"] = "What is loaded needs no reloading.",
    ["status.loaded"] = "Whether each missile weapon is loaded.",
    shots = "How many shots each weapon has left.",
  },
}
