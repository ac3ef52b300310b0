-- Finding what may be a fighter's name. Each gets a score, and import/blocks chooses among them.

local tidy = require("import/tidy")
local vocabulary = require("import/vocabulary")

local titles = {}

local MOST_WORDS = 8
local IN_NAME = { ["-"] = true, ["'"] = true, ['"'] = true, ["#"] = true, ["&"] = true, ["×"] = true }
local NOT_A_NAME = -10

-- The last token of the name that begins at `from`.
---@param line Line
---@param from integer
---@param to integer
---@return integer
local function end_of_name(line, from, to)
  local words, kinds, gaps = line.words, line.kinds, line.gaps
  local last = from - 1
  for at = from, to do
    local is_initial = words[at] == "." and at < to and #line.texts[at - 1] <= 3 and kinds[at - 1] == "word"
    if at > from and gaps[at] > 1 then
      break
    elseif kinds[at] == "word" or kinds[at] == "number" or (words[at] == '"' and at > from + 1) then
      last = at
    elseif not (is_initial or (IN_NAME[words[at]] and kinds[at] == "mark")) then
      break
    end
  end
  return last
end

-- Names have capitals, where a sentence has few.
---@param page Page
---@param line Line
---@param from integer
---@param to integer
---@return number
local function score_words(page, line, from, to)
  local words, texts, uses = line.words, line.texts, page.known.titles
  local count, small = 0, 0
  for at = from, to do
    if at == from or (line.kinds[at] == "word" and line.gaps[at] > 0) then
      count = count + 1
      if texts[at] == words[at] and words[at]:byte() < 128 and uses[words[at]] ~= "joins" then
        small = small + 1
      end
    end
  end
  if count > MOST_WORDS or (small > 0 and count > 3) or uses[words[from]] == "never_begins" then
    return NOT_A_NAME
  end
  return -1.5 * small
end

-- The title that some tokens begin with, if they can be one.
---@param page Page
---@param line Line
---@param from integer
---@param to integer
---@return Finding?
function titles.find(page, line, from, to)
  local words, kinds = line.words, line.kinds
  if kinds[from] == "number" and (words[from + 1] == "." or words[from + 1] == ")") then
    from = from + 2
  end
  while from < to and kinds[from] == "mark" do
    from = from + 1
  end
  if from > to or kinds[from] ~= "word" then
    return nil
  end
  local last = end_of_name(line, from, math.min(to, from + 4 * MOST_WORDS))
  local phrase, after = vocabulary.phrase_at(page.known, line, from)
  local score = score_words(page, line, from, last)
  if score == NOT_A_NAME or (phrase and after > last) or kinds[last + 1] == "percent" then
    return nil
  end
  return { kind = "title", title = tidy.text(line, from, last), score = score, last = last }
end

-- A line in which nothing else was found may be a name. It scores more the more it is printed like a heading: after a
-- blank line, in bold or capitals, short, and with no full stop.
---@param page Page
---@param line Line
---@return boolean
function titles.read(page, line)
  local title = titles.find(page, line, 1, line.count)
  if not title then
    return false
  elseif line.words[title.last + 1] == ":" and title.last + 1 < line.count and not line.emphasised then
    -- "Homeland: Sartar" is a label and its value.
    return false
  end
  local previous = page.findings[#page.findings]
  local score = title.score
  if line.follows_gap then
    score = score + 2
  end
  if line.emphasised or title.title == title.title:upper() then
    score = score + 1
  end
  if line.follows_gap or not (previous and previous.kind == "title") then
    score = score + 1
  end
  if line.words[line.count] == "." or line.count > title.last + 2 * MOST_WORDS then
    score = score - 2
  end
  title.score, title.begins_paragraph = score, line.follows_gap
  for at = title.last + 1, math.min(line.count, title.last + 3) do
    if line.kinds[at] == "number" then
      title.rest = tidy.text(line, title.last + 1, line.count)
    end
  end
  page.add(title)
  return true
end

-- The words before a characteristic on its line, as in "GATE GUARD STR 13".
---@param page Page
---@param line Line
---@param from integer
---@param at integer
function titles.read_before(page, line, from, at)
  if at <= from then
    return
  end
  local title = titles.find(page, line, from, at - 1)
  if title and title.score == 0 then
    title.score, title.is_inline = 2, true
    if from == 1 then
      title.score = 5
    end
    title.is_companion = page.known.titles[line.words[from]] == "owns"
    page.add(title)
  end
end

-- The words before a colon, on a line that has turned out to hold stats, as in "Guard: HP 12, spear 50%".
---@param page Page
---@param line Line
---@param before integer How many findings came before the line's.
function titles.read_inline(page, line, before)
  local first = page.findings[before + 1]
  if first.title or first.kind == "location" or first.kind == "spell" then
    return
  end
  for at = 2, math.min(line.count, MOST_WORDS + 1) do
    if line.words[at] == ":" and (line.kinds[at + 1] == "word" or first.is_doubtful) then
      local title = titles.find(page, line, 1, at - 1)
      if title and title.score == 0 and title.title ~= first.name then
        title.score, title.is_inline, title.line = 1, true, line.number
        table.insert(page.findings, before + 1, title)
      end
      return
    elseif line.kinds[at] ~= "word" and line.kinds[at] ~= "mark" and line.words[at + 1] ~= ":" then
      return
    end
  end
end

-- What follows "Name:" or "Mount:".
---@param page Page
---@param line Line
---@param at integer The label.
---@param from integer
---@return integer after
function titles.read_labelled(page, line, at, from)
  local is_companion = page.section == "companion"
  local last = end_of_name(line, from, math.min(line.count, from + 4 * MOST_WORDS))
  for position = from + 1, last do
    local phrase, after = vocabulary.phrase_at(page.known, line, position)
    local begins_stat = phrase and phrase.stat and line.kinds[after] ~= "word" and after <= line.count
    if begins_stat or line.words[position + 1] == ":" then
      last = position - 1
      break
    end
  end
  local phrase, after = vocabulary.phrase_at(page.known, line, from)
  if (phrase and phrase.stat and line.kinds[after] == "number") or line.words[from + 1] == ":" then
    last = from - 1
  end
  page.section = nil
  if last >= from then
    local title = tidy.text(line, from, last)
    local is_label = not is_companion and line.words[at - 1] ~= "'" and line.kinds[at - 1] ~= "word"
    if is_label or is_companion then
      page.add({ kind = "title", title = title, score = 5, is_label = is_label, is_companion = is_companion })
    end
  elseif is_companion then
    -- A mount with no name is called by its label.
    local label = from - 1
    if line.words[label] == ":" then
      label = from - 2
    end
    page.add({ kind = "title", title = tidy.text(line, at, label), score = 1, is_companion = true })
  end
  return last + 1
end

return titles
