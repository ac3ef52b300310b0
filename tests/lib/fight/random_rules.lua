-- Makes a ruleset from a seed, by combining the script API's features with no regard for sense.
-- Its actions are a, b, c and d, and its happenings are x and y. Some also misuse the API.

local ACTIONS = { "a", "b", "c", "d", "timer" }
local LANES = { { "left" }, { "right" }, { "left", "right" }, {} }
local OVERFLOWS = { "refuse", "refuse", "carry", "queue", "allow" }
local PHASES = { "ready", "blow", "end" }
local USES = { {}, {}, { go = 1 }, { go = 2 } }
local WRONG = { false, true, "text", -1, 0, 1, 1.5, 1e300, math.maxinteger, math.mininteger, {}, { {} }, "\0\xff" }
-- stylua: ignore
local ENGINE_FIELDS = {
  "id", "name", "group", "side", "line", "out", "weapons", "spells", "plan", "this_round", "action", "actor",
  "target", "weapon", "landed", "failed", "cancelled", "simultaneous", "forced", "latest", "hostile", "n",
}

local PRIME = 2147483647

local function mix(a, b)
  local n = (a % PRIME * 48271 + b % PRIME + 12345) % PRIME
  n = (n * n + 7919 * n) % PRIME
  return (n * n + 104729) % PRIME
end

