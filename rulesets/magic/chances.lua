-- What the spells on a fighter do to his chances, and to those of anyone who attacks him.

local arms = require("common/arms")
local bans = require("magic/bans")
local parts = require("magic/parts")

---@param points integer
---@param effect ActiveEffect
local function add(points, effect)
  chance.add(points, effect.spell)
end

---@param _ any
---@param effect ActiveEffect
local function halve(_, effect)
  chance.divide(2, effect.spell)
end

-- His skill for this blow, once it has been split or aimed.
---@param fighter Fighter
---@param act Act
---@return integer?
local function skill_in(fighter, act)
  local skill = rules.chances.attack.skill(fighter, act)
  if skill and rules.procedures.split_skill then
    skill = rules.procedures.split_skill(act) or skill
  end
  if skill and act.aimed then
    return (skill + 1) // 2
  end
  return skill
end

---@type Modifier
local function enchant_attack(fighter, act)
  if act.target and act.target.effects then
    parts.each(act.target, "to_be_hit", nil, act, add)
  end
  if not fighter.effects then
    return
  end
  parts.each(fighter, "attack", act.weapon, act, add)
  parts.each(fighter, "attack_percent", act.weapon, act, function(percent, effect)
    local skill = skill_in(fighter, act)
    if skill then
      chance.add(math.ceil(skill * percent / 100), effect.spell)
    end
  end)
  parts.each(fighter, "halves_attack", act.weapon, act, halve)
end

---@type Modifier
local function enchant_parry(fighter, blow)
  if fighter.effects then
    parts.each(fighter, "parry", (arms.parrying(fighter)), blow, add)
  end
end

---@type Modifier
local function enchant_dodge(fighter, blow)
  if fighter.effects then
    parts.each(fighter, "dodge", nil, blow, add)
    parts.each(fighter, "halves_dodge", nil, blow, halve)
  end
end

---@param defence string
---@return DefenceRules
local function unless_banned(defence)
  local function banned(fighter)
    if fighter.effects then
      return bans.reason(fighter, defence)
    end
  end
  return { closed = { banned_by_spell = banned } }
end

---@type Ruleset
return {
  procedures = {
    parry_from_spells = {
      help = "What a fighter's spells add to his parry with one weapon.",
      arguments = "fighter, weapon",
      gives_way = true,
      run = function(fighter, weapon)
        return parts.sum(fighter, "parry", weapon)
      end,
    },
  },

  every_action = { forbids = { banned_by_spell = bans.forbid } },

  defences = { parry = unless_banned("parry"), dodge = unless_banned("dodge") },

  chances = {
    attack = { modifiers = { spells = enchant_attack } },
    parry = { modifiers = { from_spells = enchant_parry } },
    dodge = { modifiers = { from_spells = enchant_dodge } },
  },

  help = {
    banned_by_spell = "What a spell on him, such as Befuddle, keeps him from.",
    from_spells = "What the spells on him add or take away.",
    spells = "What the spells on him, and on his target, add or take away.",
  },
}
