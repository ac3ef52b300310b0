-- Finding the mistakes in an effect's parts as the rules load, so that none is ignored.

local bans = require("magic/bans")
local effects = require("common/effects")
local kinds = require("magic/weapon-kinds")
local lasting = require("magic/lasting")

local check = {}

local NUMBER, FLAG, TEXT, TABLE = "a whole number", "true or false", "text in quotes", "a table, in braces"
local DICE = 'dice in quotes, such as "1D6", or a whole number'
local SUITS = {
  [NUMBER] = { integer = true },
  [FLAG] = { boolean = true },
  [TEXT] = { string = true },
  [TABLE] = { table = true },
  [DICE] = { string = true, integer = true },
}

-- stylua: ignore
local GIVES = {
  attack = NUMBER, attack_percent = NUMBER, halves_attack = FLAG, parry = NUMBER, dodge = NUMBER, halves_dodge = FLAG,
  to_be_hit = NUMBER, never_misses = FLAG,
  damage = DICE, weapon_dice = TEXT, dice_twice = FLAG, cannot_impale = FLAG, ignores_armour = FLAG,
  bonus_steps = NUMBER, more_missiles = NUMBER,
  armour = NUMBER, spirit_armour = NUMBER, unbreakable = FLAG, unflinching = FLAG,
  countermagic = NUMBER, ward = NUMBER, absorbs = NUMBER, reflects = NUMBER, more_spells = NUMBER,
  against_chaos = TABLE,
}
-- stylua: ignore
local ONCE = {
  damage = DICE, per_point = FLAG, to = TEXT, armour = TEXT, heals = DICE, ends_magic = NUMBER, only_one = FLAG,
  repairs = DICE, breaks_weapon = FLAG, lengthens_to = NUMBER, fells = FLAG, acts_as = TEXT, makes = TEXT, kills = FLAG,
  not_modelled = TEXT,
}
local ENDS_ON = { "a wound", "a hostile spell", "a round in which he is attacked", "a roll over INT x 5" }

-- The keys of any effect, and those that count only in one that says `has_parts`.
-- stylua: ignore
local PLAIN_KEYS = {
  "rounds", "begins", "starts", "ends", "help", "dex_sr", "armour", "defensive",
  "on_blows", "needs_no_dice", "has_parts", "gives_way", "amend",
}
-- stylua: ignore
local ALL_KEYS = {
  "gives", "per_point", "per_mp", "least_mp", "raises", "raises_by_percent", "bans", "bans_unless",
  "on_weapon", "with_weapons", "used_by", "ends_on", "excludes", "cancels", "immune_to", "resisted",
  "once", "if_resisted", "if_special", "if_critical", table.unpack(PLAIN_KEYS),
}

---@param map table?
---@param ... string More to put with them.
---@return string[]
local function keys_of(map, ...)
  local keys = { ... }
  for key in pairs(map or {}) do
    keys[#keys + 1] = key
  end
  return keys
end

-- For each key of an effect that holds parts, the type of each part.
---@return table<string, table<string, string>>
local function list_parts()
  local stats = {}
  for key in pairs(rules.stats.fighter) do
    stats[key] = NUMBER
  end
  local parts = { gives = GIVES, per_point = GIVES, per_mp = GIVES, raises = stats, raises_by_percent = stats }
  parts.once, parts.if_resisted, parts.if_special, parts.if_critical = ONCE, ONCE, ONCE, ONCE
  return parts
end

local LISTS = { bans = bans.KINDS, ends_on = ENDS_ON, excludes = {}, cancels = {}, immune_to = {} }
local WORDS = { used_by = { "blow", "shot" }, on_weapon = keys_of(kinds.all), with_weapons = keys_of(kinds.all) }

-- Says what is wrong with one key of an effect, as in fault(" cannot have 'x'").
---@alias Fault fun(words: string)

---@param word any
---@param allowed string[]
---@param fault Fault
---@param suggest Suggest
local function check_word(word, allowed, fault, suggest)
  if word and not lasting.lists(allowed, word) then
    fault((" cannot have '%s'"):format(tostring(word)) .. suggest(word, allowed))
  end
end

---@param given table
---@param types table<string, string>
---@param fault Fault
---@param suggest Suggest
local function check_parts(given, types, fault, suggest)
  for part, value in pairs(given) do
    if not types[part] then
      check_word(part, keys_of(types), fault, suggest)
    elseif value and not SUITS[types[part]][math.type(value) or type(value)] then
      fault((" has a `%s` that is not %s"):format(part, types[part]))
    elseif part == "against_chaos" and value then
      check_parts(value, types, fault, suggest)
    end
  end
  if types == ONCE then
    check_word(given.to, keys_of(rules.tables.locations, "total"), fault, suggest)
    check_word(given.armour, { "none", "magical", "thinnest" }, fault, suggest)
  end
end

-- A ruleset may lack an effect that another names, so only what is nearly an effect's name is taken for a slip.
---@param list any[]
---@param allowed string[] Empty if they are names of effects.
---@param fault Fault
---@param suggest Suggest
local function check_list(list, allowed, fault, suggest)
  for _, word in ipairs(list) do
    if allowed[1] then
      check_word(word, allowed, fault, suggest)
    elseif not rules.tables.effects[word] and suggest(word, keys_of(rules.tables.effects)):find("did you mean") then
      check_word(word, keys_of(rules.tables.effects), fault, suggest)
    end
  end
end

---@param name string
---@param effect table
---@param suggest Suggest
---@param unknown_key Complain
local function check_keys(name, effect, suggest, unknown_key)
  for key in pairs(effect) do
    local path = { "effects", name, key }
    if not lasting.lists(ALL_KEYS, key) then
      unknown_key(path, ("the effect %s has no key '%s'"):format(name, tostring(key)) .. suggest(key, ALL_KEYS))
    elseif not (effect.has_parts or lasting.lists(PLAIN_KEYS, key)) then
      unknown_key(path, ("the `%s` of %s does nothing unless magic/catalogue writes the spell"):format(key, name))
    elseif (key == "starts" or key == "ends") and not (effect.rounds and type(effect[key]) == "function") then
      unknown_key(path, ("the `%s` of %s must be a function, in an effect that lasts"):format(key, name))
    end
  end
end

---@type Check
function check.effects(complain, suggest, unknown_key)
  local parts = list_parts()
  for name, entry in pairs(rules.tables.effects) do
    if type(entry) ~= "table" then
      return complain({ "effects", name }, ("the effect %s must be a table, in braces"):format(name))
    end
    check_keys(name, entry, suggest, unknown_key)
    local effect = effects.parts_of(entry)
    for key, value in pairs(effect) do
      ---@type Fault
      local function fault(words)
        complain({ "effects", name, key }, ("the `%s` of %s"):format(key, name) .. words)
      end
      if WORDS[key] then
        check_word(value, WORDS[key], fault, suggest)
      elseif (parts[key] or LISTS[key]) and value and type(value) ~= "table" then
        fault(" must be " .. TABLE)
      elseif parts[key] and value then
        check_parts(value, parts[key], fault, suggest)
      elseif LISTS[key] and value then
        check_list(value, LISTS[key], fault, suggest)
      elseif key == "rounds" and value and not (math.type(value) == "integer" and value > 0) then
        fault(" must be a whole number, from 1")
      end
    end
    if (effect.gives or effect.per_mp or effect.raises or effect.bans) and not effect.rounds then
      complain({ "effects", name }, ("%s has parts that last, and so needs `rounds`"):format(name))
    end
  end
end

return check
