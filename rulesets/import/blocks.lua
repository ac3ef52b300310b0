-- Deciding where one fighter's findings end and the next one's begin, and which title is his name.
--
-- Nothing on a page marks the end of a stat block. But a block has only one STR, so a figure that is printed a second
-- time belongs to the next fighter, whose block begins at the best title above that figure.

local stats = require("import/read-stats")

local CHARACTERISTICS = stats.CHARACTERISTICS

local blocks = {}

local PHYSICAL = { str = true, con = true, siz = true, dex = true }
local NEAR_LINES = 3
local NEAR_FINDINGS = 12

-- Characteristics are printed together. Whether a different one is near, looking forward (1) or back (-1).
---@param findings Finding[]
---@param index integer
---@param step 1|-1
---@return boolean
local function has_neighbour(findings, index, step)
  local own = findings[index]
  for position = index + step, index + step * NEAR_FINDINGS, step do
    local other = findings[position]
    if not other or math.abs(other.line - own.line) > NEAR_LINES then
      return false
    elseif other.kind == "title" and other.score > 1 then
      return false
    elseif CHARACTERISTICS[other.key] then
      return other.key ~= own.key
    end
  end
  return false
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

-- The best title above a finding, and any that is nearly as good. The search stops at the previous fighter's figures.
---@param findings Finding[]
---@param first integer
---@param index integer
---@return integer? best, Finding? runner_up
local function choose_title(findings, first, index)
  local best, best_score, runner_up = nil, 0, nil
  for position = index - 1, math.max(first, index - 1000), -1 do
    local finding = findings[position]
    if finding.title then
      local distance = findings[index].line - finding.line
      local score = finding.score - math.min(distance / 4, 3)
      if distance <= 1 and finding.begins_paragraph then
        score = score + 1
      end
      if not best or score > best_score then
        runner_up = nil
        if best and score < best_score + 2 then
          runner_up = findings[best]
        end
        best, best_score = position, score
      elseif score > best_score - 2 then
        runner_up = runner_up or finding
      end
    elseif finding.kind == "weapon" or finding.kind == "spell" then
      break
    elseif CHARACTERISTICS[finding.key] and not finding.is_doubtful then
      break
    elseif best and (finding.kind == "location" or (finding.kind == "stat" and not finding.is_doubtful)) then
      break
    end
  end
  return best, runner_up
end

-- "Bound spirit: INT 12, POW 14" is too little to be a fighter, and is not its owner's INT and POW either.
-- So a creature with no STR, CON, SIZ or DEX is left out, with the rest of its line.
---@param findings Finding[]
---@param index integer
---@return boolean is_left_out
local function leave_out_creature(findings, index)
  local line, last = findings[index].line, index
  while findings[last + 1] and findings[last + 1].line == line and last < index + 100 do
    last = last + 1
  end
  for position = index, last do
    if PHYSICAL[findings[position].key] then
      return false
    end
  end
  local before, following = findings[index - 1], findings[last + 1]
  if last == index or (following and PHYSICAL[following.key]) then
    return false
  end
  local name = findings[index].title
  if not name and before and before.line == line then
    name = before.title
  end
  for position = index, last do
    findings[position] = { kind = "creature", line = line, name = name }
  end
  return true
end

---@class Seen What the current block has had so far.
---@field stats table<string, any>
---@field locations table<string, boolean>
---@field characteristics integer
---@field weapon boolean?
---@field named boolean?
---@field title Finding? The latest, if no characteristic, hit points, location, weapon or spell has come since.
---@field begun integer? The first finding that is a characteristic, hit points, a location or a weapon.

---@param findings Finding[]
---@param index integer
---@param seen Seen
---@return boolean
local function characteristic_begins_another(findings, index, seen)
  local finding, title = findings[index], seen.title
  if not has_neighbour(findings, index, 1) then
    -- One by itself may be in a sentence about something else: "the door has STR 20".
    if not has_neighbour(findings, index, -1) and not (title and title.is_inline) then
      finding.is_doubtful = true
    end
    return false
  elseif seen.stats[finding.key] then
    if title and not title.is_inline then
      return true
    end
    return not leave_out_creature(findings, index)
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
  elseif title.is_companion or title.is_row or (title.is_label and seen.named) then
    return seen.begun ~= nil and (finding.kind == "stat" or finding.kind == "weapon" or finding.kind == "location")
  elseif finding.kind == "location" then
    return seen.locations[finding.name] == true and finding.armour ~= nil and title.score > 1
  elseif finding.key == "hp" then
    local differs = seen.stats.hp and seen.stats.hp ~= finding.value and not finding.is_doubtful and title.score > 1
    return differs or (seen.weapon == true and comes_soon(findings, index, "weapon"))
  end
  return false
end

---@param finding Finding
---@param index integer
---@param seen Seen
local function mark_seen(finding, index, seen)
  local kind = finding.kind
  if finding.title then
    if not (seen.title and (seen.title.is_label or seen.title.is_companion)) or finding.score >= 5 then
      seen.title = finding
    end
    return
  elseif kind == "stat" and not (finding.is_doubtful and CHARACTERISTICS[finding.key]) then
    seen.stats[finding.key] = finding.value
    if CHARACTERISTICS[finding.key] then
      seen.characteristics = seen.characteristics + 1
    elseif finding.key ~= "hp" then
      return
    end
  elseif kind == "location" then
    seen.locations[finding.name] = finding.armour ~= nil
  elseif kind == "weapon" then
    seen.weapon = true
  elseif kind ~= "spell" or not seen.begun then
    return
  end
  if seen.title and not seen.begun then
    seen.named = true
  end
  seen.title, seen.begun = nil, seen.begun or index
end

---@class Extent
---@field first integer
---@field last integer
---@field title integer? The finding that is his name.
---@field runner_up Finding? Another that might have been.

-- The findings of the fighter who begins at `first`. It stops after `most` of them.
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
      leave_out_creature(findings, index)
    end
    if begins_another(findings, index, seen) and seen.begun then
      local title = choose_title(findings, seen.begun + 1, index)
      while
        not title
        and index > seen.begun + 1
        and findings[index - 1].line == finding.line
        and findings[index - 1].is_doubtful
      do
        index = index - 1
      end
      extent.last = (title or index) - 1
      break
    end
    mark_seen(findings[index], index, seen)
    if index - first >= most then
      extent.last = index
      break
    end
  end
  if seen.begun then
    extent.title, extent.runner_up = choose_title(findings, first, seen.begun)
  end
  for index = extent.last, first, -1 do
    if findings[index].is_label then
      extent.title, extent.runner_up = index, nil
    end
  end
  return extent
end

return blocks
