-- What a block's figures for its weapons mean: which SR is printed, and whether damage has the bonus in it.

local notes = require("import/notes")
local rolls = require("import/dice")

local figures = {}

local HIGHEST_PART = 5
local MEANINGS = {
  total = "SR is the whole melee SR, with DEX and SIZ in it",
  part = "SR is the weapon's own part, to which DEX and SIZ are added",
  base = "SR is DEX and SIZ alone, to which the weapon's part is added",
}

-- DEX SR and SIZ SR together, if the block gives enough to know it.
---@param derived Derived
---@return integer?
local function base_sr(derived)
  if not derived.dex_sr then
    return nil
  end
  return derived.dex_sr + (derived.siz_sr or 0)
end

-- Adds a vote for each meaning under which a printed SR agrees with the table of weapons.
---@param votes table<string, integer>
---@param printed integer
---@param own integer? The weapon's SR in the table.
---@param base integer?
local function vote(votes, printed, own, base)
  if not own then
    return
  end
  if base and printed == base + own then
    votes.total = votes.total + 1
  end
  if printed == own then
    votes.part = votes.part + 1
  end
  if printed == base then
    votes.base = votes.base + 1
  end
end

-- A block prints all its SRs in one of the three ways. The one that agrees with the table for most weapons is taken.
---@param block Block
---@param rows Row[]
---@param base integer? DEX SR and SIZ SR together.
---@return "total"|"part"|"base"
local function sr_meaning(block, rows, base)
  local votes, first, all_small, lowest = { total = 0, part = 0, base = 0 }, nil, true, math.maxinteger
  for _, row in ipairs(rows) do
    local printed = row.sr
    if row.sr_is_part then
      return "part"
    elseif printed and not row.is_missile then
      first, all_small, lowest = first or row, all_small and printed < HIGHEST_PART, math.min(lowest, printed)
      vote(votes, printed, row.usual.sr, base)
    end
  end
  local meaning = "total"
  if not first then
    return meaning
  elseif votes.part > votes.total and votes.part >= votes.base and (base or all_small) then
    meaning = "part"
  elseif votes.base > votes.total and votes.base > votes.part then
    meaning = "base"
  elseif votes.total == 0 and base and lowest < base and all_small then
    meaning = "part"
  end
  local doubt = ""
  if votes[meaning] == 0 then
    doubt = ", though the tables cannot confirm it"
  elseif meaning ~= "base" and votes.base == votes[meaning] and votes.total ~= votes.base then
    doubt = ", though it could be DEX and SIZ alone"
  end
  notes.assumed(block, first.line, MEANINGS[meaning] .. doubt)
  return meaning
end

---@param block Block
---@param row Row
---@param stats table
---@param meaning string
---@param derived Derived
local function set_sr(block, row, stats, meaning, derived)
  local printed, own, base = row.sr, row.usual.sr, base_sr(derived)
  if row.is_missile then
    -- A missile goes on DEX SR alone, so only a total says anything about it.
    if meaning ~= "total" then
      return
    end
    own, base = 0, derived.dex_sr
  end
  if not printed or (meaning == "base" and printed == base) then
    return
  elseif meaning == "part" then
    stats.sr = printed
    if own and printed ~= own and not row.sr_is_part then
      notes.differs(block, row.line, ("%s has SR %d, where the table has %d"):format(row.name, printed, own))
    end
  elseif base and own and printed == base + own then
    return
  elseif base and not (row.key or row.is_missile) and printed >= base and printed <= base + HIGHEST_PART then
    stats.sr = printed - base
  else
    stats.sr, stats.total_sr = nil, printed
    if base and own then
      notes.differs(block, row.line, ("%s on SR %d, where the tables give %d"):format(row.name, printed, base + own))
    end
  end
end

-- A weapon's own dice, if the bonus can be seen in what is printed.
---@param row Row
---@param dice PrintedDice
---@param bonus PrintedDice?
---@return PrintedDice?
local function without_bonus(row, dice, bonus)
  if not (bonus and bonus[1]) or (row.is_missile and not row.usual.thrown) then
    return nil
  elseif row.is_missile then
    return rolls.without(dice, rolls.halves(bonus))
  end
  local own = rolls.without(dice, { [rolls.text(bonus)] = true })
  if not own and #dice == 1 and dice[1][2] == bonus[1][2] and dice[1][1] > bonus[1][1] then
    -- 1D6 and a bonus of 1D6 may be printed as 2D6.
    local rest = { { dice[1][1] - bonus[1][1], dice[1][2] }, plus = dice.plus }
    if rolls.text(rest) == row.usual.damage then
      return rest
    end
  end
  return own
end

