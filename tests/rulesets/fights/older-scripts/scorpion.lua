-- Scorpion men: ten hit locations, and three natural attacks in a round without giving up defence.
local D20 = {
  "right hind leg",
  "right centre leg",
  "right foreleg",
  "right foreleg",
  "left hind leg",
  "left centre leg",
  "left foreleg",
  "left foreleg",
  "tail",
  "tail",
  "thorax",
  "thorax",
  "chest",
  "chest",
  "right arm",
  "right arm",
  "left arm",
  "left arm",
  "head",
  "head",
}
local LOCATION = "<location:right leg|left leg|abdomen|chest|right arm|left arm|head|right hind leg|left hind leg|"
  .. "hindquarters|forequarters|right foreleg|left foreleg|right centre leg|left centre leg|tail|thorax>"
local leg = { limb = true, size = "paw" }

local function limb(act)
  return act.actor.body == "scorpion" and act.weapon and act.weapon.natural
end
local function given_up(name)
  return function(f, blow)
    if f.body ~= "scorpion" then
      return parent.defences[name].closed.given_up(f, blow)
    end
  end
end
local function may_declare(name)
  return function(act)
    if act.actor.body ~= "scorpion" then
      return parent.actions[name].forbids.given_up(act)
    end
  end
end

return {
  title = "Scorpion men",
  stats = { fighter = { body = { choices = { "humanoid", "quadruped", "scorpion" } } } },
  tables = {
    bodies = { scorpion = D20 },
    locations = {
      ["right centre leg"] = leg,
      ["left centre leg"] = leg,
      tail = { limb = true, size = "leg" },
      thorax = { bears = true, size = "trunk" },
    },
    weapons = {
      sting = { sr = 2, damage = "1D6", impaling = true, natural = true, offhand = true }, -- not sling
      ["left pincer"] = { sr = 3, damage = "1D6", crushing = true, natural = true, offhand = true },
      ["right pincer"] = { sr = 3, damage = "1D6", crushing = true, natural = true, offhand = true },
    },
  },
  happenings = { -- their forms have the old locations baked in
    loses = { says = "loses the use of the " .. LOCATION },
    takes = { says = "takes <amount:1-10000> damage [in the " .. LOCATION .. "]" },
  },
  actions = {
    dodge = { forbids = { given_up = may_declare("dodge") } },
    parry = { forbids = { given_up = may_declare("parry") } },
    attack = {
      lanes = function(act)
        return limb(act) and {} or { "hands", "feet" }
      end,
      forbids = {
        second_weapon = function(act)
          if not limb(act) then
            return parent.actions.attack.forbids.second_weapon(act)
          end
        end,
      },
    },
  },
  every_action = {
    forbids = {
      defence_declared = function(act)
        if not limb(act) then
          return parent.every_action.forbids.defence_declared(act)
        end
      end,
    },
  },
  defences = {
    dodge = { closed = { given_up = given_up("dodge") } },
    parry = { closed = { given_up = given_up("parry") } },
  },
  on = {
    disabled = function(f, location)
      for _, w in ipairs(f.weapons) do
        if location == "tail" and w.name == "sting" then
          w.broken = true
        end
      end
    end,
  },
}
