-- Whom a fighter attacks when he names no one foe. Its fields have a prefix, to keep clear of a house rule's own.

local locations = require("blows/locations")

local targets = {}

-- Makes a foe his chosen one, or nobody. Each fighter keeps count of those who have chosen him.
---@param fighter Fighter
---@param foe Fighter?
function targets.keep(fighter, foe)
  local last = fighter.targeting_foe
  if last then
    last.targeting_attackers = last.targeting_attackers - 1
  end
  if foe then
    foe.targeting_attackers = (foe.targeting_attackers or 0) + 1
  end
  fighter.targeting_foe = foe
end

-- Whether an order is meant for a foe. It has not been prepared, so a spell must be looked at.
---@param action string
---@param spell Spell?
---@return any
function targets.is_hostile(action, spell)
  return rules.actions[action].hostile or (spell and spell.attack)
end

---@param act Act|Order
---@return boolean
function targets.is_melee(act)
  return act.action ~= "shoot" and rules.actions[act.action].blow == true
end

-- For each value of the option, a foe's score. The lowest is chosen, and dice settle a tie.
---@type table<string, fun(fighter: Fighter, foe: Fighter): number, integer?>
local SCORES = {
  spread = function(_, foe)
    return foe.targeting_attackers or 0, dice.tie_break(foe)
  end,
  random = function(fighter, foe)
    return 0, dice.tie_break(fighter, foe)
  end,
  weakest = function(_, foe)
    return (foe.hp or math.maxinteger) - (foe.damage or 0), dice.tie_break(foe)
  end,
}

-- What the dice give a fighter for ties, if they have a say. A script's own option of this name gives them none.
---@param fighter Fighter
---@return integer?
function targets.tie_break(fighter)
  if SCORES[options.targets] and rules.options.targets.in_format_1 then
    return dice.tie_break(fighter)
  end
end

---@param act Act|Order
---@param foe Fighter
---@return any
local function is_out_of_reach(act, foe)
  return foe.stays_behind and not foe.targeting_stepped_forward and targets.is_melee(act)
end

-- A rider is attacked before his mount, and anyone with a body before a spirit that a weapon cannot harm.
---@param act Act
---@param foe Fighter
---@return any
local function is_last_resort(act, foe)
  if foe.rider and not foe.rider.out then
    return true
  end
  return not foe.hp and act.action ~= "cast" and act.action ~= "spirit_attack" and locations.is_bodiless(foe)
end

---@param foes Fighter[]
---@param test fun(foe: Fighter): any
---@return Fighter[]? kept Nil if none passes.
local function those(foes, test)
  local kept
  for _, foe in ipairs(foes) do
    if test(foe) then
      kept = kept or {}
      kept[#kept + 1] = foe
    end
  end
  return kept
end

-- Those whom he can reach, if any; and of them, those of the group, if any.
---@param act Act|Order
---@param group string?
---@return Fighter[]
function targets.candidates(act, group)
  local foes = fight.foes(act.actor)
  if fight.scene().targeting_rear_rank then
    foes = those(foes, function(foe)
      return not is_out_of_reach(act, foe)
    end) or foes
  end
  if group then
    foes = those(foes, function(foe)
      return foe.group == group
    end) or foes
  end
  return foes
end

---@param foe Fighter?
---@param act Act
---@param group string?
---@return boolean
local function will_still_do(foe, act, group)
  if not foe or foe.out or is_out_of_reach(act, foe) or is_last_resort(act, foe) then
    return false
  elseif group and foe.group ~= group and targets.candidates(act, group)[1].group == group then
    return false
  end
  return fight.are_foes(act.actor, foe)
end

-- Gives nothing where the first will do.
---@param act Act
---@param group string?
---@return Fighter?
function targets.choose(act, group)
  local fighter = act.actor
  local score = targets.tie_break(fighter) and SCORES[options.targets]
  if group and not fight.are_foes(fighter, fight.find(group) or fighter) then
    return nil
  elseif not score and fight.scene().targeting_rear_rank then
    return targets.candidates(act, group)[1]
  elseif not score then
    return nil
  end

  group = group or act.target_group
  if options.targets ~= "weakest" and will_still_do(fighter.targeting_foe, act, group) then
    return fighter.targeting_foe
  end
  targets.keep(fighter, nil)
  local best, least, least_tie
  for _, foe in ipairs(targets.candidates(act, group)) do
    local points, tie = score(fighter, foe)
    if is_last_resort(act, foe) then
      points = math.huge
    end
    if not best or points < least or (points == least and tie < least_tie) then
      best, least, least_tie = foe, points, tie
    end
  end
  targets.keep(fighter, best)
  return best
end

return targets
