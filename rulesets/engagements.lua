-- The fight splits into groups that fight each other, and each group's round is played out in turn.
-- Only attacks have an SR, and it has no upper limit. Everything else comes before a group's blows.
-- A fighter attacks, defends and moves once each, or gives one of those up to do another twice.

local groups = require("common/groups")
local plan = require("common/plan")

local METRES_PER_SR = 3
local METRES_PER_MOV = 3

local ATTACK = { action = 1, attack = 1 }
local DEFENCE = { action = 1, defence = 1 }
local MOVE = { action = 1, move = 1 }
local NO_SR = { uses = MOVE, cost = {} }

-- Surprise counts, since it holds up attacks.
---@param act Act
---@return boolean
local function has_sr(act)
  return groups.is_hostile(act) or act.action == "surprise"
end

-- The number of the group that an act belongs to: its actor's, or else its target's.
---@param act Act
---@return integer
local function group_of(act)
  local targets_group = act.target and act.target.this_round.engagement
  return act.actor.this_round.engagement or targets_group or 1
end

-- A defence meets one blow. Those that were declared are paid for, and any other takes a spare action.
---@param fighter Fighter
---@return Act?
local function unused_defence(fighter)
  for _, act in ipairs(fighter.plan) do
    if rules.defences[act.action] and not act.used then
      return act
    end
  end
end

---@param fighter Fighter
---@return string?
local function none_left(fighter)
  local spare = fight.slots(fighter, "action") > 0 and fight.slots(fighter, "defence") > 0
  if not (spare or unused_defence(fighter)) then
    return "no defence left this round"
  end
end

---@type Ruleset
return {
  title = "Each group of fighters plays out its round in turn",
  extends = "rqg",
  include = { "rqg/no-limits", "rqg/told-defences" },

  slots = {
    action = { help = "An attack, a defence or a move.", count = 3 },
    attack = { help = "A blow, a shot or a spell.", count = 2 },
    defence = { help = "A parry or a dodge, against one blow.", count = 2 },
    move = { help = "Moving up to MOV x 3 m, or anything else that is no attack or defence.", count = 2 },
  },

  -- Each group has two stages: what has no SR, and then the blows.
  timing = {
    stage = function(act)
      local first_stage = 2 * (group_of(act) - 1)
      if has_sr(act) then
        return first_stage + 1
      end
      return first_stage
    end,
    show = function(sr, stage)
      local group = ("group %d"):format(stage // 2 + 1)
      if stage % 2 == 1 then
        return group .. ", SR " .. sr
      end
      return group
    end,
  },

  every_action = { overflow = "allow" },

  actions = {
    attack = {
      uses = ATTACK,
      waits = {
        arrival = function(act)
          local metres = plan.metres(act.actor)
          return math.ceil(metres / METRES_PER_SR), ("covering %g m"):format(metres)
        end,
      },
    },
    shoot = {
      uses = ATTACK,
      overflow = function(act)
        if parent.actions.shoot.overflow(act) == "carry" then
          return "queue"
        end
        return "allow"
      end,
    },
    spirit_attack = { uses = ATTACK },
    cast = {
      uses = ATTACK,
      overflow = "allow",
      extra = {
        no_sr = function(act, so_far)
          if not act.hostile then
            return 1 - so_far, "no SR, as it is no attack"
          end
        end,
      },
    },
    parry = { uses = DEFENCE },
    dodge = { uses = DEFENCE },
    move = {
      cost = {},
      uses = function(act)
        local moves = math.ceil(act.metres / (act.actor.mov * METRES_PER_MOV))
        return { action = moves, move = moves }
      end,
    },
    draw = NO_SR,
    grab = NO_SR,
    stand = NO_SR,
    disengage = { uses = MOVE },
    flee = { uses = MOVE },
    other = NO_SR,
  },

  defences = { parry = { closed = { none_left = none_left } }, dodge = { closed = { none_left = none_left } } },

  status = {
    engagement = function(fighter)
      if fighter.this_round.engagement then
        return "in group " .. fighter.this_round.engagement
      end
    end,
    actions = plan.slots_left("action"),
  },

  on = {
    statements_made = function()
      for number, group in ipairs(groups.form()) do
        for _, fighter in ipairs(group) do
          fighter.this_round.engagement = number
          fight.retime(fighter, "all statements are in")
        end
      end
    end,
    defending = function(fighter)
      local declared = unused_defence(fighter)
      if declared then
        declared.used = true
      elseif not none_left(fighter) then
        fight.spend(fighter, "action")
        fight.spend(fighter, "defence")
      end
    end,
  },

  help = {
    no_sr = "Takes the SRs off a spell that is no attack.",
    none_left = "A defence that was not declared takes a spare action.",
    ["status.actions"] = "The actions that he has left.",
    engagement = "The group that he is in.",
  },
}
