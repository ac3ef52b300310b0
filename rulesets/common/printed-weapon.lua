-- A weapon as a book prints it: with the damage bonus counted in, or with one row for a thrust and
-- another for a throw.

---@alias DiceGroups { count: integer, sides: integer }[]

---@param groups DiceGroups
---@param plus integer
---@return string
local function dice_text(groups, plus)
  local text = ""
  for _, group in ipairs(groups) do
    if group.count ~= 0 then
      text = ("%s%+dD%d"):format(text, group.count, group.sides)
    end
  end
  if plus ~= 0 or text == "" then
    text = ("%s%+d"):format(text, plus)
  end
  if text:sub(1, 1) == "+" then
    return text:sub(2)
  end
  return text
end

-- What is left of a total without a bonus. Nil if it does not hold that bonus, or holds no other dice.
---@param total string
---@param bonus string
---@return string?
local function without(total, bonus)
  local groups, plus = dice.parts(total)
  local wanted, wanted_plus = dice.parts(bonus)
  for _, part in ipairs(wanted) do
    local position = #groups
    while position > 0 and not (groups[position].sides == part.sides and groups[position].count / part.count >= 1) do
      position = position - 1
    end
    if position == 0 then
      return nil
    end
    groups[position].count = groups[position].count - part.count
  end
  local rest = dice_text(groups, plus - wanted_plus)
  if rest:find("D", 1, true) then
    return rest
  end
end

-- The ways in which books print a bonus: whole for a blow, and for a throw with half the sides or half the dice.
---@param weapon Weapon
---@param bonus string
---@return string[]
local function printed_forms(weapon, bonus)
  local forms, group = {}, dice.parts(bonus)[1]
  if not weapon.missile or weapon.sr then
    forms[1] = bonus
  end
  if weapon.thrown and group and group.sides % 2 == 0 then
    forms[#forms + 1] = ("%dD%d"):format(group.count, group.sides // 2)
  end
  if weapon.thrown and group and group.count % 2 == 0 then
    forms[#forms + 1] = ("%dD%d"):format(group.count // 2, group.sides)
  end
  return forms
end

-- A special doubles only the weapon's own dice, so a total must be taken apart. If it does not hold the
-- fighter's bonus, what is printed still stands: the weapon then has a bonus of its own.
---@param weapon Weapon
---@param fighter Fighter
local function split_total(weapon, fighter)
  local total = weapon.printed_total --[[@as string]]
  weapon.damage, weapon.printed_bonus = total, nil
  if weapon.missile and not weapon.thrown then
    return
  end
  if fighter.bonus then
    for _, form in ipairs(printed_forms(weapon, fighter.bonus)) do
      local own_dice = without(total, form)
      if own_dice then
        weapon.damage = own_dice
        return
      end
    end
  end

  local groups, plus = dice.parts(total)
  if fighter.bonus == false and #groups < 2 then
    return
  end
  -- Of two or more kinds of dice, the last is taken to be the bonus. False means that it has none.
  if #groups > 1 then
    weapon.printed_bonus = dice_text({ table.remove(groups) }, 0)
  else
    weapon.printed_bonus = false
  end
  weapon.damage = dice_text(groups, plus)
  if fighter.bonus ~= nil then
    local note = "%s does %s in all, as written, though the damage bonus is %s"
    fight.note(note:format(weapon.name, total, fighter.bonus or "nothing"), fighter)
  end
end

---@param weapon Weapon
---@param fighter Fighter
---@param written table
local function apply_written_stats(weapon, fighter, written)
  if written.damage and written.printed_total then
    fight.mistake(weapon, weapon.name .. " needs a damage or a total damage, but not both", "duplicate")
  end
  if written.thrown_skill or written.thrown_damage then
    weapon.thrown, weapon.missile, weapon.shots = true, true, weapon.shots or 1
  end
  if written.printed_total then
    split_total(weapon, fighter)
  elseif written.damage then
    weapon.printed_total, weapon.printed_bonus = nil, nil
  end

  -- Dice that differ from the table's are for every use of the weapon, unless the fight says otherwise.
  local listed = rules.tables.weapons[weapon.table_name or false]
  local own_dice = (written.damage or written.printed_total) and listed and weapon.damage ~= listed.damage
  if own_dice and not written.melee_damage and weapon.melee_damage == listed.melee_damage then
    weapon.melee_damage = nil
  end
  if written.shots and written.shots > 0 then
    weapon.thrown_away = nil
  end
end

return { settle = apply_written_stats }
