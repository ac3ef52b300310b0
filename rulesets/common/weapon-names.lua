-- Which entry of `tables.weapons` a written name means: "Axe, Battle (1H)" is the battle axe.

local names = {}

-- Every order of the words is tried, so their number is limited.
local MOST_WORDS = 6
local LONGEST_NAME = 60

local COUNTS = { ["1"] = "1h", one = "1h", ["2"] = "2h", two = "2h" }
local HANDS = { h = true, hd = true, hand = true, hands = true, handed = true }
local JOINED = { onehanded = "1h", ["1handed"] = "1h", twohanded = "2h", ["2handed"] = "2h" }

-- Small letters, digits, and anything that is not plain ASCII, such as an accented letter.
---@param byte integer?
---@return boolean
local function is_in_word(byte)
  if not byte then
    return false
  end
  return (byte >= 97 and byte <= 122) or (byte >= 48 and byte <= 57) or byte >= 128
end

-- A name's words in small letters, with each way of saying "two-handed" as "2h".
---@param name string
---@return string[]
local function split(name)
  local text = name:lower()
  local bytes, words, start = { text:byte(1, -1) }, {}, 1
  for position = 1, #bytes + 1 do
    if not is_in_word(bytes[position]) then
      local word = text:sub(start, position - 1)
      if HANDS[word] and COUNTS[words[#words]] then
        words[#words] = COUNTS[words[#words]]
      elseif word ~= "" then
        words[#words + 1] = JOINED[word] or word
      end
      start = position + 1
    end
  end
  return words
end

-- Whether the words that are not yet `used` spell `letters`, in some order.
---@param letters string
---@param words string[]
---@param used table<integer, boolean>
---@return boolean
local function can_spell(letters, words, used)
  for index, word in ipairs(words) do
    if not used[index] and letters:sub(1, #word) == word then
      used[index] = true
      if can_spell(letters:sub(#word + 1), words, used) then
        return true
      end
      used[index] = false
    end
  end
  return letters == ""
end

---@param entries table<string, any>
---@param words string[]
---@return string? key
local function find_key(entries, words)
  -- An entry's name must begin and end as the words do. "1h" and "2h" may be spelt out, as in "one hand".
  local initials, finals, size = {}, {}, 0
  for _, word in ipairs(words) do
    initials[word:byte()], finals[word:byte(-1)], size = true, true, size + #word
    if word == "1h" or word == "2h" then
      initials[("o"):byte()], initials[("t"):byte()] = true, true
      finals[("d"):byte()], finals[("s"):byte()] = true, true
    end
  end
  local function may_match(key)
    local text = key:lower()
    return initials[text:byte()] and (finals[text:byte(-1)] or not is_in_word(text:byte(-1)))
  end
  for key in pairs(entries) do
    if type(key) == "string" and #key >= size and may_match(key) then
      local letters = table.concat(split(key))
      if #letters == size and can_spell(letters, words, {}) then
        return key
      end
    end
  end
end

---@param words string[]
---@return string? key
local function find_weapon(words)
  local weapons, others = rules.tables.weapons or {}, rules.tables.weapon_names or {}
  local key = find_key(weapons, words) or others[find_key(others, words)]
  if weapons[key] then
    return key
  end
end

-- "1H" or "2H" may be left out of the entry's name, if it agrees with the entry.
---@param words string[]
---@return string? key
local function find_by_grip(words)
  local rest, grip = {}, nil
  for _, word in ipairs(words) do
    if word == "1h" or word == "2h" then
      grip = word
    else
      rest[#rest + 1] = word
    end
  end
  if not grip then
    return nil
  end
  local key = find_weapon(rest)
  if key and (grip == "2h") == (rules.tables.weapons[key].two_handed == true) then
    return key
  end
end

---@param words string[]
---@return string[]
local function in_full(words)
  local meanings, full = rules.tables.weapon_words or {}, {}
  for _, word in ipairs(words) do
    if type(meanings[word]) == "string" then
      word = meanings[word]
    end
    if word ~= "" then
      full[#full + 1] = word
    end
  end
  return split(table.concat(full, " "))
end

---@param words string[]
---@return string[]
local function singular(words)
  local result = {}
  for index, word in ipairs(words) do
    if #word > 3 and word:sub(-1) == "s" then
      word = word:sub(1, -2)
    end
    result[index] = word
  end
  return in_full(result)
end

-- The key in `tables.weapons` that a name means, if it plainly means one.
---@param name string
---@return string?
function names.identify(name)
  local written = split(name:sub(1, LONGEST_NAME))
  if #name > LONGEST_NAME or #written > MOST_WORDS then
    return nil
  end
  local tried = { [""] = true }
  for _, words in ipairs({ written, in_full(written), singular(written) }) do
    local text = table.concat(words, " ")
    if not tried[text] then
      local key = find_weapon(words) or find_by_grip(words)
      if key then
        return key
      end
      tried[text] = true
    end
  end
  return nil
end

return names
