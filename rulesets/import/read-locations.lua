-- Reading hit locations, and armour that is described in words.

local notes = require("import/notes")
local tidy = require("import/tidy")
local vocabulary = require("import/vocabulary")

local phrase_at = vocabulary.phrase_at

local locations = {}

local BETWEEN = { [":"] = true, ["("] = true, [")"] = true, ["/"] = true, [","] = true, ["-"] = true, ["+"] = true }
local USUAL_COLUMNS = { "armour", "hp" }
local LABELS = { armour = "armour", hp = "hp", points = "points" }

-- Whether a location is hit on just one roll of the die, which then looks like any other number.
---@param name string
---@param roll integer
---@return boolean
local function is_only_roll(name, roll)
  for _, section in ipairs({ "bodies", "bodies_shot_at" }) do
    for _, body in pairs(rules.tables[section] or {}) do
      if body[roll] == name and body[roll - 1] ~= name and body[roll + 1] ~= name then
        return true
      end
    end
  end
  return false
end

---@param page Page
---@param line Line
---@param at integer
---@return string? label, integer after
local function label_at(page, line, at)
  local phrase, after = phrase_at(page.known, line, at)
  return phrase and LABELS[phrase.column], after
end

-- The figures after a location's name: those with labels, a pair such as "3/5", and the rest.
---@param page Page
---@param line Line
---@param at integer
---@return table<string, integer> labelled, table bare, integer? after
local function gather(page, line, at)
  local words, kinds, labelled, bare, after = line.words, line.kinds, {}, {}, nil
  while at <= line.count and not (labelled.armour and labelled.hp) do
    local kind = kinds[at]
    if kind == "word" then
      local label, value = label_at(page, line, at)
      if words[value] == ":" then
        value = value + 1
      end
      if not label or kinds[value] ~= "number" or labelled[label] or bare[2] then
        break
      end
      labelled[label], at, after = words[value], value, value + 1
    elseif kind == "number" or (kind == "blank" and (words[at + 1] == "/" or page.location_columns)) then
      -- A dash stands for 0. The label may come after the number: "3 AP", "3-point".
      local value, label_from = tonumber(words[at]) or 0, at + 1
      if words[label_from] == "-" then
        label_from = at + 2
      end
      local label, following = label_at(page, line, label_from)
      if label and (kinds[following] ~= "number" or label_at(page, line, following + 1)) then
        labelled[label], at = value, following - 1
      elseif words[at + 1] == "/" and (kinds[at + 2] == "number" or kinds[at + 2] == "blank") then
        return labelled, { value, tonumber(words[at + 2]) or 0, is_pair = true }, at + 3
      else
        bare[#bare + 1] = value
      end
      after = at + 1
    elseif kind ~= "range" and kind ~= "blank" and not BETWEEN[words[at]] then
      if kind == "mark" then
        break
      end
      -- Dice or a percentage show that it is no location: "Head 40% 1D6" is an attack.
      return {}, {}, after
    end
    at = at + 1
  end
  return labelled, bare, after
end

-- Whether one number beside a location is its armour or its hit points goes by what was printed just before it.
---@param page Page
---@param labelled table<string, integer>
---@return string[]
local function lone_column(page, labelled)
  local last = page.findings[#page.findings] or {}
  if page.section == "armour" or last.key == "armour" or labelled.hp then
    return { "armour" }
  elseif last.key == "hp" or labelled.armour or (last.kind == "location" and not last.armour) then
    return { "hp" }
  end
  return { "unknown" }
end

---@param page Page
---@param line Line
---@param at integer The token after the name.
---@param names string[]
---@return integer? after
function locations.read(page, line, at, names)
  local figures, bare, after = gather(page, line, at)
  local columns = page.location_columns
  if not (columns and columns[1]) or (bare.is_pair and #columns < 2) then
    columns = USUAL_COLUMNS
  end
  while not bare.is_pair and bare[1] and is_only_roll(names[1], bare[1]) and (#bare > #columns or next(figures)) do
    table.remove(bare, 1)
  end
  if figures.points then
    bare = { figures.points }
  end
  if #bare == 1 and #columns > 1 then
    columns = lone_column(page, figures)
  end
  for position, column in ipairs(columns) do
    figures[column] = figures[column] or bare[position]
  end
  if figures.unknown then
    local text = "the %d beside %s, which could be its armour or its hit points"
    page.add({ kind = "note", about = notes.LEFT_OUT, message = text:format(figures.unknown, names[1]) })
  elseif figures.armour or figures.hp then
    for _, name in ipairs(names) do
      page.add({ kind = "location", name = name, armour = figures.armour, hp = figures.hp })
    end
  else
    return nil
  end
  page.list = nil
  return after
end

-- A row such as "Tail 01-02 3/5", for a location that the rules lack.
---@param page Page
---@param line Line
---@param from integer
---@param at integer
---@return integer? after
function locations.read_unknown(page, line, from, at)
  local last = page.findings[#page.findings] or {}
  if at - from > 4 or (line.kinds[at] ~= "range" and last.kind ~= "location") then
    return nil
  end
  local _, bare, after = gather(page, line, at)
  if bare.is_pair or (bare[2] and page.location_columns) then
    local name = tidy.text(line, from, tidy.word_before(line, at))
    page.add({ kind = "location", name = name:lower() })
    return after
  end
end

-- Whether a phrase is the label of what comes after the armour: "Skills:", or "Move 8".
---@param line Line
---@param phrase Phrase
---@param after integer The token after it.
---@return boolean
local function is_next_label(line, phrase, after)
  if line.words[after] == ":" and not phrase.locations then
    return true
  end
  return phrase.stat ~= nil and phrase.stat ~= "armour" and line.kinds[after] ~= "word" and after <= line.count
end

-- Reads one piece of a description, such as "greaves (3 pts.)" or "2-point skin".
---@param page Page
---@param line Line
---@param at integer
---@return integer[] points, string[] covers, integer after
local function read_piece(page, line, at)
  local words, points, covers, depth = line.words, {}, {}, 0
  while at <= line.count do
    local phrase, after = phrase_at(page.known, line, at)
    local word = words[at]
    if phrase and is_next_label(line, phrase, after) then
      break
    elseif depth == 0 and (word == "," or word == ";") then
      break
    elseif word == "." and depth == 0 and line.texts[at + 1] ~= words[at + 1] then
      -- A capital follows, so it ends a sentence and not "pts."
      break
    elseif line.kinds[at] == "number" then
      points[#points + 1] = word
    elseif word == "(" then
      depth = depth + 1
    elseif word == ")" and depth > 0 then
      depth = depth - 1
    end
    local more = phrase and phrase.locations
    -- In "5 (scale and a helm)", the points are for all of him, and not just for his head.
    if not more and (depth == 0 or not points[1]) then
      more = page.known.garments[word]
    end
    if more then
      table.move(more, 1, #more, #covers + 1, covers)
    end
    at = math.max(after, at + 1)
  end
  return points, covers, at
end

-- What follows "Armour:". A table of locations overrules it.
---@param page Page
---@param line Line
---@param at integer
---@return integer after
function locations.read_armour(page, line, at)
  local first, pieces = at, {}
  while at <= line.count do
    local points, covers, after = read_piece(page, line, at)
    local is_skill = false
    for position = at, after - 1 do
      is_skill = is_skill or line.kinds[position] == "percent"
    end
    if is_skill or after == at then
      break
    end
    local piece = { covers = covers }
    if #points == 1 then
      piece.points = points[1]
    end
    pieces[#pieces + 1] = piece
    at = after
    if line.words[at] ~= "," and line.words[at] ~= ";" then
      break
    end
    at = at + 1
  end
  if #pieces == 1 and pieces[1].points and not pieces[1].covers[1] then
    page.add({ kind = "stat", key = "armour", value = pieces[1].points })
  elseif #pieces > 0 and line.words[first] ~= "none" then
    page.add({ kind = "armour", pieces = pieces, text = tidy.text(line, first, at - 1) })
  end
  return at
end

return locations
