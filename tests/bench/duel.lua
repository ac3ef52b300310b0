-- One RQ:G duel, hard-coded with no engine: the yardstick for the engine's speed, and an independent
-- check on its odds. Each man attacks with his weapon and parries with his shield, until a location
-- is disabled. tests/bench/duel.fight is the same duel.
--
--     lua5.4 tests/bench/duel.lua [FIGHTS [SEED [DUEL]]]

local random, max = math.random, math.max

-- Dice are { count, sides, plus }.
local BROADSWORD = { sr = 2, dice = { 1, 8, 1 }, hp = 12 }
local SHORT_SPEAR = { sr = 2, dice = { 1, 6, 1 }, hp = 10 }
local BATTLE_AXE = { sr = 3, dice = { 1, 8, 2 }, hp = 8 }
local HEAVY_MACE = { sr = 3, dice = { 1, 8, 2 }, hp = 10, crushing = true }
local SMALL_SHIELD = { dice = { 1, 3, 0 }, hp = 8, crushing = true }
local MEDIUM_SHIELD = { dice = { 1, 4, 0 }, hp = 12, crushing = true }
local LARGE_SHIELD = { dice = { 1, 6, 0 }, hp = 16, crushing = true }

-- The first is the benchmark. The rest have their fights in tests/rulesets/blows/duels/.
-- stylua: ignore
local DUELS = {
  duel = {
    { str = 14, con = 13, siz = 13, dex = 16, pow = 12, armour = 4,
      weapon = BROADSWORD, attack = 75, shield = MEDIUM_SHIELD, parry = 65 },
    { str = 17, con = 14, siz = 16, dex = 11, pow = 10, armour = 3,
      weapon = SHORT_SPEAR, attack = 70, shield = LARGE_SHIELD, parry = 60 },
  },
  tied = {
    { str = 16, con = 10, siz = 17, dex = 13, pow = 10, armour = 1,
      weapon = BROADSWORD, attack = 85, shield = SMALL_SHIELD, parry = 40 },
    { str = 12, con = 12, siz = 15, dex = 13, pow = 17, armour = 2,
      weapon = BROADSWORD, attack = 70, shield = MEDIUM_SHIELD, parry = 50 },
  },
  masters = {
    { str = 15, con = 15, siz = 14, dex = 19, pow = 18, armour = 6,
      weapon = BROADSWORD, attack = 140, shield = MEDIUM_SHIELD, parry = 105 },
    { str = 18, con = 16, siz = 17, dex = 15, pow = 14, armour = 6,
      weapon = BATTLE_AXE, attack = 110, shield = LARGE_SHIELD, parry = 125 },
  },
  crushing = {
    { str = 22, con = 12, siz = 22, dex = 8, pow = 4, armour = 2,
      weapon = HEAVY_MACE, attack = 50, shield = SMALL_SHIELD, parry = 45 },
    { str = 6, con = 11, siz = 6, dex = 17, pow = 9, armour = 5,
      weapon = HEAVY_MACE, attack = 90, shield = LARGE_SHIELD, parry = 85 },
  },
  brittle = {
    { str = 20, con = 18, siz = 21, dex = 12, pow = 10, armour = 30,
      weapon = BATTLE_AXE, attack = 30, shield = LARGE_SHIELD, parry = 80 },
    { str = 21, con = 18, siz = 20, dex = 10, pow = 10, armour = 30,
      weapon = BATTLE_AXE, attack = 45, shield = MEDIUM_SHIELD, parry = 90 },
  },
}

local ROUND_LIMIT = 100
local CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = 1, 2, 3, 4, 5

-- By attack and then parry: { damage, who takes it, what the item loses, whether armour is ignored }.
local NOTHING = {}
-- stylua: ignore
---@type any[][][]
local MATRIX = {
  { { "normal", "shield", "one" }, { "max", "shield", "one", true }, { "max", "shield", "all", true },
    { "max", "body", nil, true }, { "max", "body", nil, true } },
  { { "normal", "weapon", "one" }, { "normal", "shield", "one" }, { "special", "shield", "excess" },
    { "special", "body" }, { "special", "body" } },
  { { "special", "weapon", "excess" }, { "normal", "weapon", "one" }, { "normal", "shield", "one" },
    { "normal", "body" }, { "normal", "body" } },
  { { "special", "weapon", "all" }, { "special", "weapon", "excess" }, { "normal", "weapon", "one" },
    NOTHING, { "normal", "body" } },
  { { "special", "weapon", "all" }, { "special", "weapon", "excess" }, { "normal", "weapon", "one" },
    NOTHING, NOTHING },
}

-- Legs, abdomen, chest, arms and head: the highest D20 roll for each, and its hit points beside a leg's.
local LOCATIONS = { { 4, 0 }, { 8, 0 }, { 11, 0 }, { 12, 1 }, { 15, -1 }, { 18, -1 }, { 20, 0 } }

---@param dice integer[]
---@return integer
local function roll(dice)
  local total = dice[3]
  for _ = 1, math.abs(dice[1]) do
    total = total + (dice[1] < 0 and -random(dice[2]) or random(dice[2]))
  end
  return total
end

---@param dice integer[]
---@return integer
local function most(dice)
  return max(dice[1], 0) * dice[2] + dice[3]
end

