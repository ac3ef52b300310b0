-- A house rule for strikerank. Two dashes begin a comment, like this one.
--
-- As it stands, it adds a giant crab's body and claws. Change it into your own creature.
local d20 = require("blows/locations").d20

-- A natural weapon that strikes on its own SR, beside the others, for as long as it has the part that it grows from.
---@param part string
---@return table
local function claw(part)
  return { sr = 3, damage = "1D8", crushing = true, natural = true, strikes_independently = true, grows_from = part }
end

---@type Ruleset
return {
  api = 1,
  title = "@NAME@",
  -- @EXTENDS@

  tables = {
    -- Only the locations that are new. `strikerank rules rqg --source blows/body-plans` has the rest.
    locations = {
      shell = { size = "chest", vital = true },
      ["big pincer"] = { size = "leg", limb = true },
      ["small pincer"] = { size = "arm", limb = true },
    },
    -- The highest roll of a D20 that strikes each.
    bodies = { crab = d20({ { 10, "shell" }, { 16, "big pincer" }, { 20, "small pincer" } }) },
    weapons = { crusher = claw("big pincer"), nipper = claw("small pincer") },
  },
}
