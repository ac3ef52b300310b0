-- RQ:G's rules for blows, wherever the editions differ. Another edition overrides these procedures.

local defence = require("blows/defence")
local rqg = require("blows/rqg")

local EACH_FURTHER_DEFENCE = -20
local FEWEST_HIT_POINTS = 3

-- A location has a third of the total, and at least 2. The chest has one more, an arm one less, and a spindly leg two.
local LOCATION_EXTRA = { chest = 1, arm = -1, small = -2 }

-- POW of 4 or less costs a hit point. From 17 on, each 4 points of it add one.
---@param pow integer?
---@return integer
local function hit_points_for_pow(pow)
  if not pow then
    return 0
  elseif pow <= 4 then
    return -1
  end
  return math.max((pow - 13) // 4, 0)
end

-- Each parry or dodge in a round is harder than the one before.
---@type Modifier
local function further_defence(fighter)
  local earlier = fighter.this_round.defences
  if earlier then
    chance.add_last(EACH_FURTHER_DEFENCE * earlier, "further defence")
  end
end

-- For announcing a chance: what a skill over 100, on either side, takes off it.
---@type Opposition
local function over_100(percent, fighter, blow)
  local action = blow and rules.actions[blow.action]
  if not (action and action.blow and blow.weapon and blow.target) then
    return
  end
  local other
  if fighter == blow.actor then
    other = select(2, defence.expected(blow))
  else
    other = chance.of(action.chance or "attack", blow.actor, blow)
  end
  local excess = other and rules.procedures.excess_over_100(percent, other)
  if excess then
    return -excess, "a skill over 100"
  end
end

---@type Ruleset
return {
  procedures = {
    excess_over_100 = {
      help = "What comes off a chance, if anything, when another opposes it.",
      arguments = "own, other",
      gives_way = true,
      run = rqg.excess,
    },
    presume_defence = {
      help = "Without dice, counts the defence that its target would have rolled.",
      arguments = "blow",
      gives_way = true,
      run = function(blow)
        if defence.expected(blow) then
          blow.target.this_round.defences = (blow.target.this_round.defences or 0) + 1
        end
      end,
    },
    hit_points = {
      help = "A fighter's total hit points, if his characteristics give them.",
      arguments = "fighter",
      run = function(fighter)
        if not (fighter.con and fighter.siz) then
          return nil
        end
        local for_siz = (fighter.siz - 9) // 4
        return math.max(fighter.con + for_siz + hit_points_for_pow(fighter.pow), FEWEST_HIT_POINTS)
      end,
    },
    location_points = {
      help = "The hit points of a location of some size, given the total.",
      arguments = "total, size",
      run = function(total, size)
        return math.max(math.max((total + 2) // 3, 2) + (LOCATION_EXTRA[size] or 0), 1)
      end,
    },
    location_table_for = {
      help = "The table on which a blow's location is rolled: a list of 20 locations.",
      arguments = "blow",
      gives_way = true,
      run = function(blow)
        return rules.tables.bodies[blow.target.body or "humanoid"]
      end,
    },
    settle_rolled_blow = {
      help = "Rolls the attack and the defence, and deals what comes of them.",
      arguments = "blow, percent",
      gives_way = true,
      run = rqg.strike,
    },
    parry_damages_weapon = {
      help = "Whether a good parry damages the attacker's weapon, so that dice need the figures of both.",
      arguments = "",
      gives_way = true,
      run = function()
        return true
      end,
    },
    stats_for_being_hit = {
      help = "Names what dice need of anyone who is hit, besides hit points.",
      arguments = "fighter, want",
      gives_way = true,
      run = function() end,
    },
  },

  chances = {
    attack = { opposed = over_100 },
    parry = { opposed = over_100, modifiers = { further = further_defence } },
    dodge = { opposed = over_100, modifiers = { further = further_defence } },
  },

  help = { further = "With RQ:G's blows, -20% for each defence that he has made this round." },
}
