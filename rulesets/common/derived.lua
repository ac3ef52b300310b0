-- Stats that follow from others unless the fight gives them, as DEX SR follows from DEX.

local derived = {}

-- Gives a fighter a stat's derived value, as he joins or after a `set`. One that was given stays.
---@param fighter Fighter
---@param key string
---@param value any What his other stats now make it, or nil.
---@param written? table What a `set` has just given.
function derived.update(fighter, key, value, written)
  local earlier = fighter.derived_stats or {}
  if written and written[key] then
    earlier[key] = nil
  elseif fighter[key] == nil or (earlier[key] ~= nil and earlier[key] ~= value) then
    fighter[key], earlier[key] = value, value
  end
  fighter.derived_stats = earlier
end

-- `bands` is a list of { up_to = SCORE, sr = SR }, in which the last needs no `up_to`.
---@param bands { up_to: integer?, sr: integer }[]
---@param score integer?
---@return integer?
function derived.look_up(bands, score)
  if not score then
    return nil
  end
  for _, band in ipairs(bands) do
    if score <= (band.up_to or score) then
      return band.sr
    end
  end
end

return derived
