-- RQ:G's two matrices: what comes of an attack's level (a row) against a defence's level (a column).

---@class Outcome
---@field damage "normal"|"special"|"maximum"
---@field wear? "1"|"excess"|"all" What the item that takes the damage loses: 1 if its hit points are
---  exceeded, the excess, or the whole roll. Without it, nothing is in the way.
---@field counter? true The defender rolls the damage, against the attacking weapon.
---@field ignores_armour? true

local NORMAL, SPECIAL, MAX = "normal", "special", "maximum"
local ONE, OVER, ALL = "1", "excess", "all"
local MISS = false

---@param damage string
---@return Outcome
local function hit(damage)
  return { damage = damage }
end

-- The parrying item takes the damage, and the excess hits.
---@param damage string
---@param wear string
---@return Outcome
local function block(damage, wear)
  return { damage = damage, wear = wear }
end

-- As a hit or a block, but ignoring armour.
---@param damage string
---@param wear string?
---@return Outcome
local function pierce(damage, wear)
  return { damage = damage, wear = wear, ignores_armour = true }
end

---@param damage string
---@param wear string
---@return Outcome
local function counter(damage, wear)
  return { damage = damage, wear = wear, counter = true }
end

-- One row. Against a fumbled defence it is as against a failed one, unless it says otherwise.
---@param cells (Outcome|false)[]
---@return table<Level, Outcome?>
local function row(cells)
  local by_level = {}
  for column, level in ipairs({ "critical", "special", "success", "failure", "fumble" }) do
    local outcome = cells[math.min(column, #cells)]
    if outcome ~= MISS then
      by_level[level] = outcome
    end
  end
  return by_level
end

-- stylua: ignore
---@type Ruleset
return {
  tables = {
    parry_matrix = {
      --               critical                special                 successful              failed     fumbled
      critical = row { block(NORMAL, ONE),     pierce(MAX, ONE),       pierce(MAX, ALL),       pierce(MAX) },
      special  = row { counter(NORMAL, ONE),   block(NORMAL, ONE),     block(SPECIAL, OVER),   hit(SPECIAL) },
      success  = row { counter(SPECIAL, OVER), counter(NORMAL, ONE),   block(NORMAL, ONE),     hit(NORMAL) },
      failure  = row { counter(SPECIAL, ALL),  counter(SPECIAL, OVER), counter(NORMAL, ONE),   MISS,      hit(NORMAL) },
      fumble   = row { counter(SPECIAL, ALL),  counter(SPECIAL, OVER), counter(NORMAL, ONE),   MISS },
    },
    -- No defence at all counts as a failed dodge.
    dodge_matrix = {
      --               critical  special       successful       failed        fumbled
      critical = row { MISS,     hit(SPECIAL), pierce(SPECIAL), pierce(MAX) },
      special  = row { MISS,     MISS,         hit(SPECIAL),    hit(SPECIAL) },
      success  = row { MISS,     MISS,         MISS,            hit(NORMAL) },
      failure  = row { MISS,     MISS,         MISS,            MISS,         hit(NORMAL) },
      fumble   = row { MISS,     MISS,         MISS,            MISS },
    },
  },
  help = {
    dodge_matrix = "For RQ:G's blows: what comes of each level of attack against each level of dodge.",
    parry_matrix = "For RQ:G's blows: what comes of each level of attack against each level of parry.",
  },
}
