-- What happens when a blow lands and dice are rolled. Each procedure is a place for a house rule.

local arms = require("common/arms")
local defence = require("blows/defence")
local harm = require("blows/harm")
local locations = require("blows/locations")
local moment = require("blows/moment")
local needs = require("blows/needs")
local rolls = require("common/rolls")

-- A weapon or shield breaks when it has no hit points left.
---@param owner Fighter
---@param item Weapon
---@param loss integer
local function wear(owner, item, loss)
  item.hp = item.hp - loss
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
    rules.procedures.settle_rolled_blow(act, skill or needs.stop(act.actor, "a skill", act.weapon))
  end
end

---@type Ruleset
return {
  include = { "blows/rqg-layer", "blows/rq3-layer" },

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
        return rolls.level(percent, rolled), rolled
      end,
    },
    defence = {
      help = "The defence against a blow, if any: its name, who makes it, his chance, and the item that parries.",
      run = defence.choose,
    },
    damage_bonus = {
      help = "The dice that a fighter adds to his damage in a blow, or in a counter to one. False for none.",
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
      help = "Where a blow or spell strikes, and the D20 roll if there was one. A second argument adds to the roll.",
      run = function(blow, plus)
        if blow.aimed then
          return "head"
        end
        local rolled = dice.roll(20)
        if plus then
          rolled = math.max(math.min(rolled + plus, 20), 1)
        end
        return rules.procedures.location_table_for(blow)[rolled], rolled
      end,
    },
    armour = {
      help = "A fighter's armour points, in some location and against some blow.",
      run = function(fighter, location)
        local points = locations.armour(fighter, location)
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
    dodge = {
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
