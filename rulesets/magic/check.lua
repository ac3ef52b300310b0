-- Finding the mistakes in an effect's parts as the rules load, so that none is ignored.

local bans = require("magic/bans")
local effects = require("common/effects")
local kinds = require("magic/weapon-kinds")
local lasting = require("magic/lasting")

local check = {}

-- stylua: ignore
local GIVES = {
  "attack", "attack_percent", "halves_attack", "parry", "dodge", "halves_dodge", "to_be_hit", "never_misses",
  "damage", "weapon_dice", "dice_twice", "cannot_impale", "ignores_armour", "bonus_steps", "more_missiles",
  "armour", "spirit_armour", "unbreakable", "unflinching",
  "countermagic", "ward", "absorbs", "reflects", "more_spells", "against_chaos",
}
-- stylua: ignore
local ONCE = {
  "damage", "per_point", "to", "armour", "heals", "ends_magic", "only_one", "repairs", "breaks_weapon",
  "lengthens_to", "fells", "acts_as", "makes", "kills", "not_modelled",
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

-- For each key of an effect that holds parts: the words that may be its keys, or its values.
local KEYS = { gives = GIVES, per_point = GIVES, per_mp = GIVES }
for _, key in ipairs({ "once", "if_resisted", "if_special", "if_critical" }) do
  KEYS[key] = ONCE
end
local WORDS = { bans = bans.KINDS, ends_on = ENDS_ON, used_by = { "blow", "shot" }, on_weapon = {} }
for kind in pairs(kinds.all) do
  table.insert(WORDS.on_weapon, kind)
end
WORDS.with_weapons = WORDS.on_weapon

-- The words that an effect has under one key, and those that it may have.
---@param key any
---@param value any
---@return any[] given, string[]? allowed
local function words_of(key, value)
  local given = {}
  if KEYS[key] and type(value) == "table" then
    for part in pairs(value) do
      given[#given + 1] = part
    end
    return given, KEYS[key]
  elseif type(value) == "table" then
    return value, WORDS[key]
  end
  return { value }, WORDS[key]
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
  for name, entry in pairs(rules.tables.effects) do
    if type(entry) ~= "table" then
      return complain({ "effects", name }, ("the effect %s must be a table, in braces"):format(name))
    end
    check_keys(name, entry, suggest, unknown_key)
    local effect = effects.parts_of(entry)
    for key, value in pairs(effect) do
      local given, allowed = words_of(key, value)
      for _, word in ipairs(given) do
        if allowed and word and not lasting.lists(allowed, word) then
          local message = ("the `%s` of %s cannot have '%s'"):format(key, name, tostring(word))
          complain({ "effects", name, key }, message .. suggest(word, allowed))
        end
      end
    end
    if (effect.gives or effect.per_mp or effect.raises or effect.bans) and not effect.rounds then
      complain({ "effects", name }, ("%s has parts that last, and so needs `rounds`"):format(name))
    end
  end
end

return check