---@param skill integer
---@return integer
local function roll_level(skill)
  local d100 = random(100)
  if d100 >= 101 - max(1, (110 - skill) // 20) then
    return FUMBLE
  elseif d100 >= 96 or d100 > max(skill, 5) then
    return FAILURE
  elseif d100 <= max(1, (skill + 10) // 20) then
    return CRITICAL
  elseif d100 <= max(1, (skill + 2) // 5) then
    return SPECIAL
  end
  return SUCCESS
end

-- Works out what does not change from fight to fight.
---@param man table
local function prepare(man)
  local dex, siz, pow, sum = man.dex, man.siz, man.pow, man.str + man.siz
  local dex_sr = dex <= 5 and 5 or dex <= 8 and 4 or dex <= 12 and 3 or dex <= 15 and 2 or dex <= 18 and 1 or 0
  local siz_sr = siz <= 6 and 3 or siz <= 14 and 2 or siz <= 21 and 1 or 0
  man.sr = dex_sr + siz_sr + man.weapon.sr
  man.hp = max(3, man.con + math.ceil(siz / 4) - 3 + (pow <= 4 and -1 or pow <= 16 and 0 or math.ceil(pow / 4) - 4))
  man.bonus = sum <= 12 and { -1, 4, 0 }
    or sum <= 24 and { 0, 0, 0 }
    or sum <= 32 and { 1, 4, 0 }
    or sum <= 40 and { 1, 6, 0 }
    or { 1 + math.ceil((sum - 40) / 16), 6, 0 }
end

---@param man table
---@return table
local function enter(man)
  local locations = {}
  for index, location in ipairs(LOCATIONS) do
    locations[index] = max(2, math.ceil(man.hp / 3)) + location[2]
  end
  return { man = man, hp = man.hp, locations = locations, weapon = man.weapon.hp, shield = man.shield.hp }
end

---@param man table
---@param item table
---@param kind string
---@return integer
local function roll_damage(man, item, kind)
  local dice = kind == "max" and most or roll
  local total = dice(item.dice) + roll(man.bonus)
  if kind ~= "normal" then
    total = total + (item.crushing and most(man.bonus) or dice(item.dice))
  end
  return max(total, 0)
end

---@param fighter table
---@param damage integer
local function wound(fighter, damage)
  local d20, index = random(20), 1
  while d20 > LOCATIONS[index][1] do
    index = index + 1
  end
  fighter.locations[index] = fighter.locations[index] - damage
  fighter.hp = fighter.hp - damage
  if fighter.locations[index] <= 0 or fighter.hp <= 2 then
    fighter.out = true
  end
end

-- One blow. It looks at nothing that the other man's blow can change, so two can be simultaneous.
---@param attacker table
---@param defender table
local function strike(attacker, defender)
  local attack, parry = attacker.man.attack, defender.man.parry
  local outcome
  if defender.shield > 0 then
    local excess = max(attack - 100, parry - 100, 0)
    outcome = MATRIX[roll_level(attack - excess)][roll_level(parry - excess)]
  else
    outcome = MATRIX[roll_level(attack)][FAILURE]
  end
  if outcome == NOTHING then
    return
  end

  local kind, taker, loss, ignores_armour = table.unpack(outcome, 1, 4)
  local damage
  if taker == "weapon" then
    damage = roll_damage(defender.man, defender.man.shield, kind)
  else
    damage = roll_damage(attacker.man, attacker.man.weapon, kind)
  end
  if taker ~= "body" then
    local owner = taker == "weapon" and attacker or defender
    local excess = max(damage - owner[taker], 0)
    owner[taker] = owner[taker] - (loss == "all" and damage or loss == "excess" and excess or math.min(excess, 1))
    damage = taker == "shield" and excess or 0
    attacker.out = attacker.out or attacker.weapon <= 0
  end
  damage = damage - (ignores_armour and 0 or defender.man.armour)
  if damage > 0 then
    wound(defender, damage)
  end
end

-- Returns the winner, 1 or 2, or else 0; and the number of rounds.
---@param one table
---@param two table
---@return integer winner, integer rounds
local function duel(one, two)
  local a, b = enter(one), enter(two)
  local first, second = a, b
  if two.sr < one.sr or two.sr == one.sr and two.dex > one.dex then
    first, second = b, a
  end
  local simultaneous = one.sr == two.sr and one.dex == two.dex
  for round = 1, ROUND_LIMIT do
    strike(first, second)
    if simultaneous or not (a.out or b.out) then
      strike(second, first)
    end
    if a.out or b.out then
      return a.out and (b.out and 0 or 2) or 1, round
    end
  end
  return 0, ROUND_LIMIT
end

local fights, seed = math.tointeger(tonumber(arg[1] or 100000)), math.tointeger(tonumber(arg[2] or 1))
local men = DUELS[arg[3] or "duel"]
if not (fights and fights > 0 and seed and men) then
  io.stderr:write("usage: lua5.4 duel.lua [FIGHTS [SEED [duel|tied|masters|crushing|brittle]]]\n")
  os.exit(2)
end

math.randomseed(seed)
prepare(men[1])
prepare(men[2])
local wins, rounds, squares = { [0] = 0, 0, 0 }, 0, 0
local started = os.clock()
for _ = 1, fights do
  local winner, length = duel(men[1], men[2])
  wins[winner], rounds, squares = wins[winner] + 1, rounds + length, squares + length * length
end
local seconds, mean = os.clock() - started, rounds / fights

local RESULT = '{"fights":%d,"wins":{"red":%d,"blue":%d},"draws":%d,'
  .. '"mean_rounds":%.4f,"rounds_deviation":%.4f,"fights_per_second":%.0f}'
local deviation = math.sqrt(max(squares / fights - mean * mean, 0))
print(RESULT:format(fights, wins[1], wins[2], wins[0], mean, deviation, fights / max(seconds, 1e-6)))
