-- What happens when a blow lands and dice are rolled. Each procedure is a place for a house rule.

local arms = require("common/arms")
local damage = require("blows/damage")
local defence = require("blows/defence")
local harm = require("blows/harm")
local locations = require("blows/locations")
local moment = require("blows/moment")
local needs = require("blows/needs")
local rolls = require("common/rolls")
local rq3 = require("blows/rq3")
local rqg = require("blows/rqg")

-- A simulation spends most of its time here, and a local is quicker to read than a global.
local chance, dice, fight, options, rules = chance, dice, fight, options, rules
local level_of = rolls.level

local EACH_FURTHER_DEFENCE = -20

---@param owner Fighter
---@param item Weapon
---@param loss integer
local function wear(owner, item, loss)
  item.hp = item.hp - loss
  local breaks = item.hp <= 0 and not item.broken
  if fight.watched() then
    local text = ("has %s damaged by %d, to %d HP%s"):format(item.name, loss, item.hp, breaks and ": it breaks" or "")
    fight.report("wear", { actor = owner, weapon = item, amount = loss, hp = item.hp, broken = breaks, text = text })
  end
  if breaks then
    item.broken = true
    fight.retime(owner, item.name .. " broke")
    arms.cancel_uses({ actor = owner, weapon = item })
    fight.emit("broke", owner, item)
  end
end

-- Only RQ:G's blows count a fighter's defences.
---@type Modifier
local function further_defence(fighter)
  local earlier = fighter.this_round.defences
  if earlier then
    chance.add_last(EACH_FURTHER_DEFENCE * earlier, "further defence")
  end
end

---@type Modifier
local function encumbered(fighter)
  if fighter.enc and options.blows == "rq3" and fight.rolling() then
    chance.add_last(-fighter.enc, "ENC")
  end
end

-- Without dice, a blow is only remembered, in case the fight goes on to tell of a defence against it.
---@param act Act
local function settle(act)
  local action = act.weapon and act.target and rules.actions[act.action]
  if not (action and action.blow) then
    return
  elseif not fight.rolling() then
    act.target.this_round.last_blow = act
  elseif not act.failed then
    local skill = chance.of(action.chance or "attack", act.actor, act)
    local edition = options.blows == "rq3" and rq3 or rqg
    edition.strike(act, skill or needs.stop(act.actor, "a skill", act.weapon))
  end
end

---@type Ruleset
return {
  stats = { fighter = { enc = { says = "ENC", help = "Encumbrance, which comes off Dodge in RQ3." } } },

  events = { broke = "(fighter, weapon): a weapon or shield has no hit points left." },

  reports = {
    damage = "A roll for damage, and its parts.",
    block = "Damage against a weapon's or a shield's hit points.",
    wear = "Hit points that a weapon or shield has lost.",
    hit = "Damage reaching a location, and the armour there.",
  },

  procedures = {
    contest_roll = {
      help = "Given a chance, the roller and the blow, rolls to attack or defend. Returns the level and the roll.",
      run = function(percent)
        local rolled = dice.roll(100)
        return level_of(percent, rolled), rolled
      end,
    },
    defence = {
      help = "The defence against a blow, if any: its name, who makes it, his chance, and the item that parries.",
      run = defence.choose,
    },
    damage_bonus = {
      help = "The dice that a fighter adds to his damage in a blow, or in a counter to one. False for none.",
      run = function(fighter)
        return not fighter.down and (fighter.bonus or fighter.bonus == nil and needs.stop(fighter, needs.BONUS))
      end,
    },
    hit_location = {
      help = "Where a blow or spell strikes, and the D20 roll if there was one. A second argument adds to the roll.",
      run = function(blow, plus)
        if blow.aimed then
          return "head"
        end
        local tables, body = rules.tables, blow.target.body or "humanoid"
        local shot = options.blows == "rq3" and blow.weapon and damage.is_ranged(blow) and tables.bodies_shot_at[body]
        local rolled = plus and math.max(math.min(dice.roll(20) + plus, 20), 1) or dice.roll(20)
        return (shot or tables.bodies[body])[rolled], rolled
      end,
    },
    armour = {
      help = "A fighter's armour points, in some location and against some blow.",
      run = function(fighter, location)
        local points = fighter.given_locations and locations.armour(fighter, location) or fighter.armour or 0
        if fighter.effects then
          for name, spell in pairs(fighter.effects) do
            points = points + spell.points * (rules.tables.effects[name].armour or 0)
          end
        end
        return points
      end,
    },
    wound = { help = "Takes damage off a fighter, and off a location if one is given.", run = harm.wound },
    wear = { help = "Takes hit points off a fighter's weapon or shield.", run = wear },
    knock_back = {
      help = "What a heavy blow does to a fighter's footing, with RQ3's blows.",
      run = function(fighter)
        if not (fighter.out or fighter.down or rolls.times(fighter, "dex", 5, "to stay up when knocked back")) then
          fight.happen(fighter, "falls")
        end
      end,
    },
    defended = {
      help = "Raises the events for a defence that has been rolled.",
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
      run = function(fighter, act)
        fight.emit("fumbled", fighter, act)
      end,
    },
  },

  chances = {
    parry = { modifiers = { further = further_defence } },
    dodge = {
      skill = function(fighter)
        return fighter.dodge or fighter.dex and fight.rolling() and 2 * fighter.dex or nil
      end,
      modifiers = { further = further_defence, load = encumbered },
    },
  },

  on = { landed = settle, moment_end = moment.finish },
}
