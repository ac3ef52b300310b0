-- A creature: twelve hit locations, and three natural weapons, each of which strikes on its own SR.
local d20 = require("blows/locations").d20

local pincer = { sr = 3, damage = "1D6", crushing = true, natural = true, strikes_independently = true }
local sting = { sr = 2, damage = "1D6", impaling = true, natural = true, strikes_independently = true }
sting.grows_from = "tail"

-- stylua: ignore
local body = d20({
  { 1, "right hind leg" }, { 2, "right centre leg" }, { 4, "right foreleg" },
  { 5, "left hind leg" }, { 6, "left centre leg" }, { 8, "left foreleg" },
  { 10, "tail" }, { 12, "thorax" }, { 14, "chest" }, { 16, "right arm" }, { 18, "left arm" }, { 20, "head" },
})

return {
  title = "Scorpion men",
  tables = {
    bodies = { scorpion = body },
    weapons = { sting = sting, ["left pincer"] = pincer, ["right pincer"] = pincer }, -- not sling
  },
}
