-- A round counts down from the highest DEX in the fight, and each fighter acts when it reaches his own.
--
-- The engine's time only goes up. So SR 1 stands for the top rank, and each term is so many ranks of waiting.

local plan = require("common/plan")

local HALVED_FROM, QUARTERED_FROM, TOO_FAR = 6, 16, 30 -- Metres.

local is_cast = plan.is("cast")

---@return integer
local function top_rank()
  return fight.scene().top_rank
end

---@return integer
local function origin()
  return top_rank() + 1
end

---@param fighter Fighter
---@return integer
local function dex_of(fighter)
  return fighter.dex or fight.mistake(fighter, fighter.name .. " needs a DEX, to have a rank")
end

---@type ActTest
local function has_rank(other)
  local cost = rules.actions[other.action].cost
  return cost and cost[1] == "turn"
end

---@type Cost
local function distance(act)
  local dex, metres = dex_of(act.actor), plan.metres(act.actor)
  if metres >= QUARTERED_FROM then
    return dex - math.ceil(dex / 4), ("quartered for %g m"):format(metres)
  elseif metres >= HALVED_FROM then
    return dex - math.ceil(dex / 2), ("halved for %g m"):format(metres)
  end
end

---@type Cost
local function further_action(act)
  local _, earlier = plan.before(act, has_rank)
  return earlier > 0 and earlier * options.further_action, earlier == 1 and "second action" or "later action"
end

-- A spell's level is its points. It holds up whatever follows it, too.
---@type Cost
local function spell_levels(act)
  local earlier = plan.before(act, is_cast)
  local levels = (earlier and spell_levels(earlier, 0) or 0) + (act.spell and math.max(act.points or act.mp, 1) or 0)
  return levels > 0 and levels
end

---@type Ban
local function forbid_beside_long_move(act)
  local metres = plan.metres(act.actor) + (act.action == "move" and act.metres or 0)
  local acts = has_rank(act, act) or act.action == "move" and plan.before(act, has_rank)
  return acts and metres >= TOO_FAR and ("moving %g m takes the whole round"):format(metres)
end

---@type Ruleset
return {
  title = "Ranks count down from the highest DEX",
  extends = "rqg",
  include = { "rqg/no-clock" },

  options = {
    further_action = { help = "How many ranks later each further action comes.", default = 5, min = 1, max = 1000 },
  },

  timing = {
    counts_down = true,
    origin = origin,
    show = function(sr)
      return "rank " .. origin() - sr
    end,
    -- Missiles, then the longer weapon, which has the lower SR, then the higher skill.
    tie = function(act)
      local weapon = rules.actions[act.action].blow and act.weapon
      if not weapon then
        return 0
      elseif act.action == "shoot" then
        return 2, 0, weapon.skill
      end
      return 1, -(weapon.sr or weapon.total_sr or 100), weapon.skill
    end,
  },

  costs = {
    -- An act that is declared in mid-round has that much less to wait.
    turn = function(act)
      return origin() - dex_of(act.actor) - act.declared_on, "DEX"
    end,
  },

  -- Each act is reckoned from the top, so none queues behind another.
  every_action = {
    lanes = {},
    waits = {
      gone_by = function(act)
        return act.declared_on, "rank gone by"
      end,
    },
    forbids = { long_move = forbid_beside_long_move },
    extra = { distance = distance, further_action = further_action, spell_levels = spell_levels },
  },

  actions = {
    move = {
      cost = false,
      accepted = function(act)
        fight.retime(act.actor, ("moving %g m"):format(act.metres))
      end,
    },
  },

  on = {
    round_start = function()
      fight.scene().top_rank = 1
    end,
    -- Once the count has begun, someone who joins takes it as he finds it.
    fighter_round = function(fighter)
      if fight.now() == 0 then
        fight.scene().top_rank = math.max(top_rank(), fighter.dex or 1)
      end
    end,
    proposed = function(act)
      act.declared_on, act.latest = fight.now(), top_rank()
    end,
  },
}
