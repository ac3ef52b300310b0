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

return derived
