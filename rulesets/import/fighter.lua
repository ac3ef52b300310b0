-- A fighter's own stats. What the rules would work out for themselves is not written, so that it follows a later
-- change to his characteristics.

local derived_stats = require("common/derived")
local notes = require("import/notes")
local rolls = require("import/dice")

local fighter = {}

---@class Derived What the rules will make of a fighter.
---@field dex_sr integer?
---@field siz_sr integer?
---@field bonus PrintedDice?
---@field hp integer?

-- Gives the printed figure, or else the usual one. The block keeps it only if they differ.
---@param block Block
---@param key string
---@param usual any
---@return any
local function keep_if_unusual(block, key, usual)
  local printed = block.stats[key]
  if printed == nil or usual == nil then
    return printed or usual
  end
  local shown, usual_shown = printed, usual
  if key == "bonus" then
    shown, usual_shown = rolls.text(printed), rolls.text(usual)
  end
  if shown == usual_shown then
    block.stats[key] = nil
  else
    local text = ("%s %s, where the characteristics give %s"):format(notes.label(key), shown, usual_shown)
    notes.differs(block, block.lines[key], text)
  end
  return printed
end

---@param block Block
local function drop_impossible(block)
  for key, value in pairs(block.stats) do
    local stat = rules.stats.fighter[key]
    if stat and math.type(value) == "integer" and (value < (stat.min or 0) or value > (stat.max or 10000)) then
      local text = "%s %d, since these rules allow only %d to %d"
      notes.left_out(block, block.lines[key], text:format(notes.label(key), value, stat.min or 0, stat.max or 10000))
      block.stats[key] = nil
    end
  end
end

-- An "SR" that is printed among the stats, and not beside a weapon, is DEX SR and SIZ SR together.
---@param block Block
---@param derived Derived
local function use_base_sr(block, derived)
  local stats, base, line = block.stats, block.stats.base_sr, block.lines.base_sr
  stats.base_sr = nil
  local siz_sr = derived.siz_sr or 0
  if not base then
    return
  elseif derived.dex_sr then
    local usual = derived.dex_sr + siz_sr
    if base ~= usual then
      notes.left_out(block, line, ("SR %d, since DEX SR and SIZ SR come to %d"):format(base, usual))
    end
  elseif base >= siz_sr and base <= 8 then
    derived.dex_sr = base - siz_sr
    stats.dex_sr = derived.dex_sr
    notes.assumed(block, line, ("SR %d is DEX SR and SIZ SR together, so DEX SR is %d"):format(base, stats.dex_sr))
  else
    notes.left_out(block, line, ("SR %d, which cannot be DEX SR and SIZ SR together"):format(base))
  end
end

---@param stats table<string, any>
---@return integer?
local function usual_hit_points(stats)
  if not rules.procedures.hit_points then
    return nil
  end
  local points = rules.procedures.hit_points(stats)
  if not points then
    return nil
  end
  return points
end

-- Works out what the characteristics give, and takes out of the block each printed figure that agrees.
---@param importing Importing
---@param block Block
---@return Derived
function fighter.derive_stats(importing, block)
  drop_impossible(block)
  local stats, procedures, bonus = block.stats, rules.procedures, nil
  if stats.str and stats.siz and procedures.usual_damage_bonus then
    bonus = importing.dice(procedures.usual_damage_bonus(stats.str, stats.siz) or "") or { plus = 0 }
  end
  local derived = {
    dex_sr = keep_if_unusual(block, "dex_sr", derived_stats.look_up(rules.tables.dex_sr, stats.dex)),
    siz_sr = keep_if_unusual(block, "siz_sr", derived_stats.look_up(rules.tables.siz_sr, stats.siz)),
    bonus = keep_if_unusual(block, "bonus", bonus),
    hp = keep_if_unusual(block, "hp", usual_hit_points(stats)),
  }
  if stats.mp == stats.pow then
    stats.mp = nil
  end
  use_base_sr(block, derived)
  return derived
end

return fighter
