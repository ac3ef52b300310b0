-- Run by host.c, which supplies `pcall_with_allocations`. A sanitizer or valgrind finds whatever leaks.

local check = require("check")
local strikerank = require("strikerank")

local pcall_with_allocations = rawget(_G, "pcall_with_allocations")

--- Has Lua run out of memory at each allocation in turn, until `body` gets through.
local function survives(body, recover)
  for allowed = 0, math.maxinteger do
    local passed, result = pcall_with_allocations(allowed, body)
    if passed then
      assert(allowed > 10, "too few allocations failed")
      return result
    end
    check.equal(result, "not enough memory")
    if recover then
      recover()
    end
  end
end

check.case("opening", function()
  survives(function()
    return strikerank.open({ folders = { "." }, roller = print })
  end, collectgarbage):close()
end)

check.case("a mistake", function()
  local fight <close> = assert(strikerank.open())
  for _, line in ipairs({ "fighter Asta: DEX", "\xff" }) do
    local failure = survives(function()
      return select(3, fight:say(line))
    end)
    check.equal(failure.code, "input")
  end
end)

check.case("a command that rolls", function()
  local function roller(sides)
    return #{ ("x"):rep(50) } * sides
  end
  local fight <close> = assert(strikerank.open({ text = check.roster .. "round\nAsta: attack", roller = roller }))
  local before = #fight:events()
  local change = survives(function()
    return fight:next({ roll = true })
  end, function()
    if #fight:events() > before then
      assert(fight:undo())
    end
  end)
  check.equal(check.acts(change.events), "Asta 7")
end)

check.case("a simulation with progress", function()
  local odds = survives(function()
    return strikerank.simulate({ text = check.duel, fights = 2, threads = 1, progress = table.pack })
  end)
  check.equal(odds[1].fights, 2)
end)

check.done()
