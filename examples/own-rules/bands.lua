-- A clock: the highest goes first. Each deed has a band, and two stats add to it. Magic points buy speed.
-- Those who are not attacked move last.
local plan = require("common/plan")

---@param act Act
---@return integer
local function band_of(act)
  local spell, weapon = act.spell, act.weapon
  if spell and spell.rune then
    return 50
  elseif spell and spell.spirit then
    return 40
  elseif spell or (weapon.rate or 1) > 1 then
    return 30
  elseif act.action == "shoot" and weapon.thrown then
    return 15
  elseif act.action == "shoot" then
    return 20
  elseif (weapon.sr or 4) <= 1 then
    return 10
  elseif (weapon.sr or 4) <= 3 then
    return 5
  end
  return 0
end

---@type Time
local function initiative(act)
  local fighter = act.actor
  if act.action == "cast" then
    return band_of(act), "band", fighter.pow, "POW", fighter.int, "INT", act.speed, "speed"
  elseif act.action == "shoot" then
    return band_of(act), "band", fighter.dex, "DEX", fighter.int, "INT"
  elseif act.action == "attack" then
    return band_of(act), "band", fighter.dex, "DEX", fighter.siz, "SIZ"
  end
  return fighter.dex or 0, "DEX"
end

---@type Ruleset
return {
  title = "Descending bands",
  extends = "rqg",
  include = { "rqg/no-clock" },
  slots = { deed = { help = "One deed a round.", count = 1 } },
  every_action = { at = initiative, uses = "deed" },
  actions = {
    cast = {
      clauses = { speed = "speed <speed:1-20>" },
      prepare = function(act)
        if act.speed then
          act.boost = (act.boost or 0) + act.speed
        end
        return parent.actions.cast.prepare(act)
      end,
    },
  },
  timing = {
    highest_first = true,
    stage = function(act)
      if act.action == "move" then
        return 1
      end
    end,
    show = function(rank, stage)
      return ({ "init ", "move " })[stage + 1] .. rank
    end,
  },
  on = {
    landed = function(blow)
      local move = blow.action == "attack" and plan.waiting(blow.target, "move")
      if move then
        fight.cancel(move, "is engaged")
      end
    end,
  },
}
