-- The ruleset's clock, as C reads it.
---@class Loader
local loader = ...

-- A count with no top is kept as strike ranks down from here. Those above half of it are before any rank is called.
local HIDDEN_TOP = 100000

---@param timing table
---@return table
local function count_from_hidden_top(timing)
  local show = timing.show
  if timing.origin then
    local blamed = loader.latest({ "timing", "origin" }, { "timing", "highest_first" })
    loader.fault(blamed, "`highest_first` counts down from no fixed top, and so has no use for an `origin`")
  end
  timing.top_rank, timing.counts_down, timing.endless = HIDDEN_TOP, true, true
  timing.origin = function()
    return HIDDEN_TOP
  end
  timing.show = function(sr, stage)
    if sr < HIDDEN_TOP // 2 then
      return "the start"
    elseif show then
      return show(HIDDEN_TOP - sr, stage)
    end
    return "rank " .. HIDDEN_TOP - sr
  end
  return timing
end

---@param rules table
---@return table
function loader.digest_timing(rules)
  local timing = loader.copy_with(rules.timing, "endless", ((rules.options or {}).round_length or {}).endless)
  if timing.highest_first then
    return count_from_hidden_top(timing)
  end
  return timing
end
