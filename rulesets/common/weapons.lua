-- Weapons, as both editions see them. Each edition adds its own weapon SRs to the table.

local arms = require("common/arms")
local names = require("common/weapon-names")
local printed = require("common/printed-weapon")

local KINDS = { "slashing", "impaling", "crushing" }

---@param help string
---@param says? string|string[]
---@return StatRules
local function flag(help, says)
  return { help = help, says = says, type = "flag" }
end

-- A weapon that an edition's table lacks takes the SR of one like it, and a natural weapon that of a claw.
---@param weapon Weapon
---@param fighter Fighter
local function borrow_sr(weapon, fighter)
  local like = rules.tables.weapons_like[weapon.table_name or weapon.name:lower()]
  if not like and weapon.natural then
    like = "claw"
  end
  if like and not (weapon.sr or weapon.total_sr) then
    weapon.sr = rules.tables.weapons[like].sr
    local note = "%s is not in the table of weapon SRs, and takes that of a %s: %d"
    fight.note(note:format(weapon.name, like, weapon.sr), fighter)
  end
end

---@type Status
local function in_hand(fighter)
  local held = {}
  for _, weapon in ipairs(fighter.weapons) do
    if not (weapon.natural or weapon.shots == 0 or arms.trouble(weapon)) then
      held[#held + 1] = weapon.name
    end
  end
  local last = table.remove(held)
  if #held > 0 then
    return { text = table.concat(held, ", ") .. " and " .. last .. " in hand", sheet = false }
  elseif last then
    return { text = last .. " in hand", sheet = false }
  end
end

-- What a fight says of a weapon replaces what the table says, and what it said before.
---@param weapon Weapon
---@param fighter Fighter
---@param written table
local function apply_written_stats(weapon, fighter, written)
  local said
  for _, kind in ipairs(KINDS) do
    if said and written[kind] then
      fight.mistake(weapon, ("%s cannot be both %s and %s"):format(weapon.name, said, kind))
    elseif written[kind] then
      said = kind
    end
  end
  if said then
    weapon.slashing, weapon.impaling, weapon.crushing = nil, nil, nil
    weapon[said] = true
  end

  if written.sr and written.total_sr then
    fight.mistake(weapon, weapon.name .. " needs an SR or a total SR, but not both")
  elseif written.sr then
    weapon.total_sr = nil
  end
  borrow_sr(weapon, fighter)

  -- A javelin that is not thrown is a spear, and what is no missile is not thrown.
  local is_spear = written.thrown == false and weapon.sr and not written.missile
  if is_spear or written.missile == false then
    weapon.missile = nil
    if not written.thrown then
      weapon.thrown = nil
    end
  end
  weapon.missile = weapon.missile or weapon.thrown
  weapon.is_undefined = weapon.known_elsewhere and not (weapon.sr or weapon.total_sr or weapon.missile)
  if weapon.is_undefined then
    fight.undefined("weapon", weapon.name, fighter)
  end
  printed.settle(weapon, fighter, written)
  if not weapon.missile and (written.loaded or written.rate or written.shots) then
    fight.mistake(weapon, weapon.name .. " is no missile weapon; add 'missile' if it is")
  end
end

---@type Ruleset
return {
  split_into = { "common/weapon-table", "common/defaults" },

  identify = function(name, kind)
    if kind == "weapon" then
      return names.identify(name)
    end
  end,

  stats = {
    weapon = {
      sr = { says = "SR", help = "The weapon's own part of the melee SR.", max = 100, describes = true },
      total_sr = {
        says = "total SR",
        help = "The whole SR of its attack, with DEX and SIZ counted in.",
        max = 100,
        describes = true,
      },
      skill = { help = "The chance to attack or parry with it." },
      damage = { help = "Its dice, without the damage bonus.", type = "dice" },
      hp = { says = { "HP", "AP" }, help = "Its hit points, or armour points." },
      slashing = flag("It cuts."),
      impaling = flag("It thrusts.", { "impaling", "thrusting" }),
      crushing = flag("It bludgeons."),
      shield = flag("It is a shield."),
      natural = flag("It is part of the body, and cannot be dropped."),
      offhand = flag("Its user has the off-hand skill for it.", { "offhand", "off hand" }),
      two_handed = flag("It takes both hands.", { "two-handed", "2H" }),
      sheathed = flag("It must be drawn before use."),
      missile = { help = "It shoots, or is thrown.", type = "flag", describes = true },
      thrown = flag("It is a missile that is thrown by hand."),
      loaded = flag("It is ready to shoot."),
      rate = { help = "It shoots once in this many rounds. Otherwise as fast as SRs allow.", min = 1, max = 20 },
      shots = { help = "It can be shot only this many times: 1 for a single javelin." },
    },
  },

  costs = {
    weapon = function(act)
      local weapon = act.weapon --[[@as Weapon]]
      if act.routine_gap then
        return
      elseif weapon.total_sr then
        return weapon.total_sr, weapon.name .. ", in all"
      elseif not weapon.sr then
        local message = ("%s needs an SR, as in 'weapon %s: SR 2'"):format(weapon.name, weapon.name)
        if weapon.resembles then
          message = ("%s; or did you mean '%s'?"):format(message, weapon.resembles)
        end
        fight.mistake(weapon, message, "missing_stat")
      end
      return weapon.sr, weapon.name
    end,
  },

  happenings = {
    drops = {
      help = "Lets go of a weapon. What he had yet to do with it is cancelled.",
      says = "drops <weapon>",
      any_time = true,
      forbids = {
        not_held = function(what)
          if what.weapon.natural then
            return what.weapon.name .. " cannot be dropped"
          end
          return arms.trouble(what.weapon)
        end,
      },
      happens = function(what)
        what.weapon.dropped = true
        arms.cancel_uses(what)
      end,
    },
  },

  status = {
    in_hand = in_hand,
    not_in_hand = arms.status(arms.trouble),
  },

  on = {
    weapon = apply_written_stats,
    stats_set = function(weapon, fighter, written, kind)
      if kind == "weapon" then
        apply_written_stats(weapon, fighter, written)
      end
      if kind == "weapon" and written.sheathed then
        arms.cancel_uses({ actor = fighter, weapon = weapon })
      end
    end,
  },

  help = {
    weapon = "The weapon's SR, or its total SR.",
    not_held = "Only what is in hand can be dropped.",
    in_hand = "What he has in hand.",
    not_in_hand = "Why each other weapon is not.",
  },
}
