-- Ridding a line of markup, and making one token of each figure, such as "75%" or "1D8+1".

local rolls = require("import/dice")

local concat, read_dice = table.concat, rolls.read

local tidy = {}

-- A line of tokens, as four lists. The engine gives only words, numbers and marks.
---@class Line
---@field number integer Its place in the text.
---@field count integer
---@field texts string[] As they were written.
---@field words any[] A word in small letters, a mark, a figure's first number, or PrintedDice.
---@field kinds ("word"|"mark"|"number"|"percent"|"dice"|"range"|"rate"|"decimal"|"blank")[]
---@field gaps integer[] The spaces before each. The edge of a table's cell counts as two.
---@field emphasised boolean? It begins as a heading or bold text does.

---@param text string Words, each followed by a space.
---@return table<string, boolean>
local function set(text)
  local members, start = {}, 1
  while start <= #text do
    local space = text:find(" ", start) --[[@as integer]]
    members[text:sub(start, space - 1)], start = true, space + 1
  end
  return members
end

local TAGS = set(
  "b i u s c x hr br p em strong span div code pre quote center centre left right list li ul ol table tbody thead "
    .. "tr td th h size color font url img spoiler indent floatleft floatright sub sup tt a "
)
local STRONG_TAGS = set("b h strong size ")
local CELL_TAGS = set("td th tr br li p ")
local PER_ROUND = set("mr sr r rd rnd round turn ")
local KEPT = set(", ; : . ( ) / + - % \" ' # & × @ ? ! ")
local SAME_AS = { ["["] = "(", ["]"] = ")", ["="] = ":" }
local CLOSERS = { ["["] = "]", ["<"] = ">" }
local ZERO = ("0"):byte()

-- A tidier looks at what begins at a token, and gives one of these:
--   after, kind, word   The tokens before `after` become one token.
--   after, spaces       They are dropped, and count as that many spaces.
--   nothing             The token stays as it is.
---@alias Tidier fun(line: Line, at: integer): integer?, string|integer|nil, any

---@type Tidier
local function dice_token(line, at)
  local dice, after = read_dice(line, at)
  if dice then
    return after, "dice", dice
  end
end

-- "75%", "1D8+1", "2H", "1/MR", "1/2MR", "3.5" or "01-04".
---@type Tidier
local function number(line, at)
  local words, kinds, gaps = line.words, line.kinds, line.gaps
  local value, following = words[at], words[at + 1]
  local joined = gaps[at + 1] == 0
  if following == "%" or following == "%%" then
    return at + 2, "percent", value
  elseif following == "d" and joined then
    return dice_token(line, at)
  elseif following == "h" and joined and value <= 2 then
    return at + 2, "word", value .. "h"
  elseif following == "/" and PER_ROUND[words[at + 2]] then
    return at + 3, "rate", 1
  elseif following == "/" and value == 1 and PER_ROUND[words[at + 3]] and gaps[at + 3] == 0 then
    return at + 4, "rate", tonumber(words[at + 2]) or 1
  elseif kinds[at + 2] ~= "number" or words[at + 3] == "d" or words[at + 3] == "%" then
    return nil
  elseif following == "." and joined and gaps[at + 2] == 0 then
    if words[at + 2] == 0 then
      return at + 3, "number", value
    end
    return at + 3, "decimal", value
  elseif (following == "-" or following == "--") and words[at + 2] > value then
    -- With spaces, it is a range only if it begins with a zero, as rolls of the D20 do: "01 - 04".
    local is_roll = words[at + 2] <= 20 and line.texts[at]:byte() == ZERO
    if is_roll or (joined and gaps[at + 2] == 0) then
      return at + 3, "range", value
    end
  end
end

-- BBCode, HTML, and the boxes that are ticked on a sheet.
---@type Tidier
local function tag(line, at)
  local words = line.words
  local closer, name = CLOSERS[words[at]], at + 1
  if words[name] == "/" then
    name = at + 2
  end
  if words[at + 1] == closer then
    return at + 2, 1
  elseif not (TAGS[words[name]] or words[name + 1] == "=" or name > at + 1) then
    return nil
  end
  for last = name + 1, math.min(at + 60, line.count) do
    if words[last] == closer or words[last] == words[at] then
      if at <= 4 and STRONG_TAGS[words[name]] then
        line.emphasised = true
      end
      -- A tag that is never closed ends where the next one opens.
      local after = last
      if words[last] == closer then
        after = last + 1
      end
      if CELL_TAGS[words[name]] then
        return after, 2
      end
      return after, 0
    end
  end
end

-- The address of a Markdown link.
---@type Tidier
local function link(line, at)
  if line.words[at + 1] == "(" and line.gaps[at + 1] == 0 then
    for last = at + 2, math.min(at + 60, line.count) do
      if line.words[last] == ")" then
        return last + 1, 0
      end
    end
  end
end

-- A dash or a star with a space or a cell's edge on each side is an empty cell.
---@param line Line
---@param at integer
---@return boolean
local function stands_alone(line, at)
  local before, after = line.words[at - 1], line.words[at + 1]
  return at > 1
    and (line.gaps[at] > 0 or before == "|" or before == "/" or before == ",")
    and (line.gaps[at + 1] ~= 0 or after == "|" or after == "/" or after == "%" or after == ",")
end

