-- Sorcery: what a spell costs by its Runes and techniques, and that its caster cannot defend.

local plan = require("common/plan")

-- INT, less a point for each sorcery spell and for each point of spirit magic that he knows.
---@param fighter Fighter
---@return integer?
local function free_int(fighter)
  local free = fighter.int
  for _, spell in ipairs(fighter.spells) do
    if free and spell.sorcery then
      free = free - 1
    elseif free and spell.spirit and not spell.undeclared then
      free = free - (spell.known_at or spell.mp or 1)
    end
  end
  return free and math.max(free, 0)
end

-- Each Rune or technique takes 1 MP, and each added level 1. One that he has not mastered takes 2, and so does a level.
---@param act Act
---@return string?
local function price(act)
  local spell, levels = act.spell, act.added_levels or 0
  local mastered, unmastered = spell.mastered_parts or 0, spell.unmastered_parts or 0
  local most = free_int(act.actor)
  if not spell.sorcery then
    return spell.name .. " is not sorcery, and so has no levels"
  elseif most and levels > most then
    return ("has free INT for only %d added levels"):format(most)
  end
  if unmastered > 0 then
    levels = 2 * levels
  end
  if mastered + unmastered > 0 and not act.points then
    act.mp = mastered + 2 * unmastered + (act.boost or 0)
  end
  act.mp = act.mp + levels
end

---@param fighter Fighter
---@return string?
local function is_casting(fighter)
  local cast = fighter.casts_sorcery and not options.sorcerer_defends and plan.waiting(fighter, "cast")
  if cast and cast.spell.sorcery and plan.has_begun(cast) then
    return "casting sorcery"
  end
end

---@type Ruleset
return {
  gives_way = true,

  options = {
    sorcerer_defends = {
      help = "Whether one may parry and dodge while casting sorcery.",
      default = false,
      in_format_1 = true,
    },
  },

  stats = {
    spell = {
      mastered_parts = {
        says = "mastered",
        help = "How many of its Runes and techniques he has mastered.",
        max = 100,
        rare = true,
      },
      unmastered_parts = { says = "unmastered", help = "How many of them he has not.", max = 100, rare = true },
    },
  },

  actions = {
    cast = {
      clauses = { added_levels = "levels <added_levels:0-1000>" },
      prepare = function(act)
        local trouble, code = parent.actions.cast.prepare(act)
        if not trouble and (act.spell.sorcery or act.added_levels) then
          act.actor.casts_sorcery = true
          return price(act)
        end
        return trouble, code
      end,
    },
  },

  defences = {
    parry = { closed = { casting_sorcery = is_casting } },
    dodge = { closed = { casting_sorcery = is_casting } },
  },

  help = { casting_sorcery = "Nobody defends while casting sorcery, but by the option." },
}
