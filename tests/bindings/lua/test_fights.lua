local check = require("check")
local strikerank = require("strikerank")

local case, equal, has, raises, acts = check.case, check.equal, check.has, check.raises, check.acts

local function open(settings)
  settings = settings or {}
  settings.text = check.roster .. "round\n"
  return assert(strikerank.open(settings))
end

case("a round, one landing at a time", function()
  local fight <close> = open()
  assert(fight:declare("Asta", { "attack", target = "Broo" }, "parry"))
  assert(fight:usually("Broo", "attack"))
  assert(fight:say("Broo: attack"))
  equal(acts(fight:forecast()), "Asta 7, Broo 8")
  equal(acts(fight:forecast("Asta: attack aimed")), "Broo 8, Asta 12")
  local change = assert(fight:next())
  equal(acts(change.events), "Asta 7")
  equal(change.clock.sr, 7)
  equal(acts(fight:finish().events), "Broo 8")
  equal(acts(fight:events(change.from + #change.events)), "Broo 8")
end)

case("names are data", function()
  local fight <close> = assert(strikerank.open())
  local name = 'Åsa: attack, "x6" # round'
  assert(fight:add_fighter(name, { DEX = 13, SIZ = 12 }))
  assert(fight:add_weapon(name, "a, b", { SR = 1 }))
  assert(fight:add_spell(name, "Zap", { MP = 1 }))
  assert(fight:add_fighter("Broo", {}, 2))
  assert(fight:begin_round())
  assert(fight:happen(name, "surprised"))
  assert(fight:declare(name, { "attack", weapon = "a, b" }))
  equal(#fight:status().fighters, 3)
  equal(#fight:view().sheets, 3)
  has(acts(fight:finish().events), name .. " 8") -- Surprise 3, DEX 2, SIZ 2 and the weapon's 1.
end)

case("an empty statement replaces an earlier one", function()
  local fight <close> = open()
  assert(fight:declare("Asta", "attack"))
  assert(fight:declare("Asta"))
  equal(acts(fight:finish().events), "")
end)

case("a choice's deed can be declared", function()
  local fight <close> = open()
  for _, choice in ipairs(assert(fight:choices("Asta"))) do
    if choice.deed.verb == "attack" then
      assert(fight:declare("Asta", choice.deed))
    end
  end
  equal(acts(fight:forecast()), "Asta 7")
  equal(fight:complete("Asta: att")[1].word, "attack")
end)

case("a mistake changes nothing", function()
  local fight <close> = open()
  local saved = fight:save()
  for _, name in ipairs({ "Bruce", "", "A\0B", "A\nround", "\xff" }) do
    local change, _, failure = fight:declare(name, "attack")
    equal(change, nil)
    equal(failure.code, "input")
  end
  equal(fight:add_fighter("Duck", {}, 0), nil)
  equal(fight:save(), saved)
end)

case("undo, redo, saving and reloading", function()
  local rule = "return { extends = 'rqg', options = { round_length = %d } }"
  local fight <close> = open({ rules = "mine", scripts = { mine = rule:format(12) } })
  assert(fight:say("Broo: attack"))
  equal(fight:undo().line, "Broo: attack")
  assert(fight:redo())
  assert(fight:finish())
  local resumed <close> = assert(strikerank.open({ text = fight:save() }))
  equal(acts(resumed:events()), "Broo 8")
  equal(#resumed.differences, 0)
  assert(#assert(fight:reload({ mine = rule:format(7) })).differences > 0)
  equal(acts(fight:events()), "")
end)

case("a closed fight raises", function()
  local kept
  do
    local fight <close> = open()
    kept = fight
  end
  raises("closed fight", kept.next, kept)
  kept:close()
  raises("with a colon", kept.say, "round")
  raises("with a colon", kept.close)
end)

case("a fight that was collected, and came back, raises", function()
  local back
  setmetatable({ fight = open() }, {
    __gc = function(holder)
      back = holder.fight
    end,
  })
  collectgarbage()
  raises("closed fight", back.next, back)
end)

case("the host's dice are used, from a coroutine too", function()
  local asked = {}
  local function roller(sides)
    table.insert(asked, sides)
    return sides
  end
  local fight <close> = open({ roller = roller })
  assert(fight:declare("Asta", "attack"))
  local change = assert(coroutine.wrap(fight.next)(fight, { roll = true }))
  equal(asked[1], 100)
  has(fight:save(), "D100 100")
  equal(acts(change.events), "Asta 7")
end)

case("a faulty roller raises, and changes nothing", function()
  local roll
  local fight <close> = open({
    roll = true,
    roller = function()
      return roll()
    end,
  })
  assert(fight:declare("Asta", "attack"))
  local saved = fight:save()
  for words, fault in pairs({
    ["gave 101 for a D100"] = function()
      return 101
    end,
    ["gave nil"] = function() end,
    ["off the table"] = function()
      error("off the table")
    end,
    ["from within"] = function()
      fight:close()
    end,
    ["its own roller"] = function()
      fight:status()
    end,
  }) do
    roll = fault
    raises(words, fight.next, fight)
    equal(fight:save(), saved)
  end
end)

case("a party is included, changed and read back", function()
  local settings = { text = "include party.fight\nround\n", scripts = { ["party.fight"] = check.roster } }
  equal(assert(strikerank.sheets(settings))[1].weapons[1].sr, 7)
  local fight <close> = assert(strikerank.open(settings))
  assert(fight:add_location("Asta", "head", { armour = 5 }))
  assert(fight:set("Asta", { DEX = 19, id = "actor.1" }))
  assert(fight:set("Asta", { skill = false }, "sword"))
  assert(fight:say({ kind = "add", name = "Ulf", id = "actor.2", stats = { DEX = 10 } }))
  assert(fight:declare("Ulf", { "move", metres = 4.5 }))
  local move = fight:forecast()[1]
  equal(move.actor_id, "actor.2")
  equal(move.details.metres, 4.5)
  assert(fight:say({ kind = "put", action_id = move.id, number = 9 }))
  equal(acts(fight:forecast()), "Ulf 9")

  local reopened <close> = assert(strikerank.open({ text = fight:save() }))
  local asta = assert(reopened:sheet("Asta"))
  equal(asta.id, "actor.1")
  equal(asta.weapons[1].sr, 5)
  equal(asta.weapons[1].skill, nil)
  equal(asta.locations[7].armour, 5)
  equal(select(3, reopened:sheet("Nobody")).mistake, "unknown_fighter")
end)

case("a file is included from the folders, and from nowhere else", function()
  local path = os.tmpname()
  local file = assert(io.open(path .. ".fight", "w"))
  file:write(check.roster):close()
  local folder, name = path:match("(.*)/(.*)")
  local sheets = strikerank.sheets({ text = ("include %s.fight"):format(name), folders = { folder } })
  local _, _, failure = strikerank.sheets({ text = ("include %s.fight"):format(path), folders = { folder } })
  os.remove(path)
  os.remove(path .. ".fight")
  equal(#sheets, 2)
  equal(failure.mistake, "file")
end)

case("a batch is all or nothing, and one undo", function()
  local fight <close> = open()
  local _, _, failure = fight:say_all({ "Asta falls", "Ulf falls" })
  equal(failure.field, "lines[1]")
  equal(#fight:sheet("Asta").states, 0)
  equal(#fight:say_all({}).events, 0)
  local falls = { kind = "happening", who = "Asta", deeds = { "falls" } }
  assert(fight:say_all({ falls, { kind = "remove", who = "Broo" } }))
  equal(fight:sheet("Asta").states[1], "down")
  assert(fight:undo())
  equal(#fight:sheet("Asta").states, 0)
  raises("must be a list", fight.say_all, fight, "Asta falls")
end)

case("a blow is settled a die at a time", function()
  local fight <close> = open()
  assert(fight:declare("Asta", "attack"))
  equal(fight:roll().needs.chance, 60)
  equal(fight:roll({ 40 }).needs.fighter, "Broo")
  equal(fight:roll({ 40, "failure", 3, "chest" }, "Asta", "attack").needs, nil)
  equal(fight:sheet("Broo").hp.now, 10)
end)

check.done()
