-- A Lua host: it plays one round, explains each number, and asks what another ruleset would change.

local strikerank = require("strikerank")

local fight <close> = assert(strikerank.open({ rules = "rqg" }))
assert(fight:add_fighter("Asta", { DEX = 13, SIZ = 12 }))
assert(fight:add_weapon("Asta", "sword", { SR = 3 }))
assert(fight:add_fighter("Broo", { DEX = 10, SIZ = 16 }))
assert(fight:add_weapon("Broo", "club"))

assert(fight:begin_round())
assert(fight:declare("Asta", { "cast", spell = "Coordination" }, { "attack", target = "Broo" }))
assert(fight:say("Broo: attack Asta"))

-- A mistake changes nothing.
local _, message = fight:say("Broo: atack Asta")
print(message)

for _, event in ipairs(assert(fight:finish()).events) do
  if event.event == "act" then
    print(("SR %d: %s: %s (%s)"):format(event.sr, event.actor, event.text, event.arithmetic))
  end
end

local comparison = assert(strikerank.compare({ text = fight:save(), rules = { "rqg", "rqg-quickstart" } }))
for _, difference in ipairs(comparison.differences) do
  print(comparison.rulesets[difference.ruleset].name .. ": " .. difference.text)
end