local function of(list, n)
  return list[n % #list + 1]
end

-- A number that depends on the state of the fight, and so is the same whenever it is asked for.
local function now(salt, thing)
  local id = type(thing) == "table" and math.tointeger(thing.id) or 0
  return mix(mix(salt, id), fight.round() * 1000 + (fight.scene().mood or 0))
end

local function someone(n)
  return fight.find(of({ "Asta", "Cara", "Broo 1", "Broo 2" }, n)) or fight.fighters()[1]
end

local function some_act(n, thing)
  if type(thing) == "table" and thing.action and n % 2 == 0 then
    return thing
  end
  local plan = someone(n).plan
  return plan[n // 7 % (#plan + 1) + 1]
end

local function adding(name)
  return function(n)
    fight[name](someone(n), of(ACTIONS, n // 5), { n = n % 7, target = someone(n // 11) })
  end
end

local function calling(name, ...)
  local first, second = ...
  return function(n)
    fight[name](someone(n), first, second)
  end
end

local CHANGES = {
  adding("declare"),
  adding("try"),
  adding("insert"),
  adding("insert"),
  calling("retime", "whim"),
  calling("retime", "whim"),
  calling("retime", "whim"),
  calling("ask"),
  calling("follow_orders"),
  calling("happen", "x"),
  calling("remove", "whim"),
  calling("restore"),
  calling("restore"),
  calling("spend", "go"),
  calling("grant", "go", 2),
  function(n, thing)
    local act = some_act(n, thing)
    if act then
      fight.cancel(act, "whim")
    end
  end,
  function(_, thing)
    fight.emit("own", thing)
  end,
  function(n, thing)
    -- An act that is kept may outlive its round.
    local scene = fight.scene()
    if scene.kept then
      fight.when(scene.kept)
      fight.cancel(scene.kept, "kept")
    end
    scene.kept = some_act(n, thing)
  end,
  function(n)
    fight.note(tostring(dice.roll(6)), someone(n))
  end,
}

local function overwrite(n, thing)
  local victim = some_act(n, thing) or someone(n)
  if n // 3 % 2 == 0 then
    victim = someone(n)
  end
  local value = of(WRONG, n // 97)
  if n // 13 % 4 == 0 then
    value = of({ someone(n // 17), some_act(n // 19) or victim }, n // 23)
  elseif n // 13 % 4 == 1 then
    value = nil
  end
  victim[of(ENGINE_FIELDS, n // 101)] = value
end

return function(seed)
  local drawn = 0
  local function draw()
    drawn = drawn + 1
    return mix(mix(seed, 0), drawn)
  end
  local function maybe(percent, value)
    if draw() % 100 < percent then
      return value
    end
  end
  local overwrites, lies, endless = maybe(25, true), maybe(15, true), maybe(5, true)

  -- A function for the engine to ask, which gives one of `answers`.
  local function asked(answers)
    local salt = draw()
    return function(thing)
      local n = now(salt, thing)
      if lies and n // 31 % 60 == 0 then
        return of(WRONG, n), of(WRONG, n // 13)
      end
      return of(answers, n)
    end
  end
  local function fixed_or_asked(answers)
    return maybe(50, of(answers, draw())) or asked(answers)
  end
  local function hook()
    local salt, percent = draw(), of({ 10, 40, 100 }, draw())
    local changes = { of(CHANGES, draw()), of(CHANGES, draw()), overwrites and maybe(40, overwrite) }
    return maybe(35, function(thing)
      local scene, n = fight.scene(), now(salt, thing)
      if scene.round ~= fight.round() then
        scene.round, scene.changes = fight.round(), 0
      end
      if fight.in_round() and someone(n) and n // 1000 % 100 < percent and (endless or scene.changes < 25) then
        scene.mood, scene.changes = (scene.mood or 0) + 1, scene.changes + 1
        of(changes, n // 3)(n, thing)
      end
    end)
  end

  local function action(name)
    local made = {
      help = "An action.",
      says = name .. " [<target>] [by <n>]",
      hostile = maybe(40, true),
      involuntary = maybe(10, true),
      uses = maybe(50, fixed_or_asked(USES)),
      forbids = { whim = maybe(20, asked({ false, false, false, "no" })) },
      accepted = hook(),
      cancelled = hook(),
    }
    if name == "d" and maybe(50, true) then
      return made
    end
    local latest, change = maybe(20, asked({ 3, 9, 40 })), hook()
    function made.prepare(act)
      act.latest = latest and latest(act)
      if change then
        change(act)
      end
    end
    made.cost = {}
    made.extra = { whim = asked(of({ { 0, 1, 2, 3 }, { 1, 3, 5, 8 }, { -2, 0, 4, 11, 15, 30 } }, draw())) }
    made.waits = { whim = maybe(25, asked({ 0, 4, 12, 20 })) }
    made.lanes, made.overflow = maybe(70, fixed_or_asked(LANES)), fixed_or_asked(OVERFLOWS)
    made.phase, made.interrupts = maybe(40, fixed_or_asked(PHASES)), maybe(20, true)
    made.quiet = name == "timer" or nil
    made.attempt = maybe(30, hook() or asked({ true, false }))
    made.lands, made.fails = hook(), hook()
    return made
  end

  local ruleset = {
    extends = of({ false, false, false, false, false, false, "rqg", "rq3-house" }, draw()),
    lanes = { left = "One lane.", right = "Another." },
    slots = { go = { help = "A slot.", count = 1 + draw() % 5 } },
    events = { own = "An event." },
    actions = {},
    happenings = {
      x = { help = "A happening.", says = "x", happens = hook() or print },
      y = { help = "Another.", says = "y", any_time = true, happens = hook() or print },
    },
    timing = {
      stage = maybe(60, asked(of({ { 1 }, { 0, 1 }, { 0, 1, 2, 5 } }, draw()))),
      tie = maybe(50, asked({ 0, 0, 1 })),
      declares = maybe(20, asked({ 1, 2, false })),
      show = maybe(15, asked({ "then" })),
      origin = maybe(15, asked({ 0, 20 })),
      counts_down = maybe(10, true),
      refund = maybe(30, true),
    },
    status = { whim = maybe(30, asked({ false, "odd", { "one", "two" } })) },
    on = {},
  }
  if not ruleset.extends then
    ruleset.stats = { fighter = { side = { help = "His side.", type = "text" } } }
    ruleset.options = { round_length = maybe(85, { help = "In SR.", default = of({ 12, 12, 5, 1 }, draw()) }) }
    ruleset.tactics = maybe(20, hook())
  end
  for _, name in ipairs(ACTIONS) do
    ruleset.actions[name] = action(name)
  end
  -- stylua: ignore
  for _, name in ipairs({
    "join", "ready", "round_start", "fighter_round", "accepted", "cancelled", "statements_made", "change_of_intent",
    "moved", "landed", "moment_end", "out", "back_in", "round_end", "own",
  }) do
    ruleset.on[name] = hook()
  end
  return ruleset
end