---@param block Block
---@param rows Row[]
---@param bonus PrintedDice?
---@return boolean Whether the block's damage has the bonus in it.
local function find_bonus(block, rows, bonus)
  local with, without
  for _, row in ipairs(rows) do
    if row.damage and not rolls.are_usable(row.damage) then
      notes.left_out(block, row.line, ("the damage of %s, which is too great for dice"):format(row.name))
      row.damage = nil
    end
    local dice = row.damage
    if dice and not (dice.adds_bonus or row.sr_is_part) then
      row.own_damage = without_bonus(row, dice, bonus)
      if row.own_damage then
        with = with or row
      elseif #dice == 1 and not row.is_missile then
        without = without or row
      end
    end
  end
  if with then
    notes.assumed(
      block,
      with.line,
      ("damage has the bonus of %s in it, so that is taken out"):format(rolls.text(bonus or {}))
    )
  elseif without and bonus and bonus[1] then
    notes.assumed(
      block,
      without.line,
      ("damage is without the bonus of %s, which a fight adds"):format(rolls.text(bonus))
    )
  end
  return with ~= nil
end

---@param block Block
---@param row Row
---@param stats table
---@param has_bonus boolean
---@param bonus PrintedDice?
local function set_damage(block, row, stats, has_bonus, bonus)
  local dice = row.own_damage or row.damage
  if not dice then
    return
  end
  local text = rolls.text(dice)
  local is_own = row.own_damage or dice.adds_bonus or row.sr_is_part or (row.is_missile and not row.usual.thrown)
  local is_usual = text == row.usual.damage or text == row.usual.melee_damage
  local seems_own = bonus and #dice == 1 and (is_usual or row.is_missile or not has_bonus)
  if is_own or seems_own then
    stats.damage = text
    return
  end
  stats.damage, stats.total_damage = nil, text
  if not bonus then
    notes.assumed(block, row.line, ("%s does %s in all, since nothing gives a damage bonus"):format(row.name, text))
  else
    local message = "%s does %s in all, which does not end in the damage bonus of %s"
    notes.differs(block, row.line, message:format(row.name, text, rolls.text(bonus)))
  end
end

---@param block Block
---@param row Row
---@param stats table
local function set_other_stats(block, row, stats)
  stats.skill, stats.id, stats.sheathed = row.skill or row.parry, row.id, row.sheathed
  stats.thrown_skill, stats.thrown_damage = row.thrown_skill, row.thrown_damage
  if row.hp and row.hp ~= 0 then
    stats.hp = row.hp
  end
  if row.rate and row.is_missile and (stats.missile or row.usual.missile) then
    if row.rate > 0 then
      stats.rate = row.rate
    elseif not row.key then
      -- "S/MR" is read as 0, and a fight writes it as no rate at all.
      stats.rate = nil
    end
  end
  if row.skill and row.parry and row.parry ~= row.skill then
    if row.usual.shield and not (rules.stats.weapon.parry or rules.stats.weapon.skill_at_parry) then
      stats.skill = row.parry
      notes.left_out(block, row.line, ("attack %d for %s, whose one skill is its parry"):format(row.skill, row.name))
    else
      stats.parry = row.parry
    end
  end
  if row.count and row.usual.thrown then
    stats.shots = row.count
  end
  if row.guessed then
    local labels = {}
    for position, column in ipairs(row.guessed) do
      labels[position] = ("%d is its %s"):format(row[column] or 0, notes.label(column))
    end
    notes.assumed(block, row.line, ("for %s, which has no headings, %s"):format(row.name, notes.list(labels)))
  end
  if row.has_second_damage then
    notes.left_out(block, row.line, ("the second damage of %s"):format(row.name))
  end
end

-- Takes out the stats that the table of weapons gives anyway, and notes what the GM must still supply.
---@param block Block
---@param row Row
---@param stats table
local function compare_with_table(block, row, stats)
  local usual = row.usual
  if row.is_held then
    stats.melee_damage, stats.damage = stats.damage, nil
    if row.name:lower():find("melee") then
      stats.thrown = false
    end
  end
  if row.key then
    for key, value in pairs(stats) do
      if usual[key] == value then
        stats[key] = nil
      end
    end
  end
  if row.like then
    notes.assumed(block, row.line, ("%s is like a %s in whatever the block does not say"):format(row.name, row.like))
  end
  if not (row.key or stats.sr or stats.total_sr or stats.missile or stats.natural) then
    notes.assumed(block, row.line, ("%s is a weapon, but it is not in the table and needs an SR"):format(row.name))
  end
end

---@param stats table
---@param more table
local function copy_into(stats, more)
  for key, value in pairs(more) do
    stats[key] = value
  end
end

---@param block Block
---@param rows Row[]
---@param derived Derived
---@return Entry[]
function figures.entries(block, rows, derived)
  local meaning = sr_meaning(block, rows, base_sr(derived))
  local has_bonus, entries = find_bonus(block, rows, derived.bonus), {}
  for position, row in ipairs(rows) do
    local stats = {}
    if not row.key then
      copy_into(stats, row.usual)
    end
    if row.flags then
      copy_into(stats, row.flags)
    end
    set_sr(block, row, stats, meaning, derived)
    set_damage(block, row, stats, has_bonus, derived.bonus)
    set_other_stats(block, row, stats)
    compare_with_table(block, row, stats)
    entries[position] = { keyword = "weapon", name = row.name, stats = stats, line = row.line }
  end
  return entries
end

return figures
