-- What happens when a blow lands and dice are rolled. Each procedure is a place for a house rule.

local arms = require("common/arms")
local contest = require("blows/contest")
local damage = require("blows/damage")
local defence = require("blows/defence")
local harm = require("blows/harm")
local hit_location = require("blows/hit-location")
local locations = require("blows/locations")
local moment = require("blows/moment")
local needs = require("blows/needs")
local parts = require("magic/parts")
local rolls = require("common/rolls")

-- A weapon or shield breaks when it has no hit points left.
---@param owner Fighter
---@param item Weapon
---@param loss integer
local function wear(owner, item, loss)
  item.hp, item.hp_worn = item.hp - loss, (item.hp_worn or 0) + loss
  local breaks = item.hp <= 0 and not item.broken
  if fight.watched() then
    local text = ("has %s damaged by %d, to %d HP"):format(item.name, loss, item.hp)
    if breaks then
      text = text .. ": it breaks"
    end
    fight.report("wear", { actor = owner, weapon = item, amount = loss, hp = item.hp, broken = breaks, text = text })
  end
  if breaks then
    item.broken = true
    fight.retime(owner, item.name .. " broke")
    arms.cancel_uses({ actor = owner, weapon = item })
    fight.emit("broke", owner, item)
  end
end

-- Nothing stops a fight from giving someone more to hold than he has hands for.
---@param blow Act
local function note_third_hand(blow)
  for _, item in ipairs(blow.actor.weapons) do
    if item.shield and not arms.trouble(item) then
      local what = "the third hand that %s would need for %s with %s"
      return fight.not_modelled(what:format(blow.actor.group, blow.weapon.name, item.name), "needed", blow.actor)
    end
  end
end

---@param blow Act
---@param skill integer
local function roll_blow(blow, skill)
  if not locations.is_bodiless(blow.target) then
    rules.procedures.settle_rolled_blow(blow, skill)
  elseif rolls.succeeds[contest.roll(blow, blow.actor, "attack", blow.weapon, skill)] then
    damage.strike_spirit(blow)
  end
end

-- A spell may add copies of a missile, each of which is rolled for.
---@param blow Act
---@param skill integer
local function roll_copies(blow, skill)
  blow.is_magical_copy = true
  for _ = 1, parts.sum(blow.actor, "more_missiles", blow.weapon, blow) do
    roll_blow(blow, skill)
  end
  blow.is_magical_copy = nil
end

-- Without dice, the table must be reminded of what else there is to roll.
---@param blow Act
local function note_further_rolls(blow)
  local weapon = blow.weapon --[[@as Weapon]]
  local copies = parts.sum(blow.actor, "more_missiles", weapon, blow)
  if copies > 0 then
    fight.note(("rolls for %d more missiles, which cannot impale"):format(copies), blow.actor)
  end
  local potency = weapon.venom_potency or (weapon.venom_from_con and blow.actor.con)
  if potency then
    fight.note(("is poisoned if that wounds him, once 'is poisoned %d' says so"):format(potency), blow.target)
  end
end

-- Without dice, a blow is only remembered, in case the fight goes on to tell of a defence against it.
---@param act Act
local function settle(act)
  local action = act.weapon and act.target and rules.actions[act.action]
  if not (action and action.blow) then
    return
  end
  local attacker = act.actor
  if act.weapon.two_handed then
    note_third_hand(act)
  end
  act.target.attacked_in_round = fight.round()
  if act.action ~= "shoot" then
    act.target.engaged_by, attacker.targeting_last_struck = attacker, act.target
  end
  local goes_ahead = not act.failed and (not attacker.this_round.haunted_by or rules.procedures.act_while_haunted(act))
  if not fight.rolling() then
    act.target.this_round.last_blow = act
    rules.procedures.presume_defence(act)
    if not act.failed then
      note_further_rolls(act)
    end
  elseif goes_ahead then
    local skill = chance.of(action.chance or "attack", attacker, act) or needs.stop(attacker, "a skill", act.weapon)
    roll_blow(act, skill)
    if attacker.effects then
      roll_copies(act, skill)
    end
  end
end

---@type Ruleset
return {
  split_into = { "blows/rqg-layer", "blows/rq3-layer", "blows/no-defence" },

  events = { broke = "(fighter, weapon): a weapon or shield has no hit points left." },

  reports = {
    damage = "A roll for damage, and its parts.",
    block = "Damage against a weapon's or a shield's hit points.",
    wear = "Hit points that a weapon or shield has lost.",
    hit = "Damage reaching a location, and the armour there.",
  },

  procedures = {
    contest_roll = {
      help = "Rolls to attack or defend, and gives the level and the roll.",
      arguments = "percent, fighter, blow",
      run = function(percent)
        local rolled = dice.roll(100)
        return rolls.level(percent, rolled), rolled
      end,
    },
    defence = {
      help = "The defence against a blow, if any: its name, who makes it, his chance, and the item that parries.",
      arguments = "blow",
      run = defence.choose,
    },
    weapon_damage = {
      help = "A weapon's own dice, before any spell changes them.",
      arguments = "fighter, weapon, blow",
      gives_way = true,
      run = damage.dice_of,
    },
    damage_bonus = {
      help = "The dice that a fighter adds to his damage in a blow, or in a counter to one. False for none.",
      arguments = "fighter, blow",
      run = function(fighter)
        -- There is no weight behind a blow from the ground.
        if fighter.down then
          return false
        elseif fighter.bonus == nil then
          needs.stop(fighter, needs.BONUS)
        end
        return fighter.bonus
      end,
    },
    hit_location = {
      help = "Where a blow or spell strikes, and the D20 roll if there was one. `plus` adds to the roll.",
      arguments = "blow, plus",
      run = hit_location.roll,
    },
    armour = {
      help = "His armour points there, against that blow.",
      arguments = "fighter, location, blow",
      run = function(fighter, location)
        if fighter.effects then
          return locations.armour(fighter, location) + parts.armour(fighter)
        end
        return locations.armour(fighter, location)
      end,
    },
    wound = {
      help = "Takes damage off a fighter, and off a location if one is given.",
      arguments = "fighter, amount, location, blow",
      run = harm.wound,
    },
    wound_severity = {
      help = 'What a wound does to a location at 0 or less: "maimed", "shock" as well, "destroyed", or nothing.',
      arguments = "fighter, amount, location, whole",
      gives_way = true,
      run = harm.severity,
    },
    wear = {
      help = "Takes hit points off a fighter's weapon or shield.",
      arguments = "fighter, weapon, amount",
      run = wear,
    },
    defended = {
      help = "Raises the events for a defence that has been rolled.",
      arguments = "fighter, defence, level, blow",
      run = function(fighter, name, level, blow)
        if rules.on.defended then
          fight.emit("defended", fighter, name, level, blow)
        end
        if level == "fumble" then
          rules.procedures.fumbled(fighter, blow)
        end
      end,
    },
    fumbled = {
      help = "Raises the event for a fumble, which has no other effect.",
      arguments = "fighter, act",
      run = function(fighter, act)
        fight.emit("fumbled", fighter, act)
      end,
    },
  },

  chances = {
    attack = { thresholds = rolls.thresholds },
    parry = { thresholds = rolls.thresholds },
    dodge = {
      thresholds = rolls.thresholds,
      skill = function(fighter)
        -- With dice, one who has no skill dodges at DEX x 2%.
        if not fighter.dodge and fighter.dex and fight.rolling() then
          return 2 * fighter.dex
        end
        return fighter.dodge
      end,
    },
  },

  on = { landed = settle, moment_end = moment.finish },
}
