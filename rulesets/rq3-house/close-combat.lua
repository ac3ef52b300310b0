-- Close combat. When the shorter weapon gets inside the longer, the two fighters trade weapon SRs, for
-- their attacks on each other alone.

local arms = require("common/arms")
local blow = require("rq3-house/blow")
local reach = require("rq3-house/reach")

-- The weapon that a fighter is using on a foe: the last to strike him this round, or the next to; or
-- the last that he attacked with at all; or else the one that he would. A shield bash counts only if
-- it is his one attack on that foe.
---@param fighter Fighter
---@param foe Fighter
---@return Weapon?
local function weapon_in_use(fighter, foe)
  local found, bash
  for _, act in ipairs(fighter.plan) do
    if act.action == "attack" and act.target == foe and not arms.trouble(act.weapon) then
      if act.weapon.shield then
        bash = act.weapon
      elseif act.landed or not found then
        found = act.weapon
      end
    end
  end
  found = found or bash or fighter.last_weapon
  if found and not arms.trouble(found) then
    return found
  end
  local attack = { actor = fighter }
  local trouble = arms.prepare_attack(attack)
  if not trouble then
    return attack.weapon
  end
end

-- A faster foe with the longer weapon cannot be closed with, unless he is impeded. Longer means a lower SR.
---@param what Happening
---@return string?
local function kept_at_bay(what)
  local closer, foe = what.actor, what.target
  if what.anyway or reach.is_impeded(foe) or not reach.is_faster(foe, closer) then
    return
  end
  local short, long = weapon_in_use(closer, foe), weapon_in_use(foe, closer)
  local short_sr = short and short.sr
  if long and long.sr and (not short_sr or long.sr < short_sr) then
    return ("%s is faster, and has the longer weapon; add 'anyway' to overrule"):format(foe.name)
  end
end

-- The weapon SR that a fighter takes from his foe, if there is one to take.
---@param fighter Fighter
---@param foe Fighter
---@return integer?
local function take_sr(fighter, foe)
  local own, other = weapon_in_use(fighter, foe), weapon_in_use(foe, fighter)
  local sr
  if other and not other.total_sr then
    sr = other.sr
  end
  if own and own.total_sr then
    fight.note(("keeps the total SR of %s, which has no weapon SR to trade"):format(own.name), fighter)
  elseif own and not sr then
    fight.note(("keeps the SR of %s, as %s has no weapon SR to trade"):format(own.name, foe.name), fighter)
  end
  return sr
end

---@param what Happening
local function close(what)
  local closer, foe = what.actor, what.target
  local srs = { [closer.id] = take_sr(closer, foe), [foe.id] = take_sr(foe, closer) }
  fight.pair(closer, foe).close = { closer = closer, srs = srs }
  closer.has_been_close, foe.has_been_close = true, true
  local reason = ("%s closed with %s"):format(closer.name, foe.name)
  fight.retime(closer, reason)
  fight.retime(foe, reason)
end

-- The close combat between two fighters, if they are in one.
---@param fighter Fighter
---@param foe Fighter
---@return { closer: Fighter, srs: table<integer, integer> }?
local function close_combat(fighter, foe)
  if fighter.has_been_close then
    return fight.pair(fighter, foe).close
  end
end

-- One who gets up has room again, unless the fighter who closed with him is faster.
---@param fighter Fighter
local function make_room(fighter)
  if not fighter.has_been_close then
    return
  end
  for _, foe in ipairs(fight.fighters()) do
    local combat = close_combat(fighter, foe)
    if combat and combat.closer == foe and not reach.is_faster(foe, fighter) then
      fight.note(("is out of close combat, as %s is no faster"):format(foe.name), fighter)
      reach.part(fighter, foe, fighter.name .. " got up")
    end
  end
end

---@type Ruleset
return {
  costs = {
    weapon = function(act, so_far)
      if blow.is_first(act) and not act.weapon.total_sr then
        local combat = close_combat(act.actor, act.target)
        if combat and combat.srs[act.actor.id] then
          return combat.srs[act.actor.id], "weapon, traded with " .. act.target.name
        end
      end
      return parent.costs.weapon(act, so_far)
    end,
  },

  happenings = {
    closes = {
      help = "Gets inside a foe's weapon, and the two trade weapon SRs at once.",
      says = "closes with <target>",
      clauses = reach.clauses,
      forbids = {
        already = function(what)
          if what.target == what.actor then
            return "the target must be someone else"
          elseif close_combat(what.actor, what.target) then
            return "is already close to " .. what.target.name
          end
        end,
        kept_at_bay = kept_at_bay,
      },
      happens = close,
    },
    withdraws = {
      help = "Leaves close combat, and stays in the fight.",
      says = "withdraws from <target>",
      forbids = {
        not_close = function(what)
          if not close_combat(what.actor, what.target) then
            return "is not in close combat with " .. what.target.name
          end
        end,
      },
      happens = function(what)
        local fighter, foe = what.actor, what.target
        if close_combat(fighter, foe).closer == foe and not reach.is_impeded(foe) then
          fight.note(("gets clear only by the GM's leave, as %s is not impeded"):format(foe.name), fighter)
        end
        reach.part(fighter, foe, fighter.name .. " withdrew")
      end,
    },
  },

  actions = {
    stand = {
      lands = function(act)
        parent.actions.stand.lands(act)
        make_room(act.actor)
      end,
    },
  },

  status = {
    close_combat = function(fighter)
      local lines = {}
      if fighter.out or not fighter.has_been_close then
        return lines
      end
      for _, foe in ipairs(fight.fighters()) do
        if close_combat(fighter, foe) then
          lines[#lines + 1] = "in close combat with " .. foe.name
        end
      end
      return lines
    end,
  },

  on = {
    landed = function(act)
      if act.action == "attack" and not act.weapon.shield then
        act.actor.last_weapon = act.weapon
      end
    end,
  },

  help = {
    already = "They must not be close already.",
    kept_at_bay = "Nobody closes with a faster foe who has the longer weapon.",
    not_close = "They must be in close combat.",
    close_combat = "Whom he is in close combat with.",
  },
}