-- An empty cell, a bullet, or the sign of "-1D4".
---@type Tidier
local function dash(line, at)
  if stands_alone(line, at) then
    return at + 1, "blank", "-"
  elseif line.words[at] ~= "-" or at == 1 then
    return at + 1, 1
  elseif line.gaps[at] > 0 or line.kinds[at - 1] == "mark" then
    local dice, after = read_dice(line, at + 1)
    if dice then
      dice[1][1] = -dice[1][1]
      return after, "dice", dice
    end
  end
end

-- The edge of a cell in a Markdown or wiki table. Two in a row have an empty cell between them.
---@type Tidier
local function bar(line, at)
  local following = line.words[at + 1]
  if at > 1 and following == line.words[at] and at + 1 < line.count then
    return at + 1, "blank", "-"
  end
  return at + 1, 2
end

---@type table<string, Tidier>
local TIDIERS = {
  ["["] = tag,
  ["<"] = tag,
  ["]"] = link,
  ["-"] = dash,
  ["--"] = dash,
  ["|"] = bar,
  ["||"] = bar,
  ["!!"] = bar,
  ["│"] = bar,
  ["*"] = function(line, at)
    if stands_alone(line, at) and line.kinds[at + 1] ~= "word" then
      return at + 1, "blank", "-"
    end
  end,
  -- HTML's "&nbsp;" and the like.
  ["&"] = function(line, at)
    if line.words[at + 2] == ";" and line.gaps[at + 1] == 0 then
      return at + 3, 1
    end
  end,
  d = dice_token,
  -- "S/MR" is as many shots as the round has room for.
  s = function(line, at)
    if line.words[at + 1] == "/" and PER_ROUND[line.words[at + 2]] then
      return at + 3, "rate", 0
    end
  end,
}

local LONE_CELLS = { ["-"] = "blank", ["%"] = "mark", ["/"] = "mark" }
local EMPHASIS = set("# ## ### #### ** __ = == === ==== ''' ")
-- These are typed right against a word, as in "**STR**". Any other mark that is dropped counts as a space.
local LEAVES_NO_GAP = set("* ** *** ` '' ''' ''''' __ ~~ [[ ]] ")

-- Any mark that a stat block has no use for is dropped.
---@type Tidier
local function mark(line, at)
  local word = line.words[at]
  local tidier = TIDIERS[word]
  if tidier then
    local after, made, value = tidier(line, at)
    if after then
      return after, made, value
    end
  end
  if SAME_AS[word] then
    line.texts[at], line.words[at] = SAME_AS[word], SAME_AS[word]
  elseif not KEPT[word] then
    if LEAVES_NO_GAP[word] then
      return at + 1, 0
    end
    return at + 1, 1
  end
end

-- Changes the line in place. What it writes never passes what it has still to read.
---@param line Line
function tidy.line(line)
  local texts, words, kinds, gaps = line.texts, line.words, line.kinds, line.gaps
  ---@type any
  local at, count, gap, last, has_text = 1, 0, 0, line.count, false
  if last == 1 and LONE_CELLS[words[1]] then
    kinds[1] = LONE_CELLS[words[1]]
    return
  elseif kinds[1] == "mark" then
    line.emphasised = EMPHASIS[words[1]]
  end
  while at <= last do
    local kind, word = kinds[at], words[at]
    ---@type any, any, any
    local after, made, value
    if kind == "word" then
      has_text = true
      if word == "d" or word == "s" then
        after, made, value = TIDIERS[word](line, at)
      end
    elseif kind == "number" then
      has_text = true
      if gaps[at + 1] == 0 or kinds[at + 1] == "mark" then
        after, made, value = number(line, at)
      end
    else
      after, made, value = mark(line, at)
      if count == 0 and not after and word ~= "/" and word ~= '"' and word ~= "+" then
        after, made = at + 1, 1
      end
    end
    if value then
      count = count + 1
      texts[count], words[count], kinds[count] = concat(texts, "", at, after - 1), value, made
      gaps[count], gap, at = gap + gaps[at], 0, after
    elseif after then
      gap, at = gap + gaps[at] + made, after
    else
      count = count + 1
      if count < at then
        texts[count], words[count], kinds[count], gaps[count], gap = texts[at], words[at], kind, gap + gaps[at], 0
      end
      at = at + 1
    end
  end
  for rest = count + 1, last do
    texts[rest], words[rest], kinds[rest], gaps[rest] = nil, nil, nil, nil
  end
  -- A line with no word or number, such as "-----", counts as blank.
  if not has_text then
    count = 0
  end
  line.count = count
end

-- The last token of the name before a figure, passing over one mark, as in "Tail: 3/5".
---@param line Line
---@param at integer The figure.
---@return integer
function tidy.word_before(line, at)
  if line.kinds[at - 1] == "mark" then
    return at - 2
  end
  return at - 1
end

local LONGEST_TEXT = 70

-- Some tokens as they were written, cut short if they are long.
---@param line Line
---@param from integer
---@param to integer
---@return string
function tidy.text(line, from, to)
  local texts, gaps = line.texts, line.gaps
  if from == to and line.kinds[from] == "word" then
    return texts[from]
  end
  local text = ""
  for at = from, to do
    if #text + #texts[at] > LONGEST_TEXT then
      return text .. "…"
    elseif at > from and gaps[at] > 0 then
      text = text .. " " .. texts[at]
    else
      text = text .. texts[at]
    end
  end
  return text
end

-- The dice in some text, such as "1d8+1" or "-1D4".
---@param language Language
---@param text string
---@return PrintedDice?
function tidy.dice(language, text)
  local line = language.split("x " .. text)
  tidy.line(line)
  for at = 2, line.count do
    if line.kinds[at] == "dice" then
      return line.words[at]
    end
  end
end

return tidy
