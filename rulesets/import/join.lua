-- Putting back together a line that a paste has broken up.

local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local join = {}

---@class Line
---@field last integer The last line of the text that is part of it.
---@field follows_gap boolean It is the first, or comes after a blank line.
---@field is_label boolean Its last part was a line with only a label on it, such as "STR" or "Damage".

local MOST_JOINED = 200
local LISTS = { "texts", "words", "kinds", "gaps" }
local UNITS = { m = true, pt = true, pts = true, special = true }

---@param known Vocabulary
---@param line Line
---@return boolean
local function is_one_label(known, line)
  if line.count > 4 then
    return false
  end
  local phrase, after = phrase_at(known, line, 1)
  if line.words[after] == "%" or (line.words[after] == ":" and phrase and phrase.stat) then
    after = after + 1
  end
  if after <= line.count then
    return false
  elseif not phrase or phrase.column then
    return true
  end
  return phrase.stat ~= nil and not phrase.heading
end

---@param line Line
---@return boolean
local function has_only_figures(line)
  local words, kinds = line.words, line.kinds
  for at = 1, line.count do
    if kinds[at] == "word" and not UNITS[words[at]] then
      return false
    end
  end
  return true
end

-- A table that is pasted from a page or a PDF may have a line for each cell, and a list may wrap anywhere.
---@param previous Line
---@param line Line
---@return boolean
local function continues(previous, line)
  if previous.count + line.count > MOST_JOINED or previous.words[previous.count] == "." then
    return false
  elseif line.is_label then
    return previous.is_label
  elseif line.follows_gap and line.count < 3 and not (previous.is_label or previous.last > previous.number) then
    -- A number by itself after a blank line is more likely to be a page number.
    return false
  end
  local is_skill_figure = line.kinds[1] == "percent" and previous.kinds[previous.count] == "word"
  return is_skill_figure or has_only_figures(line)
end

-- Adds a tidied line to the end of the one before it, if it continues that.
---@param known Vocabulary
---@param previous Line?
---@param line Line
---@return boolean
function join.lines(known, previous, line)
  line.last, line.is_label = line.number, is_one_label(known, line)
  line.follows_gap = not previous or line.number > previous.last + 1
  if not (previous and continues(previous, line)) then
    return false
  end
  line.gaps[1] = 2
  for _, list in ipairs(LISTS) do
    table.move(line[list], 1, line.count, previous.count + 1, previous[list])
  end
  previous.count, previous.last, previous.is_label = previous.count + line.count, line.number, line.is_label
  return true
end

return join
