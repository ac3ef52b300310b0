-- What the GM says holds of a fighter: a spell that is already up, a modifier, or a condition in words.
-- `fighter.told_conditions` lists all but the spells that have an effect in these rules.

local effects = require("common/effects")
local labels = require("common/labels")
local plan = require("common/plan")

---@class Condition
---@field label string?
---@field chance string? With `amount`, for a modifier.
---@field amount integer?
---@field last_round integer?

-- Those that have not run out. They run out even while he is out of the fight.
---@param fighter Fighter
---@return Condition[]
local function conditions_of(fighter)
  local current, round = {}, plan.current_round()
  for _, condition in ipairs(fighter.told_conditions or {}) do
    if (condition.last_round or round) >= round then
      current[#current + 1] = condition
    end
  end
  return current
end

-- "+20 attack (inspired)", or just "dazed".
---@param condition Condition|Happening
---@return string
local function describe(condition)
  if not condition.chance then
    return condition.label
  end
  local modifier = ("%+d %s"):format(condition.amount, condition.chance)
  if condition.label then
    return ("%s (%s)"):format(modifier, condition.label)
  end
  return modifier
end

-- Removes those that pass a test, and gives whether there were any.
---@param fighter Fighter
---@param test fun(condition: Condition): any
---@return boolean
local function remove(fighter, test)
  local all, kept = conditions_of(fighter), {}
  for _, condition in ipairs(all) do
    if not test(condition) then
      kept[#kept + 1] = condition
    end
  end
  fighter.told_conditions = kept
  return #kept < #all
end

---@param label string?
---@return fun(condition: Condition): boolean
local function is_called(label)
  return function(condition)
    return (condition.label or ""):lower() == (label or ""):lower()
  end
end

-- Rounds count from the one under way, or else from the next. The same name and chance again replaces the first.
---@param fighter Fighter
---@param condition Condition
---@param rounds integer?
local function add(fighter, condition, rounds)
  remove(fighter, function(other)
    local same = other.chance == condition.chance and is_called(condition.label)(other)
    if same and other.amount ~= condition.amount then
      fight.note(
        ("%s replaces %s; to have both, give them names"):format(describe(condition), describe(other)),
        fighter
      )
    end
    return same
  end)
  if rounds then
    condition.last_round = plan.current_round() + rounds - 1
    fight.scene().has_timed_conditions = true
  end
  table.insert(fighter.told_conditions, condition)
end

---@param what Happening
local function add_as_told(what)
  labels.note_any_time(what.label, what.actor, ", 2 rounds")
  add(what.actor, { label = what.label, chance = what.chance, amount = what.amount }, what.rounds)
end

---@param what Happening
---@return string
local function describe_as_told(what)
  local text = describe(what)
  if what.rounds == 1 then
    text = text .. " for 1 round"
  elseif what.rounds then
    text = ("%s for %d rounds"):format(text, what.rounds)
  end
  if what.chance then
    return "has " .. text
  end
  return "has condition " .. text
end

---@param what Happening
local function put_spell_up(what)
  local fighter, spell = what.actor, what.spell --[[@as Spell]]
  if effects.of(spell) then
    return effects.begin(fighter, spell, what.points or spell.known_at, what.rounds, what)
  end
  add(fighter, { label = spell.name }, what.rounds)
  fight.not_modelled(spell.name, "up", fighter)
end

---@param what Happening
local function end_spell(what)
  local fighter, spell = what.actor, what.spell --[[@as Spell]]
  if not (effects.cancel(fighter, effects.name_of(spell), "ended") or remove(fighter, is_called(spell.name))) then
    fight.note(spell.name .. " is not up", fighter)
  end
end

-- A modifier with no name goes by its chance, as in 'loses condition attack'.
---@param what Happening
local function end_condition(what)
  local function is_meant(condition)
    return (condition.label or condition.chance):lower() == what.label:lower()
  end
  if not remove(what.actor, is_meant) then
    fight.note(("has no condition called '%s'"):format(what.label), what.actor)
  end
end

local function end_expired()
  if not fight.scene().has_timed_conditions then
    return
  end
  for _, fighter in ipairs(fight.fighters()) do
    for _, condition in ipairs(fighter.told_conditions or {}) do
      if condition.last_round == fight.round() then
        fight.note(describe(condition) .. " ends", fighter)
        fight.retime(fighter, describe(condition) .. " ended")
      end
    end
  end
end

---@param name string
---@return ChanceRules
local function modified(name)
  return {
    modifiers = {
      told_by_gm = function(fighter)
        if not fighter.told_conditions then
          return
        end
        for _, condition in ipairs(conditions_of(fighter)) do
          if condition.chance == name then
            chance.add(condition.amount, condition.label or "the GM's modifier")
          end
        end
      end,
    },
  }
end

local MODIFIER = "has <amount:-1000-1000> <chance:attack|parry|dodge|cast>"
local FOR_ROUNDS, THEN_ROUNDS = " [for <rounds:1-10000> rounds]", " [, <rounds:1-10000> rounds]"

---@type Ruleset
return {
  gives_way = true,

  happenings = {
    has = {
      help = "Has a spell up already. It costs nothing, and lasts its usual time unless rounds are given.",
      says = "has <spell> [<points:1-1000>] [on <cast_on_item:weapon>]" .. FOR_ROUNDS,
      any_time = true,
      ruling = true,
      forbids = {
        instant = function(what)
          local effect = effects.of(what.spell)
          if effect and not effect.rounds then
            return what.spell.name .. " does not last"
          end
        end,
      },
      happens = put_spell_up,
    },
    has_modifier = {
      help = "Has a modifier to a chance, with a name and an end if they are given.",
      says = {
        MODIFIER .. " [from <label:text>]" .. FOR_ROUNDS,
        MODIFIER .. THEN_ROUNDS .. " [, <label:text>]",
        MODIFIER .. " [, for <rounds:1-10000> rounds] [, <label:text>]",
      },
      any_time = true,
      ruling = true,
      describe = describe_as_told,
      happens = add_as_told,
    },
    has_condition = {
      help = "Has a condition in the GM's own words, which is kept track of and has no effect.",
      says = { "has condition <label:text>" .. FOR_ROUNDS, "has condition <label:text>" .. THEN_ROUNDS },
      any_time = true,
      ruling = true,
      describe = describe_as_told,
      happens = function(what)
        add_as_told(what)
        if fight.rolling() or not fight.watched() then
          fight.not_modelled(("the condition '%s'"):format(what.label), "met", what.actor)
        end
      end,
    },
    loses_spell = {
      help = "A spell that is on him ends.",
      says = "loses <spell>",
      removes = "spell",
      any_time = true,
      ruling = true,
      happens = end_spell,
    },
    loses_condition = {
      help = "A condition or a modifier ends.",
      says = "loses condition <label:text>",
      removes = "label",
      any_time = true,
      ruling = true,
      happens = end_condition,
    },
  },

  chances = {
    attack = modified("attack"),
    parry = modified("parry"),
    dodge = modified("dodge"),
    cast = modified("cast"),
  },

  status = {
    told_by_gm = function(fighter)
      local lines = {}
      for position, condition in ipairs(conditions_of(fighter)) do
        local data = { label = condition.label, chance = condition.chance, amount = condition.amount }
        lines[position] = { text = describe(condition), round = condition.last_round, sheet = data }
      end
      return lines
    end,
  },

  on = { round_end = end_expired },

  help = {
    instant = "Only a spell that lasts can be up already.",
    told_by_gm = "The modifiers that the GM has given him.",
    ["status.told_by_gm"] = "The conditions and modifiers that the GM has given him.",
  },
}
