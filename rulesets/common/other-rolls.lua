-- The chances of the rolls that are no attack, defence or casting, so that a rule can modify them.
-- In place of an act, each is given the roll's `actor`, its name as `roll`, and its plain `percent`.

---@param _ Fighter
---@param roll table?
---@return integer?
local function plain_percent(_, roll)
  return roll and roll.percent
end

return {
  gives_way = true,
  chances = {
    resistance_roll = { help = "The chance to overcome something, as with POW against POW.", skill = plain_percent },
    other_roll = { help = "The chance of any other skill, or of a characteristic's multiple.", skill = plain_percent },
  },
}
