-- High goes first: a band for the kind of deed, plus two stats. MP buy speed. The unengaged move last.
local TOP = 200

local function score(act)
  local f, w, s = act.actor, act.weapon, act.spell
  if act.action == "cast" then
    local band = s.rune and 50 or s.sorcery and 30 or 40
    return band + (f.pow or 0) + (f.int or 0) + (act.speed or 0)
  elseif act.action == "shoot" then
    return (w.thrown and 15 or (w.rate or 1) > 1 and 30 or 20) + (f.dex or 0) + (f.int or 0)
  elseif act.action == "attack" then
    local sr = w and w.sr or 4
    return (sr <= 1 and 10 or sr <= 3 and 5 or 0) + (f.dex or 0) + (f.siz or 0)
  end
  return f.dex or 0
end

return {
  title = "Descending bands",
  extends = "rqg",
  include = { "rqg/no-clock" },
  slots = { deed = { help = "One deed a round.", count = 1 } },
  costs = {
    turn = function()
      return 0
    end,
  },
  -- A wait, since a cost would be added to the time of his previous act.
  every_action = {
    waits = {
      score = function(act)
        return math.max(1, TOP - score(act)), "initiative"
      end,
    },
  },
  actions = {
    attack = { uses = "deed" },
    shoot = { uses = "deed" },
    cast = {
      uses = "deed",
      clauses = { speed = "speed <speed:1-20>" },
      prepare = function(act)
        if act.speed then
          act.boost = (act.boost or 0) + act.speed
        end -- so that the MP are spent
        return parent.actions.cast.prepare(act)
      end,
    },
    move = { uses = "deed" },
  },
  on = {
    landed = function(blow) -- a ban would see only the statements made before his
      if blow.action ~= "attack" then
        return
      end
      for _, act in ipairs(blow.target.plan) do
        if act.action == "move" then
          fight.cancel(act, "is engaged")
        end
      end
    end,
  },
  timing = {
    origin = function()
      return TOP
    end,
    counts_down = true,
    stage = function(act)
      return act.action == "move" and 1 or 0
    end,
    show = function(sr, stage)
      return (stage == 1 and "move " or "init ") .. (TOP - sr)
    end,
  },
}
