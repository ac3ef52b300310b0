-- What the GM is told of an import.

local notes = {}

-- As srk_import_note_kind numbers them.
notes.ASSUMED, notes.DIFFERS, notes.LEFT_OUT = 0, 1, 2

local MOST_LISTED = 12

---@class ImportNote
---@field kind integer
---@field line integer?
---@field message string
---@field is_about_lines boolean? It only gives line numbers of the paste, and so is not written as a comment.

---@param kind integer
---@return fun(block: Block, line: integer?, message: string)
local function adder(kind)
  return function(block, line, message)
    block.notes[#block.notes + 1] = { kind = kind, line = line, message = message }
  end
end

notes.assumed = adder(notes.ASSUMED)
notes.differs = adder(notes.DIFFERS)
notes.left_out = adder(notes.LEFT_OUT)

-- "a, b, c", cut short if there are many.
---@param items string[]
---@return string
function notes.list(items)
  local text = table.concat(items, ", ", 1, math.min(#items, MOST_LISTED))
  if #items > MOST_LISTED then
    return ("%s and %d more"):format(text, #items - MOST_LISTED)
  end
  return text
end

-- A stat's key in words: "DEX SR", "rune points".
---@param key string
---@return string
function notes.label(key)
  local underscore = key:find("_")
  if underscore then
    return notes.label(key:sub(1, underscore - 1)) .. " " .. notes.label(key:sub(underscore + 1))
  end
  if #key <= 3 then
    return key:upper()
  end
  return key
end

return notes
