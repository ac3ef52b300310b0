-- Dice as a block prints them, and taking a damage bonus out of them.

local rolls = {}

-- A list of { count, sides }, in which a count is negative if the dice are subtracted.
---@class PrintedDice
---@field [integer] [integer, integer]
---@field plus integer
---@field adds_bonus boolean? It ends in "+db".

local BONUS_WORDS = { db = true, dm = true, bonus = true }
local SIGNS = { ["+"] = 1, ["-"] = -1 }

-- The "2D6" or "D6" that begins at a token.
---@param line Line
---@param at integer
---@return integer? count, integer sides, integer after
local function group_at(line, at)
  local words, kinds, gaps = line.words, line.kinds, line.gaps
  local count = 1
  if kinds[at] == "number" and gaps[at + 1] == 0 then
    count, at = words[at], at + 1
  end
  if words[at] == "d" and kinds[at + 1] == "number" and gaps[at + 1] == 0 then
    return count, words[at + 1], at + 2
  end
  return nil, 0, at
end

-- Reads dice such as "1D8+1+1D4" from a line that has not been tidied, where each piece is still a token of its own.
---@param line Line
---@param at integer
---@return PrintedDice?, integer after
function rolls.read(line, at)
  local words, gaps = line.words, line.gaps
  local count, sides, after = group_at(line, at)
  if not count then
    return nil, at
  end
  local dice = { { count, sides }, plus = 0 }
  -- A dash with a space beside it is an empty cell of a table, and no minus sign.
  while words[after] == "+" or (words[after] == "-" and gaps[after] == 0 and gaps[after + 1] == 0) do
    local sign = SIGNS[words[after]]
    local more, its_sides, next_after = group_at(line, after + 1)
    if more then
      dice[#dice + 1], after = { sign * more, its_sides }, next_after
    elseif line.kinds[after + 1] == "number" and words[after + 2] ~= "%" then
      dice.plus, after = dice.plus + sign * words[after + 1], after + 2
    elseif BONUS_WORDS[words[after + 1]] then
      dice.adds_bonus, after = true, after + 2
    else
      break
    end
  end
  return dice, after
end

-- As a fight writes them, with any fixed number after the first dice: "1D8+1+1D4". No dice at all are "0".
---@param dice PrintedDice
---@return string
function rolls.text(dice)
  local text, plus = "", ""
  if dice.plus ~= 0 then
    plus = ("%+d"):format(dice.plus)
  end
  for position = 1, math.min(#dice, 20) do
    local count, sides = dice[position][1], dice[position][2]
    if count > 0 and sides > 0 and text ~= "" then
      text = text .. "+"
    end
    if count ~= 0 and sides > 0 then
      text, plus = text .. count .. "D" .. sides .. plus, ""
    end
  end
  if text == "" then
    return tostring(dice.plus)
  end
  return text
end

-- A stat's value as text, whether it is dice or not.
---@param value any
---@return string
function rolls.show(value)
  if type(value) == "table" then
    return rolls.text(value)
  end
  return tostring(value)
end

-- Whether a fight would accept them.
---@param dice PrintedDice
---@return boolean
function rolls.are_usable(dice)
  for _, group in ipairs(dice) do
    if math.abs(group[1]) > 100 or group[2] > 100 then
      return false
    end
  end
  return #dice <= 4 and math.abs(dice.plus) <= 100
end

-- Halves are rounded up.
---@param dice PrintedDice
---@return integer
function rolls.mean(dice)
  local twice = 2 * dice.plus
  for _, group in ipairs(dice) do
    twice = twice + group[1] * (group[2] + 1)
  end
  return (twice + 1) // 2
end

-- The dice without the last group that is one of `wanted`. The first group is always the weapon's own.
---@param dice PrintedDice
---@param wanted table<string, boolean> Such as { ["1D4"] = true }.
---@return PrintedDice?
function rolls.without(dice, wanted)
  for position = #dice, 2, -1 do
    if wanted[dice[position][1] .. "D" .. dice[position][2]] then
      local rest = table.move(dice, 1, #dice, 1, { plus = dice.plus })
      table.remove(rest, position)
      return rest
    end
  end
end

-- A thrown weapon gets half of the bonus. Books print half of 2D6 as either 2D3 or 1D6.
---@param bonus PrintedDice
---@return table<string, boolean>
function rolls.halves(bonus)
  local count, sides = table.unpack(bonus[1] or { 0, 0 })
  return { [count .. "D" .. sides // 2] = true, [count // 2 .. "D" .. sides] = count % 2 == 0 }
end

return rolls
