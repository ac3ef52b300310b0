-- With dice, the difficult situations arise by themselves. This ties them to blows/layer.

local arms = require("common/arms")
local damage = require("blows/damage")
local grapple = require("rq3-house/grapple")
local locations = require("blows/locations")
local reach = require("rq3-house/reach")

local ONE_LEVEL_LESS = { critical = "special", special = "success", success = "failure" }

-- The shorter weapon gets inside the longer as soon as its blow has left the foe impeded.
---@param blow Act?
local function close_in(blow)
  if not (blow and blow.action == "attack") then
    return
  end
  local closer, foe = blow.actor, blow.target --[[@as Fighter]]
  if closer.out or foe.out or not reach.is_impeded(foe) or not fight.are_foes(closer, foe) then
    return
  end
  local reply = { actor = foe }
  local foe_sr = not arms.prepare_attack(reply) and reply.weapon.sr
  if foe_sr and foe_sr < (blow.weapon.sr or 0) and not fight.pair(closer, foe).close then
    fight.happen(closer, "closes", { target = foe })
  end
end

---@param victim Fighter
---@param blow Act?
local function take_hold(victim, blow)
  local grips = blow and blow.weapon and blow.weapon.grips and not arms.trouble(blow.weapon)
  if blow and grips and not (victim.out or blow.actor.out or grapple.hold_on(victim, blow.actor)) then
    fight.happen(blow.actor, "holds", { target = victim, weapon = blow.weapon })
  end
end

-- Whether a fighter has lost the use of all that he attacks with.
---@param fighter Fighter
---@return boolean?
local function is_lamed(fighter)
  local useless = fighter.useless or {}
  return useless.forequarters
    or (useless["right foreleg"] and useless["left foreleg"])
    or (useless["right arm"] and useless["left arm"])
end

-- A hold is a contest of STR, with any foe whom the weapon may wound.
---@param fighter Fighter
---@param weapon Weapon
---@param want Want
local function want_for_hold(fighter, weapon, want)
  for _, other in ipairs(fight.fighters()) do
    if other == fighter or (fight.are_foes(fighter, other) and not locations.is_bodiless(other)) then
      want(other, other.str, ("STR, for the hold of %s's %s"):format(fighter.name, weapon.name))
    end
  end
end

-- What these situations will need, beyond what blows do.
---@param fighter Fighter
---@param want Want
local function want_stats(fighter, want)
  local orders = fight.orders(fighter, true)
  if orders[1] and not locations.is_bodiless(fighter) then
    want(fighter, fighter.dex, "DEX, to keep hold of things in a fall")
  end
  for _, weapon in ipairs(fighter.weapons) do
    if orders[1] and weapon.grips then
      want_for_hold(fighter, weapon, want)
    end
  end
end

---@type Ruleset
return {
  split_into = { "rq3/shared/with-dice" },

  stats = { weapon = { grips = { help = "With dice, it takes hold of whomever it wounds.", type = "flag" } } },

  tables = {
    weapons = { bite = { grips = true } },
    dice_needs = { house_rules = want_stats },
    -- A beast that loses its forequarters is crippled, and stays in the fight.
    locations = { forequarters = { vital = false } },
  },

  procedures = {
    contest_roll = function(percent, fighter, blow)
      local level, rolled = parent.procedures.contest_roll(percent, fighter, blow)
      -- One who strikes carefully into a grapple does a level worse.
      if blow.carefully and fighter == blow.actor and grapple.bystander(blow) then
        level = ONE_LEVEL_LESS[level] or level
      end
      return level, rolled
    end,
    hit_location = function(blow, plus)
      return parent.procedures.hit_location(blow, (plus or 0) + rules.procedures.location_bonus(blow))
    end,
    armour = function(fighter, location, blow)
      return parent.procedures.armour(fighter, location, blow) + rules.procedures.extra_armour(blow)
    end,
    knock_back = function(fighter, blow)
      parent.procedures.knock_back(fighter, blow)
      close_in(blow)
    end,
  },

  tactics = function(fighter)
    if fighter.holds and fight.rolling() and grapple.hold_on(fighter) then
      fight.try(fighter, "escape")
    end
    parent.tactics(fighter)
  end,

  on = {
    landed = function(act)
      if act.action == "spirit_evade" and fight.rolling() then
        fight.not_modelled("evading in spirit combat", "tried", act.actor)
      end
    end,
    damaged = function(fighter, _, _, blow)
      take_hold(fighter, blow)
      close_in(blow)
    end,
    disabled = function(fighter)
      if is_lamed(fighter) and not (fighter.out or fighter.crippled) then
        fighter.lamed = fight.happen(fighter, "crippled")
      end
    end,
    fighter_round = function(fighter)
      if fighter.lamed and not is_lamed(fighter) then
        fighter.lamed = nil
        if fighter.crippled then
          fight.happen(fighter, "healed")
        end
      end
    end,
    fumbled = function(fighter, act)
      if act.action == "attack" and act.actor == fighter and grapple.bystander(act) then
        fight.happen(fighter, "fumbles")
      end
    end,
    hits_friend = function(attack, friend)
      if fight.rolling() and not friend.out then
        local astray = { action = "attack", actor = attack.actor, target = friend, weapon = attack.weapon }
        damage.deal(astray, damage.roll(attack.actor, attack.weapon, { name = "normal" }, astray))
      end
    end,
  },
}
