-- A spell whose effect is stated on its own line: `spell Spark: spirit, MP 1, damage 1D6, per point, past armour`.

local LASTING = { stated_attack = "attack", stated_parry = "parry", stated_dodge = "dodge", stated_armour = "armour" }
local ROUNDS = { spirit = 10, rune = 75, sorcery = 50 }

---@param says string|string[]
---@param help string
---@param kind? "flag"|"dice"
---@return StatRules
local function stat(says, help, kind)
  if kind then
    return { says = says, help = help, type = kind, rare = true }
  end
  return { says = says, help = help, min = -1000, max = 1000, rare = true }
end

---@param spell Spell
---@return Instant?
local function instant_part(spell)
  if not (spell.stated_damage or spell.stated_healing) then
    return nil
  end
  local once = { damage = spell.stated_damage, heals = spell.stated_healing, per_point = spell.stated_per_point }
  if spell.stated_past_armour then
    once.armour = "none"
  end
  if spell.stated_to_total then
    once.to = "total"
  end
  return once
end

---@param spell Spell
---@return table?
local function lasting_part(spell)
  local gives
  for key, part in pairs(LASTING) do
    if spell[key] then
      gives = gives or {}
      gives[part] = spell[key]
    end
  end
  if spell.stated_extra_damage then
    gives = gives or {}
    gives.damage = spell.stated_extra_damage
  end
  return gives
end

---@param spell Spell
---@param _ Fighter
---@param written table
local function build_effect(spell, _, written)
  local once, gives = instant_part(spell), lasting_part(spell)
  if not spell.stated_damage and (spell.stated_past_armour or spell.stated_to_total) then
    fight.mistake(spell, ("%s does no damage; give its dice, as in 'damage 1D6'"):format(spell.name), "missing_stat")
  elseif not (once or gives) and (spell.stated_per_point or spell.stated_rounds or spell.stated_unresisted) then
    fight.mistake(spell, ("%s needs an effect, such as 'damage 1D6' or 'armour 2'"):format(spell.name), "missing_stat")
  elseif spell.stated_rounds and not gives then
    fight.mistake(spell, ("%s works at once, and so cannot last"):format(spell.name))
  elseif (once or gives) and written.effect then
    fight.mistake(
      spell,
      ("%s needs the name of an effect or one of its own, but not both"):format(spell.name),
      "duplicate"
    )
  end
  if not (once or gives) then
    spell.stated_effect = nil
    return
  end

  local effect =
    { on_blows = true, has_parts = true, needs_no_dice = true, once = once, defensive = spell.stated_healing ~= nil }
  if gives and spell.stated_per_point then
    effect.per_point = gives
  else
    effect.gives = gives
  end
  for kind, rounds in pairs(ROUNDS) do
    if gives and spell[kind] then
      effect.rounds, effect.defensive = spell.stated_rounds or rounds, (gives.armour or 0) > 0
    end
  end
  if spell.stated_unresisted then
    effect.resisted = false
  end
  if written.stated_damage and written.attack == nil then
    spell.attack = true
  end
  spell.stated_effect, spell.effect = effect, nil
end

---@type Ruleset
return {
  gives_way = true,

  stats = {
    spell = {
      stated_damage = stat("damage", "Dice that it does to one rolled location. It is then an attack.", "dice"),
      stated_healing = stat("heals", "Dice that it heals.", "dice"),
      stated_past_armour = stat({ "past armour", "ignores armour" }, "No armour stops its damage.", "flag"),
      stated_to_total = stat({ "to total HP", "to total" }, "Its damage comes off the total alone.", "flag"),
      stated_unresisted = stat("unresisted", "It needs no roll of POW against POW.", "flag"),
      stated_per_point = stat({ "per point", "a point" }, "Its figures are for each point.", "flag"),
      stated_attack = stat("attack bonus", "What it adds to its target's chance to hit, while it lasts."),
      stated_parry = stat("parry bonus", "What it adds to his chance to parry."),
      stated_dodge = stat("dodge bonus", "What it adds to his chance to dodge."),
      stated_armour = { says = "armour", help = "Armour points that it gives him.", rare = true },
      stated_extra_damage = stat("extra damage", "Dice that it adds to the damage of his weapons.", "dice"),
      stated_rounds = {
        says = "lasts",
        help = "The rounds that it lasts, if not those of its kind.",
        min = 1,
        max = 1000,
        rare = true,
      },
    },
  },

  on = {
    spell = build_effect,
    stats_set = function(spell, fighter, written, kind)
      if kind == "spell" then
        build_effect(spell, fighter, written)
      end
    end,
  },
}
