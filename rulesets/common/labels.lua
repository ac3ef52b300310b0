-- The GM's own words for a condition or an action.

local labels = {}

local TIMES = { " round", " sr", " rank", " minute", " turn" }

-- Warns of a name such as "dazed 2 rounds", in which the time is only part of the name and counts for nothing.
---@param label string?
---@param fighter Fighter
---@param example string The right way to give one.
function labels.note_any_time(label, fighter, example)
  local text, has_number, has_time = (label or ""):lower(), false, false
  for digit = 0, 9 do
    has_number = has_number or text:find(tostring(digit)) ~= nil
  end
  for _, time in ipairs(TIMES) do
    has_time = has_time or text:find(time) ~= nil
  end
  if has_number and has_time then
    fight.note(("'%s' is only a name; to give a time, end the line as in '%s'"):format(label, example), fighter)
  end
end

return labels
