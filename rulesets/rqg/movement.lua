-- Moving takes 1 SR for 3 m. Up to MOV x 3 m goes with attack and defence; more gives them up.

local mounts = require("common/mounts")
local plan = require("common/plan")

local METRES_PER_MOV = 3

local is_move = plan.is("move")
local is_shot = plan.is("shoot")

---@type ActTest
local function is_any_attack(other)
  return other.hostile or other.action == "attack" or other.action == "shoot"
end

-- A rider goes at the pace of his mount.
---@param fighter Fighter
---@return integer
local function mov_of(fighter)
  if mounts.steed_of(fighter) then
    return fighter.steed.mov
  end
  return fighter.mov
end

-- All that an act's actor moves this round, that act included.
---@param act Act
---@return integer
local function metres_moved(act)
  if act.action == "move" then
    return plan.metres(act.actor) + act.metres
  end
  return plan.metres(act.actor)
end

---@type Ban
local function too_far_to_attack(act)
  local most = mov_of(act.actor) * METRES_PER_MOV
  if options.attack_move == "half" then
    most = most // 2
  end
  local metres = metres_moved(act)
  if metres > most then
    return ("cannot both move %g m and attack; the most is %g m"):format(metres, most)
  end
end

---@type Ban
local function forbid_attack_after_long_move(act)
  if plan.find(act.actor, "move") and is_any_attack(act, act) then
    return too_far_to_attack(act)
  end
end

---@type Ban
local function forbid_shooting_on_foot(act)
  local clashes = is_move
  if act.action == "move" then
    clashes = is_shot
  end
  if not act.actor.mounted and plan.before(act, clashes) then
    return "cannot both move and shoot in one round, unless mounted"
  end
end

---@type Ruleset
return {
  options = {
    movement = {
      help = "Moving goes on beside an attack; or the attack waits for arrival; or their SRs add up.",
      choices = { "parallel", "wait_for_arrival", "additive" },
      default = "parallel",
    },
    attack_move = {
      help = "How much of MOV x 3 m one may move in a round and still attack.",
      choices = { "full", "half" },
      default = "full",
    },
  },

  stats = { fighter = { mov = { default = 8, scale = 8 } } },

  costs = {
    -- Above MOV 12, 3 m an SR could not cover MOV x 3 m in a round, so an SR covers MOV / 4 m.
    distance = function(act)
      local quarter_metres_per_sr = math.max(mov_of(act.actor), 12)
      return math.ceil(act.metres * 4 / quarter_metres_per_sr), act.metres .. " m"
    end,
  },

  actions = {
    move = {
      help = "Moves a number of metres.",
      says = "move <metres:1-10000 by halves>",
      prepare = function(act)
        local allowance = mov_of(act.actor) * METRES_PER_MOV
        act.forfeits_defence = nil
        if metres_moved(act) > allowance then
          act.forfeits_defence = "moving more than " .. allowance .. " m"
        end
      end,
      forbids = {
        shooting = forbid_shooting_on_foot,
        too_far = function(act)
          if plan.before(act, is_any_attack) then
            return too_far_to_attack(act)
          end
        end,
      },
      cost = { "distance" },
      lanes = function()
        if options.movement == "additive" then
          return { "feet" }
        end
        return { "stride" }
      end,
      phase = "ready",
    },
    attack = {
      forbids = { too_far = forbid_attack_after_long_move },
      waits = {
        arrival = function(act)
          if options.movement ~= "wait_for_arrival" then
            return
          end
          local move = plan.before(act, is_move)
          if move then
            return fight.when(move), "waiting to arrive"
          end
        end,
      },
    },
    shoot = { forbids = { moving = forbid_shooting_on_foot, too_far = forbid_attack_after_long_move } },
    cast = { forbids = { too_far = forbid_attack_after_long_move } },
  },

  help = {
    distance = "1 SR for each 3 m.",
    arrival = "The end of his move, if the option `movement` says so.",
    moving = "Nobody on foot shoots after moving.",
    shooting = "Nobody on foot moves after shooting.",
    too_far = "A round with an attack allows MOV x 3 m of moving, or half that by the option.",
  },
}
