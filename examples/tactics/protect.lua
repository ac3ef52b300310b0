-- Whoever knows Protection keeps it up, and then does as the rules beneath would have him do.
--
--     strikerank simulate examples/party.fight --tactics examples/tactics/protect.lua

local POINTS = 3

---@param fighter Fighter
---@param name string
---@return Spell?
local function known_spell(fighter, name)
  for _, spell in ipairs(fighter.spells) do
    if spell.name == name then
      return spell
    end
  end
end

---@type Ruleset
return {
  tactics = function(fighter)
    local protection = known_spell(fighter, "Protection")
    if protection and not (fighter.effects and fighter.effects.Protection) then
      -- Unlike `declare`, `try` says nothing if he is out of magic points.
      fight.try(fighter, "cast", { spell = protection, points = POINTS })
    end
    parent.tactics(fighter)
  end,
}
