-- Cases that report in the Test Anything Protocol, and the fights that they share.

local check = {}
local count, failed = 0, 0

function check.case(name, body)
  local passed, why = xpcall(body, debug.traceback)
  count = count + 1
  failed = failed + (passed and 0 or 1)
  print(("%s %d - %s"):format(passed and "ok" or "not ok", count, name))
  if not passed then
    io.stderr:write(tostring(why), "\n")
  end
end

function check.done()
  print("1.." .. count)
  assert(failed == 0, failed .. " failed")
end

function check.equal(found, expected)
  if found ~= expected then
    error(("expected %s, found %s"):format(expected, found), 2)
  end
end

function check.has(text, words)
  if not tostring(text):find(words, 1, true) then
    error(("expected '%s' in '%s'"):format(words, text), 2)
  end
end

function check.raises(words, body, ...)
  local passed, why = pcall(body, ...)
  assert(not passed, "nothing was raised")
  check.has(why, words)
  return why
end

--- Such as "Asta 7, Broo 8".
function check.acts(events)
  local acts = {}
  for _, event in ipairs(events) do
    if event.event == "act" then
      table.insert(acts, event.actor .. " " .. event.sr)
    end
  end
  return table.concat(acts, ", ")
end

-- Asta's sword lands on DEX 2 + SIZ 2 + 3 = 7, and Broo's club on DEX 3 + SIZ 1 + 4 = 8.
check.roster = [[
fighter Asta: DEX 13, SIZ 12, STR 12, CON 12, POW 12
  weapon sword: SR 3, skill 60, damage 1D8, HP 12
fighter Broo: DEX 10, SIZ 16, STR 12, CON 12, POW 12
  weapon club: SR 4, skill 40, damage 1D6, HP 12
]]
check.duel = check.roster .. "usually Asta: attack Broo\nusually Broo: attack Asta\n"
check.spell = check.roster .. "round\nAsta: cast Coordination, attack Broo\n"

return check
