local check = require("check")
local strikerank = require("strikerank")

local case, equal, has, raises, acts = check.case, check.equal, check.has, check.raises, check.acts
local folder = debug.getinfo(1, "S").source:match("^@(.*)/")

case("run gives events with whole numbers", function()
  local run = assert(strikerank.run({ text = check.duel }))
  equal(run.rules, "rqg")
  equal(acts(run.events), "Asta 7, Broo 8")
end)

case("a comparison's indexes count from 1", function()
  local comparison = assert(strikerank.compare({ text = check.spell, rules = { "rqg", "rqg-quickstart" }, svg = true }))
  local difference = comparison.differences[1]
  equal(comparison.rulesets[difference.ruleset].name, "rqg-quickstart")
  local row = comparison.rows[difference.rows[1]]
  equal(row.text, "cast Coordination")
  equal(row.courses[1]["end"], 3) -- DEX 2, and 1 for the second magic point.
  equal(row.courses[2]["end"], 4) -- The first takes 1 too.
  equal(comparison.rulesets[1].odds, nil)
  has(comparison.svg, "<svg")
end)

case("scripts come from strings and from folders", function()
  local short = "return { extends = 'rqg', options = { round_length = 7 } }"
  equal(acts(strikerank.run({ text = check.duel, rules = "x", scripts = { x = short } }).events), "Asta 7")
  equal(acts(strikerank.run({ text = check.duel, rules = "short", folders = { folder .. "/.." } }).events), "Asta 7")
  equal(select(3, strikerank.run({ text = check.duel, rules = "short" })).code, "not_found")
end)

case("a ruleset sees nothing of its host", function()
  rawset(_G, "secret", 7)
  local spy = "return { extends = 'rqg', options = { round_length = secret } }"
  local result, message, failure = strikerank.rules({ rules = "spy", scripts = { spy = spy } })
  equal(result, nil)
  equal(failure.code, "script")
  has(message, "spy.lua:1:")
end)

case("a mistake is returned with its place", function()
  local result, message, failure = strikerank.run({ text = check.roster .. "round\nAsta: atack", name = "a.fight" })
  equal(result, nil)
  equal(message, "a.fight:6:7: " .. failure.message)
  equal(failure.code, "input")
  equal(select(3, strikerank.compare({ text = check.duel, rules = { "rqg", "none" } })).ruleset, 2)
end)

case("text that is not UTF-8 is a mistake", function()
  for _, settings in ipairs({ { text = "caf\xe9" }, { text = "", options = { ["\xff"] = 1 } } }) do
    local _, message, failure = strikerank.run(settings)
    has(message, "is not UTF-8")
    equal(failure.code, "input")
  end
end)

case("the program's own faults are raised at its line", function()
  local why = raises("rulez", function()
    strikerank.run({ text = "", rulez = "rqg" })
  end)
  has(why, "test_jobs.lua:")
  local loop = {}
  loop.options = loop
  raises("holds itself", strikerank.run, loop)
  raises("table of settings", strikerank.run, "text")
  raises("'text' cannot be a function", strikerank.run, { text = print })
  raises("finite", strikerank.run, { text = "", seed = 0 / 0 })
  raises("no gaps", strikerank.compare, { text = "", rules = { "rqg", also = "rqg" } })
  raises("must be strings", strikerank.run, { text = "", options = { [true] = 1 } })
  raises("list of strings", strikerank.run, { text = "", folders = "." })
  raises("list of strings", strikerank.run, { text = "", folders = { [2] = "." } })
  raises("'progress' must be a function", strikerank.simulate, { text = "", progress = true })
  raises("roller", strikerank.simulate, { text = "", roller = print })
end)

case("odds add up, and a float that is whole will do", function()
  local odds = assert(strikerank.simulate({ text = check.duel, fights = 1e2 }))[1]
  equal(odds.wins.Asta + odds.wins.Broo + odds.draws, 100)
end)

case("a sweep has a point for each value, and openings are ranked", function()
  local sweep = assert(strikerank.sweep({ text = check.duel, vary = "Broo armour=0,99", fights = 20 }))
  equal(sweep.points[2].value, 99)
  equal(sweep.points[2].odds.estimates.fighters[2].name, "Broo")
  equal(assert(strikerank.openings({ text = check.duel, fighter = "asta", fights = 5 })).fighter, "Asta")
end)

case("progress stops a simulation by returning false", function()
  local told
  local function progress(_, total)
    told = total
    return false
  end
  assert(strikerank.simulate({ text = check.duel, fights = 1e9, progress = progress })[1].fights < 1e9)
  equal(told, 1000000000)
end)

case("what progress raises comes out, and so does a yield", function()
  local thrown = {}
  local settings = { text = check.duel, fights = 1e9 }
  function settings.progress()
    error(thrown)
  end
  equal(select(2, pcall(strikerank.simulate, settings)), thrown)
  settings.progress = coroutine.yield
  raises("yield", coroutine.wrap(strikerank.simulate), settings)
end)

case("the other jobs", function()
  equal(strikerank.test({ text = check.spell .. "expect Asta attack at 9" }).passed, true)
  equal(strikerank.cards({ text = check.roster }).cards[1].lines[1].outcome.acts[1].sr, 7)
  equal(#strikerank.check({ rules = "rqg", fights = 1 }).flaws, 0)
  equal(strikerank.rulesets()[1].name, "action-points")
  equal(strikerank.request("version").version, strikerank.version)
end)

case("written commands read back", function()
  local name = 'Broo, "the #1"'
  local text = assert(strikerank.write({
    { kind = "fighter", name = name, stats = { DEX = 13 } },
    { kind = "round" },
    { kind = "statement", who = name, deeds = { { "move", metres = 6 } } },
  }))
  equal(acts(assert(strikerank.run({ text = text })).events), name .. " 2")
  equal(strikerank.write({}), "")
end)

case("import", function()
  local imported = assert(strikerank.import({ text = "Ann\nSTR 9 SIZ 12 DEX 13\nDagger 40%" }))
  equal(imported.fighters[1], "Ann")
  equal(acts(assert(strikerank.run({ text = imported.text .. "fighter Post\nround\nAnn: attack" })).events), "Ann 8")
end)

check.done()
