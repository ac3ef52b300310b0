-- Putting back together a line that a paste has broken up.

local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local join = {}

---@class Line
---@field last integer The last line of the text that is part of it.
---@field follows_gap boolean It is the first, or comes after a blank line.
---@field is_label boolean It ends in a line that held one label, and nothing else.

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
  if line.words[after] == "%" or line.words[after] == ":" and phrase and phrase.stat then
    after = after + 1
  end
  return after > line.count and (not phrase or phrase.column ~= nil or phrase.stat ~= nil and not phrase.heading)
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
---@param held Line
---@param line Line
---@return boolean
local function continues(held, line)
  if held.count + line.count > MOST_JOINED or held.words[held.count] == "." then
    return false
  elseif line.is_label then
    return held.is_label
  elseif line.follows_gap and line.count < 3 and not (held.is_label or held.last > held.number) then
    -- It is likelier to be a page's number.
    return false
  end
  return line.kinds[1] == "percent" and held.kinds[held.count] == "word" or has_only_figures(line)
end

-- Adds a tidied line to the end of the one before it, if it continues that.
---@param known Vocabulary
---@param held Line?
---@param line Line
---@return boolean
function join.lines(known, held, line)
  line.last, line.is_label = line.number, is_one_label(known, line)
  line.follows_gap = not held or line.number > held.last + 1
  if not (held and continues(held, line)) then
    return false
  end
  line.gaps[1] = 2
  for _, list in ipairs(LISTS) do
    table.move(line[list], 1, line.count, held.count + 1, held[list])
  end
  held.count, held.last, held.is_label = held.count + line.count, line.number, line.is_label
  return true
end

return join
