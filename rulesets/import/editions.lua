-- Which edition a block was written for, and putting its MOV on the scale of the rules.

local notes = require("import/notes")

local editions = {}

-- A block seldom names its edition, but each edition prints stats that the others lack. The first match wins.
-- `move` is a human's MOV in that edition.
local EDITIONS = {
  { name = "RQ3", move = 3, stats = { "app", "fatigue" } },
  { name = "RQ2", move = 8, stats = { "defense" }, needs_option = "defense_against" },
  { name = "RQ:G", move = 8, stats = { "rune_points", "spirit_combat" } },
  { name = "RQ:G or RQ2", move = 8, stats = { "cha" } },
}

---@param stats table<string, any>
---@return table? edition, string? sign
local function recognise(stats)
  for _, edition in ipairs(EDITIONS) do
    for _, key in ipairs(edition.stats) do
      if stats[key] then
        return edition, "its " .. notes.label(key)
      end
    end
  end
  if stats.mov == EDITIONS[1].move then
    return EDITIONS[1], "Move " .. stats.mov
  end
end

---@param block Block
function editions.convert(block)
  local stats = block.stats
  local scale = (rules.stats.fighter.mov or {}).scale
  local edition, sign = recognise(stats)
  if block.is_rqg then
    edition, sign = EDITIONS[3], "its source"
  end
  if not scale then
    return
  elseif not edition then
    if stats.mov and stats.mov ~= scale then
      local text = "nothing shows the edition, so MOV %d is on the scale of these rules, where a human has %d"
      notes.assumed(block, block.lines.mov, text:format(stats.mov, scale))
    end
    return
  end
  if edition.move ~= scale or (edition.needs_option and not rules.options[edition.needs_option]) then
    local text = "%s shows that this block is for %s, and these rules are not; --rules chooses others"
    notes.assumed(block, block.line, text:format(sign, edition.name))
  end
  if stats.mov and edition.move ~= scale then
    local converted = math.max((2 * stats.mov * scale // edition.move + 1) // 2, 1)
    local text = "MOV %d in %s is MOV %d here, since a human's %d there is %d here"
    notes.assumed(block, block.lines.mov, text:format(stats.mov, edition.name, converted, edition.move, scale))
    stats.mov = converted
  end
end

return editions
