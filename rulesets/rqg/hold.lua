-- Holding an action until a later strike rank, as in "attack at 9".

local hold = { clause = "at <hold:1-1000>" }

---@type Wait
function hold.wait(act)
  if act.aimed then
    return options.round_length, "aimed"
  end
  return act.hold, "held"
end

---@param act Act
function hold.accepted(act)
  if act.hold and fight.when(act) > act.hold then
    local note = "cannot %s as early as %d, and does so on %d"
    fight.note(note:format(act.action, act.hold, (fight.when(act))), act.actor)
  end
end

return hold
