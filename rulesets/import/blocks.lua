-- Deciding where one fighter's findings end and the next one's begin, and which title is his name.
--
-- A new fighter shows himself by giving again what the last one gave. The block is then cut at the best title
-- before that.

local stats = require("import/read-stats")

local CHARACTERISTICS = stats.CHARACTERISTICS

local blocks = {}

local BODILY = { str = true, con = true, siz = true, dex = true }
local NEAR_LINES = 3
local NEAR_FINDINGS = 12

-- The nearest other characteristic that is close to this one, looking one way.
---@param findings Finding[]
---@param index integer
---@param step 1|-1
---@return Finding?
local function neighbour(findings, index, step)
  local own = findings[index]
  for position = index + step, index + step * NEAR_FINDINGS, step do
    local other = findings[position]
    if not other or math.abs(other.line - own.line) > NEAR_LINES or other.kind == "title" and other.score > 1 then
      return nil
    elseif CHARACTERISTICS[other.key] then
      return other.key ~= own.key and other or nil
    end
  end
end

---@param findings Finding[]
---@param index integer
---@param kind string
---@return boolean
local function comes_soon(findings, index, kind)
  for position = index + 1, math.min(index + NEAR_FINDINGS, #findings) do
    if findings[position].kind == kind then
      return true
    end
  end
  return false
end

-- The best title for what begins at a finding, and the next best.
---@param findings Finding[]
---@param first integer
---@param index integer
---@return integer? best, Finding? rival
local function choose_title(findings, first, index)
  local best, best_score, rival = nil, 0, nil
  for position = index - 1, math.max(first, index - 1000), -1 do
    local finding = findings[position]
    if finding.title then
      local distance = findings[index].line - finding.line
      local score = finding.score - math.min(distance / 4, 3)
      if distance <= 1 and finding.begins_paragraph then
        score = score + 1
      end
      if not best or score > best_score then
        best, best_score, rival = position, score, score < best_score + 2 and findings[best] or nil
      elseif score > best_score - 2 then
        rival = rival or finding
      end
    elseif finding.kind == "weapon" or finding.kind == "spell" or CHARACTERISTICS[finding.key] and not finding.weak then
      break
    elseif best and (finding.kind == "stat" and not finding.weak or finding.kind == "location") then
      break
    end
  end
  return best, rival
end

-- A spirit or a mount that is only mentioned, with too little to be a fighter, is set aside with the rest of its line.
---@param findings Finding[]
---@param index integer
---@return boolean
local function set_aside(findings, index)
  local line, last = findings[index].line, index
  while findings[last + 1] and findings[last + 1].line == line and last < index + 100 do
    last = last + 1
  end
  for position = index, last do
    if BODILY[findings[position].key] then
      return false
    end
  end
  if last == index or findings[last + 1] and BODILY[findings[last + 1].key] then
    return false
  end
  local before = findings[index - 1]
  local name = findings[index].title or before and before.line == line and before.title
  for position = index, last do
    findings[position] = { kind = "aside", line = line, name = name }
  end
  return true
end

---@class Seen What the block in hand has had so far.
---@field stats table<string, any>
---@field locations table<string, boolean>
---@field characteristics integer
---@field weapon boolean?
---@field named boolean?
---@field title Finding? The last since anything solid.
---@field begun integer? The first solid finding.

---@param findings Finding[]
---@param index integer
---@param seen Seen
---@return boolean
local function characteristic_begins_another(findings, index, seen)
  local finding, title = findings[index], seen.title
  if not neighbour(findings, index, 1) then
    -- One by itself may be in a sentence about something else.
    finding.weak = finding.weak or not neighbour(findings, index, -1) and not (title and title.is_run_in)
    return false
  elseif seen.stats[finding.key] then
    return title ~= nil and not title.is_run_in or not set_aside(findings, index)
  elseif seen.characteristics == 0 then
    return title ~= nil and seen.weapon == true
  end
  return title ~= nil and title.score >= 2 and seen.characteristics > 1
end

---@param findings Finding[]
---@param index integer
---@param seen Seen
---@return boolean
local function begins_another(findings, index, seen)
  local finding, title = findings[index], seen.title
  if CHARACTERISTICS[finding.key] then
    return characteristic_begins_another(findings, index, seen)
  elseif not title then
    return false
  elseif title.is_companion or title.is_row or title.is_label and seen.named then
    return seen.begun ~= nil and (finding.kind == "stat" or finding.kind == "weapon" or finding.kind == "location")
  elseif finding.kind == "location" then
    return seen.locations[finding.name] == true and finding.armour ~= nil and title.score > 1
  elseif finding.key == "hp" then
    local differs = seen.stats.hp and seen.stats.hp ~= finding.value and not finding.weak and title.score > 1
    return differs or seen.weapon == true and comes_soon(findings, index, "weapon")
  end
  return false
end

---@param finding Finding
---@param index integer
---@param seen Seen
local function take_in(finding, index, seen)
  local kind = finding.kind
  if finding.title then
    if not (seen.title and (seen.title.is_label or seen.title.is_companion)) or finding.score >= 5 then
      seen.title = finding
    end
    return
  elseif kind == "stat" and not (finding.weak and CHARACTERISTICS[finding.key]) then
    seen.stats[finding.key] = finding.value
    if not (CHARACTERISTICS[finding.key] or finding.key == "hp") then
      return
    end
    seen.characteristics = seen.characteristics + (CHARACTERISTICS[finding.key] and 1 or 0)
  elseif kind == "location" then
    seen.locations[finding.name] = finding.armour ~= nil
  elseif kind == "weapon" then
    seen.weapon = true
  elseif kind ~= "spell" or not seen.begun then
    return
  end
  seen.named = seen.named or seen.title ~= nil and not seen.begun
  seen.title, seen.begun = nil, seen.begun or index
end

---@class Extent
---@field first integer
---@field last integer
---@field title integer? The finding that is his name.
---@field rival Finding? Another that might have been.

-- The findings of the fighter who begins at `first`. It gives up at `most`.
---@param findings Finding[]
---@param first integer
---@param most integer
---@return Extent
function blocks.extent(findings, first, most)
  ---@type Seen
  local seen = { stats = {}, locations = {}, characteristics = 0 }
  local extent = { first = first, last = #findings }
  for index = first, #findings do
    local finding = findings[index]
    if finding.is_companion and seen.begun then
      set_aside(findings, index)
    end
    if begins_another(findings, index, seen) and seen.begun then
      local title = choose_title(findings, seen.begun + 1, index)
      while
        not title
        and index > seen.begun + 1
        and findings[index - 1].line == finding.line
        and findings[index - 1].weak
      do
        index = index - 1
      end
      extent.last = (title or index) - 1
      break
    end
    take_in(findings[index], index, seen)
    if index - first >= most then
      extent.last = index
      break
    end
  end
  if seen.begun then
    extent.title, extent.rival = choose_title(findings, first, seen.begun)
  end
  for index = extent.last, first, -1 do
    if findings[index].is_label then
      extent.title, extent.rival = index, nil
    end
  end
  return extent
end

return blocks
