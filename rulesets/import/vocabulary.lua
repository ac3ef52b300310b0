-- All the words that an import knows, from import/words and from the ruleset, arranged for looking up.

local shipped = require("import/words")

local vocabulary = {}

-- A node in a tree of words. The fields but `next` are what the words that lead to it may mean.
---@class Phrase
---@field next table<string, Phrase>?
---@field stat string?
---@field is_usual boolean? The stat is one that stat blocks have, and so is no spell of the same name.
---@field heading string?
---@field column string?
---@field locations string[]?
---@field means boolean? It has any meaning.

---@alias Writable { label: string, type: string, min: integer, max: integer, choices: string[]? }

---@class Vocabulary
---@field writable table<string, table<string, Writable>> The stats of each kind of line.
---@field phrases table<string, Phrase> By first word.
---@field garments table<string, string[]>
---@field weapon_flags table<string, string[]>
---@field weapon_words table<string, boolean> Every name of a weapon has one of these.
---@field spells table<string, string> Each one's own name, by its words in small letters.
---@field titles table<string, string>

---@param text string
---@param separator string
---@return string[]
local function split(text, separator)
  local parts, start = {}, 1
  repeat
    local found = text:find(separator, start, true)
    parts[#parts + 1] = text:sub(start, (found or 0) - 1)
    start = (found or 0) + #separator
  until not found
  return parts
end
vocabulary.split = split

---@param language Language
---@param text string
---@return string[]
local function words_of(language, text)
  local line, words = language.split(text), {}
  for at = 1, line.count do
    if line.kinds[at] == "word" then
      words[#words + 1] = line.words[at]
    end
  end
  return words
end

-- Calls `use` with each way of writing something in a section, and its meaning. The ruleset's come last.
---@param language Language
---@param section string
---@param use fun(words: string[], meaning: string)
local function each(language, section, use)
  for _, source in ipairs({ shipped, rules.tables.import_words or {} }) do
    for meaning, ways in pairs(source[section] or {}) do
      if type(ways) ~= "string" then
        error(("tables.import_words.%s.%s must be text, with commas between its words"):format(section, meaning), 0)
      end
      for _, way in ipairs(split(ways, ",")) do
        use(words_of(language, way), meaning)
      end
    end
  end
end

---@param phrases table<string, Phrase>
---@param words string[]
---@param field string
---@param meaning any
---@return Phrase
local function learn(phrases, words, field, meaning)
  local node = { next = phrases }
  for _, word in ipairs(words) do
    node.next = node.next or {}
    node.next[word] = node.next[word] or {}
    node = node.next[word]
  end
  node[field], node.means = meaning, true
  return node
end

---@param language Language
---@param phrases table<string, Phrase>
local function learn_stats(language, phrases)
  each(language, "stats", function(words, key)
    learn(phrases, words, "stat", key).is_usual = true
  end)
  for key, stat in pairs(rules.stats.fighter or {}) do
    local ways = stat.says or key
    if type(ways) == "string" then
      ways = { ways }
    end
    if not stat.choices and (stat.type or "number") == "number" then
      for _, way in ipairs(ways) do
        local words = words_of(language, way)
        local node = learn(phrases, words, "means", true)
        node.stat = node.stat or table.concat(words_of(language, ways[1]), "_")
      end
    end
  end
end

---@param language Language
---@param phrases table<string, Phrase>
local function learn_locations(language, phrases)
  local others = {}
  each(language, "location_words", function(words, word)
    others[word] = others[word] or {}
    table.insert(others[word], table.concat(words, " "))
  end)
  for name in pairs(rules.tables.locations or {}) do
    local ways = { "" }
    for _, word in ipairs(words_of(language, name)) do
      local longer = {}
      for _, way in ipairs(ways) do
        for _, other in ipairs({ word, table.unpack(others[word] or {}) }) do
          longer[#longer + 1] = way .. " " .. other
        end
      end
      ways = longer
    end
    for _, way in ipairs(ways) do
      local words = split(way:sub(2), " ")
      learn(phrases, words, "locations", { name })
      learn(phrases, { table.concat(words) }, "locations", { name })
    end
  end
  each(language, "locations", function(words, names)
    learn(phrases, words, "locations", split(names, ", "))
  end)
end

---@param language Language
---@param known Vocabulary
local function learn_weapons(language, known)
  for _, section in ipairs({ "weapons", "weapon_names", "weapon_words" }) do
    for name in pairs(rules.tables[section] or {}) do
      local words = words_of(language, name)
      for _, word in ipairs({ table.concat(words), words[#words] }) do
        known.weapon_words[word], known.weapon_words[word .. "s"] = true, true
      end
    end
  end
  each(language, "weapons", function(words, flags)
    local word = table.concat(words)
    known.weapon_flags[word], known.weapon_words[word] = split(flags, ", "), true
  end)
end

-- How a fight may write a stat. The first way is the one to use.
---@param key string
---@param stat table
---@return string[]
local function labels_of(key, stat)
  if type(stat.says) == "table" then
    return stat.says
  end
  return { stat.says or table.concat(split(key, "_"), " ") }
end

---@param stat table
---@return string
local function type_of(stat)
  if stat.type then
    return stat.type
  elseif stat.choices then
    return "choice"
  end
  return "number"
end

---@param stat table
---@return string[]?
local function choices_of(stat)
  if not stat.choices_from then
    return stat.choices
  end
  local choices = { table.unpack(stat.choices or {}) }
  for name in pairs(rules.tables[stat.choices_from] or {}) do
    choices[#choices + 1] = name
  end
  return choices
end

-- A stat is found by its key, or else by what a fight calls it: `mp` is whatever is written "MP".
---@param language Language
---@param owner string
---@return table<string, Writable>
local function list_writable(language, owner)
  local writable = {}
  if owner ~= "location" then
    writable.id = { label = "id", type = "text" }
  end
  for key, stat in pairs(rules.stats[owner] or {}) do
    local ways, kind = labels_of(key, stat), type_of(stat)
    writable[key] =
      { label = ways[1], type = kind, min = stat.min or 0, max = stat.max or 10000, choices = choices_of(stat) }
    for _, way in ipairs(ways) do
      local spoken = table.concat(words_of(language, way), "_")
      writable[spoken] = writable[spoken] or writable[key]
    end
  end
  return writable
end

---@param language Language
---@return Vocabulary
function vocabulary.new(language)
  for section, entries in pairs(rules.tables.import_words or {}) do
    if not shipped[section] or type(entries) ~= "table" then
      error(("tables.import_words cannot have '%s'; import/words shows its sections"):format(section), 0)
    end
  end
  local known = { phrases = {}, garments = {}, weapon_flags = {}, weapon_words = {}, spells = {}, titles = {} }
  known.writable = {}
  for _, owner in ipairs({ "fighter", "location", "weapon", "spell" }) do
    known.writable[owner] = list_writable(language, owner)
  end
  learn_stats(language, known.phrases)
  learn_locations(language, known.phrases)
  learn_weapons(language, known)
  each(language, "headings", function(words, section)
    learn(known.phrases, words, "heading", section)
  end)
  each(language, "columns", function(words, column)
    learn(known.phrases, words, "column", column)
  end)
  each(language, "garments", function(words, names)
    known.garments[table.concat(words)] = split(names, ", ")
  end)
  each(language, "titles", function(words, use)
    known.titles[table.concat(words)] = use
  end)
  each(language, "spells", function(words, name)
    known.spells[table.concat(words, " ")], known.spells[name:lower()] = name, name
  end)
  for name in pairs(rules.tables.spells or {}) do
    local key = table.concat(words_of(language, name), " ")
    if not (known.spells[key] and rules.tables.spells[name].gives_way) then
      known.spells[key] = name
    end
  end
  return known
end

local WITHIN_PHRASE = { ["."] = true, ["-"] = true, ["/"] = true }

-- The longest phrase that begins at a token, and the token after it.
---@param known Vocabulary
---@param line Line
---@param at integer
---@return Phrase?, integer
function vocabulary.phrase_at(known, line, at)
  local words = line.words
  local node, found, after = known.phrases[words[at]], nil, at
  while node do
    at = at + 1
    if node.means then
      found, after = node, at
    end
    if not node.next then
      break
    elseif WITHIN_PHRASE[words[at]] then
      at = at + 1
    end
    node = node.next[words[at]]
  end
  return found, after
end

return vocabulary
