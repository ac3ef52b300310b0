-- With dice, fighters who name no one foe spread out among them, and each stays with his own until that one is out.

local groups = require("common/groups")
local targets = require("blows/targets")

---@param fighter Fighter
local function note_rear_rank(fighter)
  if fighter.stays_behind then
    fight.scene().targeting_rear_rank = true
  end
end

-- A foe whom standing orders name is spoken for from the start.
---@param fighter Fighter
local function keep_named_foe(fighter)
  for _, order in ipairs(fight.orders(fighter, true)) do
    if order.target and not order.target_group and fight.are_foes(fighter, order.target) then
      return targets.keep(fighter, order.target)
    end
  end
end

---@param act Act
local function keep_foe(act)
  local fighter, foe = act.actor, act.target
  if foe and foe ~= fighter.targeting_foe and groups.is_hostile(act) and not rules.actions[act.action].involuntary then
    targets.keep(fighter, foe)
  end
  if foe and fighter.stays_behind and targets.is_melee(act) then
    fighter.targeting_stepped_forward = true
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = {
    targets = {
      help = "With dice, whom an attack on nobody or on a group is for: the least attacked, any, weakest or first.",
      choices = { "spread", "random", "weakest", "first" },
      default = "spread",
      in_format_1 = "first",
    },
  },

  stats = {
    fighter = {
      stays_behind = {
        says = { "behind", "second rank" },
        help = "Is not chosen in melee while any friend is in front, until he attacks in melee himself.",
        type = "flag",
      },
    },
  },

  choose_target = targets.choose,

  timing = {
    -- Whoever declares first has first choice, and the better of a tie. That must not go by the order of a file.
    declares_tie = targets.tie_break,
  },

  on = {
    join = note_rear_rank,
    stats_set = function(_, fighter, written)
      if written.stays_behind then
        fighter.targeting_stepped_forward = nil
        note_rear_rank(fighter)
      end
    end,
    ready = keep_named_foe,
    accepted = keep_foe,
    out = function(fighter)
      targets.keep(fighter, nil)
    end,
  },
}
