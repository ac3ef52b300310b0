-- Who is fighting whom.

local groups = {}

-- Whether an act is aimed at a foe.
---@param act Act
---@return boolean?
function groups.is_hostile(act)
  return rules.actions[act.action].hostile or act.hostile
end

-- For each fighter's id, those whom he attacks this round and those who attack him.
---@param fighters Fighter[]
---@return table<integer, Fighter[]>
local function opponents_of(fighters)
  local opponents = {}
  for _, fighter in ipairs(fighters) do
    opponents[fighter.id] = {}
  end
  for _, fighter in ipairs(fighters) do
    for _, act in ipairs(fighter.plan) do
      if groups.is_hostile(act) and not act.target.out then
        table.insert(opponents[fighter.id], act.target)
        table.insert(opponents[act.target.id], fighter)
      end
    end
  end
  return opponents
end

-- Splits the fight into groups, none of which attacks another, in the order in which their first members joined.
-- Someone who neither does anything nor is attacked is in none.
---@return Fighter[][]
function groups.form()
  local fighters, formed, placed = fight.fighters(), {}, {}
  local opponents = opponents_of(fighters)
  for _, first in ipairs(fighters) do
    if not placed[first.id] and (first.plan[1] or opponents[first.id][1]) then
      local group = { first }
      formed[#formed + 1], placed[first.id] = group, true
      for _, member in ipairs(group) do
        for _, other in ipairs(opponents[member.id]) do
          if not placed[other.id] then
            group[#group + 1], placed[other.id] = other, true
          end
        end
      end
    end
  end
  return formed
end

return groups
