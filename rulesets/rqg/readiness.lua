-- Being unready: surprised, with a weapon to draw or pick up, or on the ground.

local plan = require("common/plan")

---@param metres integer?
---@return integer
local function surprise_srs(metres)
  if options.surprise == "flat" or not metres or metres <= 3 then
    return 3
  elseif metres <= 9 then
    return 1
  end
  return 0
end

---@param fighter Fighter
---@return string?
local function surprised(fighter)
  if plan.waiting(fighter, "surprise") then
    return "surprised"
  end
end

---@param fighter Fighter
---@return string?
local function drawing(fighter)
  local draw = plan.waiting(fighter, "draw")
  if draw and plan.has_begun(draw) then
    return "drawing " .. draw.weapon.name
  end
end

---@type Modifier
local function halve_if_down(fighter)
  if fighter.down then
    chance.divide(2, "down")
  end
end

---@type Ruleset
return {
  options = {
    surprise = {
      help = "3 SR always; or 3 within 3 m, 1 within 9 m, and none beyond.",
      choices = { "flat", "by_distance" },
      default = "flat",
    },
  },

  costs = {
    surprise = function(act)
      return surprise_srs(act.metres)
    end,
  },

  happenings = {
    surprised = {
      help = "Can do nothing, not even defend, for the first SRs.",
      happens = function(what)
        if surprise_srs(what.metres) == 0 then
          fight.note("is far enough away to lose no time", what.actor)
        else
          parent.happenings.surprised.happens(what)
        end
      end,
    },
    falls = { help = "Is down until he stands: at half skill, and +40% to be hit." },
  },

  actions = {
    surprise = { lanes = { "hands", "feet", "stride" }, overflow = "carry" },
    draw = { help = "Draws a weapon, and can only dodge meanwhile.", lanes = { "hands" } },
    grab = { lanes = { "hands" } },
  },

  defences = {
    parry = { closed = { surprised = surprised, drawing = drawing } },
    dodge = { closed = { surprised = surprised } },
  },

  chances = {
    attack = {
      modifiers = {
        down = function(fighter, act)
          halve_if_down(fighter, act)
          if act.target.down then
            chance.add(40, "target is down")
          end
        end,
      },
    },
    parry = { modifiers = { down = halve_if_down } },
    dodge = { modifiers = { down = halve_if_down } },
  },

  help = {
    ["costs.surprise"] = "3 SR, or less at a distance by the option.",
    drawing = "Nobody parries while drawing a weapon.",
    ["parry.surprised"] = "Nobody parries while surprised.",
    ["dodge.surprised"] = "Nobody dodges while surprised.",
    down = "Half the chance for one who is down, and +40% to hit him.",
  },
}
