-- A round counts down from the highest DEX in the fight, and each fighter acts when it reaches his own.
--
-- SR 1 stands for the top rank, and each cost is so many ranks of waiting for the count to come down.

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
  if not fighter.dex then
    fight.mistake(fighter, fighter.name .. " needs a DEX, to have a rank")
  end
  return fighter.dex
end

---@type ActTest
local function has_rank(other)
  local cost = rules.actions[other.action].cost
  return type(cost) == "table" and cost[1] == "turn"
end

-- Moving halves the rank on which a fighter acts, and moving further quarters it.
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
  local earlier = plan.count(act, has_rank)
  if earlier == 1 then
    return options.further_action, "second action"
  elseif earlier > 1 then
    return earlier * options.further_action, "later action"
  end
end

-- A spell's level is its points. It holds up whatever follows it, too.
---@type Cost
local function spell_levels(act)
  local levels = 0
  local earlier = plan.before(act, is_cast)
  if earlier then
    levels = spell_levels(earlier, 0) or 0
  end
  if act.spell then
    levels = levels + math.max(act.points or act.mp, 1)
  end
  if levels > 0 then
    return levels
  end
end

---@type Ban
local function forbid_beside_long_move(act)
  local metres, also_acts = plan.metres(act.actor), has_rank(act, act)
  if act.action == "move" then
    metres = metres + act.metres
    also_acts = also_acts or plan.before(act, has_rank)
  end
  if also_acts and metres >= TOO_FAR then
    return ("moving %g m takes the whole round"):format(metres)
  end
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
      local weapon = act.weapon
      if not (weapon and rules.actions[act.action].blow) then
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
      return origin() - dex_of(act.actor) - act.declared_on, "down to DEX " .. act.actor.dex
    end,
  },

  -- Each act is reckoned from the top rank, and not from the act before it.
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

  help = {
    turn = "The ranks from now down to his DEX.",
    distance = "Half his rank after 6 m, and three quarters of it after 16 m.",
    further_action = "The option's ranks, for each action before it.",
    spell_levels = "A rank for each point of this spell, and of those before it.",
    gone_by = "One whose rank has gone by acts at once.",
    long_move = "Moving 30 m takes the whole round.",
  },
}
