-- A charge lands on the mount's DEX SR, the SRs of its run, and the weapon's SR. A rider strikes high at those on
-- foot, and has +10% to attack them and to defend against them.
local mounts = require("common/mounts")
local plan = require("common/plan")

local FROM_THE_SADDLE = 10

local is_move = plan.is("run", "walk", "sprint")

---@param fighter Fighter?
---@return boolean?
local function is_on_foot(fighter)
  return fighter and not (fighter.mounted or mounts.rider_of(fighter))
end

-- The move that a charge follows: the rider's own, or else his mount's first.
---@param act Act
---@return Act?
local function run_up(act)
  if not (act.charging and act.action == "attack") then
    return nil
  end
  local steed = mounts.steed_of(act.actor)
  return plan.before(act, is_move)
    or (steed and (plan.find(steed, "run") or plan.find(steed, "sprint") or plan.find(steed, "walk")))
end

---@type Modifier
local function from_the_saddle(fighter, blow)
  if not (fighter.mounted and blow) or blow.action == "shoot" then
    return
  elseif is_on_foot(blow.actor) or (blow.actor == fighter and is_on_foot(blow.target)) then
    chance.add(FROM_THE_SADDLE, "mounted")
  end
end

local HIGHER = { modifiers = { from_the_saddle = from_the_saddle } }

return {
  procedures = {
    hit_location = function(blow, plus)
      if blow.action == "attack" and blow.actor.mounted then
        blow.strikes_from_above = is_on_foot(blow.target)
      elseif blow.action == "attack" and blow.target.mounted then
        fight.not_modelled(
          "that a blow from below strikes a rider's near side, or else his mount",
          "ignored",
          blow.actor
        )
      end
      return parent.procedures.hit_location(blow, plus)
    end,
  },

  costs = {
    dex = function(act, so_far)
      local steed, sr = mounts.steed_of(act.actor), parent.costs.dex(act, so_far)
      if run_up(act) then
        return
      elseif sr and steed and is_move(act, act) then
        return rules.procedures.dex_sr(steed), "mount's DEX"
      end
      return sr, "DEX"
    end,
    size = function(act, so_far)
      if not run_up(act) then
        return parent.costs.size(act, so_far)
      end
    end,
  },

  actions = {
    attack = {
      forbids = {
        charge_in_passing = function(act)
          if act.charging and act.in_passing then
            return "a charge is not made in passing: run, attack charging, and then run on"
          end
        end,
      },
      waits = {
        mount_arrives = function(act)
          local move = run_up(act)
          if move and move.actor ~= act.actor then
            return (fight.when(move) or 0) + plan.price(act, rules), "the mount's run"
          end
        end,
      },
      attempt = function(act)
        act.charge_is_too_short = act.charging and not run_up(act)
        if act.charge_is_too_short then
          fight.note("has not moved, and so does not have the mount's damage bonus", act.actor)
        end
      end,
    },
  },

  chances = { attack = HIGHER, parry = HIGHER, dodge = HIGHER },

  on = {
    accepted = function(act)
      if is_move(act, act) and mounts.rider_of(act.actor) then
        fight.retime(act.actor.rider, act.actor.name .. " moves")
      end
    end,
  },

  help = {
    charge_in_passing = "A charge is timed by its run, and so is not made in passing.",
    mount_arrives = "A charge comes after its mount's run.",
    from_the_saddle = "+10% for a rider against someone on foot.",
  },

  unconfirmed = {
    mounted = "The charge and a rider's advantage have one source. Blows at him are not turned to his near side.",
  },
}
