-- Checking that a merged ruleset hangs together, and laying it out as lists for C to read.

---@class Loader
local loader = ...

local fault, below, in_order = loader.fault, loader.below, loader.in_order

local MAX_SLOTS, MAX_LANES = 8, 8

---@param name string
---@param run function
---@param path string Of the map that holds it, with a dot at the end.
---@return table
local function rule(name, run, path)
  path = path .. name
  return { name = name, label = loader.spaced(name), path = path, run = run, script = loader.origin[path].index }
end

---@param list table[]
---@param map table<string, function>?
---@param path string
---@return table[] list
local function append(list, map, path)
  for _, name in ipairs(in_order(map)) do
    ---@cast map -nil
    list[#list + 1] = rule(name, map[name], path)
  end
  return list
end

---@param rules table
---@param section string
---@param name any
---@param path string[]
---@return boolean found
local function require_entry(rules, section, name, path)
  if (rules[section] or {})[name] then
    return true
  end
  local entry = { section, tostring(name) }
  if loader.is_faulty(entry) then
    return false
  elseif loader.origin[table.concat(entry, ".")] then
    local message = "'%s' is removed from %s, but %s still needs it"
    fault(loader.latest(path, entry), message:format(entry[2], section, path[2] or path[1]))
  else
    local message = ("there is no '%s' in %s"):format(entry[2], section)
    fault(path, message .. loader.suggestion(name, in_order(rules[section])))
  end
  return false
end

-- The script highest in the stack that gave any part of an entry.
---@param stack Stack
---@param section string
---@param name string
---@return integer
local function last_script(stack, section, name)
  for position = #stack.applied, 1, -1 do
    local script = stack.applied[position]
    local given = script.layer[section]
    if type(given) == "table" and given[name] then
      return script.index
    end
  end
  return 0
end

-- What actions and happenings have in common.
---@param stack Stack
---@param section string
---@param name string
---@return table
local function digest_verb(stack, section, name)
  local spec = stack.rules[section][name]
  return {
    name = name,
    help = spec.help,
    forms = loader.forms(spec),
    script = last_script(stack, section, name),
    spec = spec,
    forbids = append({}, spec.forbids, ("%s.%s.forbids."):format(section, name)),
  }
end

---@param rules table
---@param spec table
---@param path string[]
local function check_action(rules, spec, path)
  for _, lane in ipairs(type(spec.lanes) == "table" and spec.lanes or {}) do
    require_entry(rules, "lanes", lane, below(path, "lanes"))
  end
  local uses = type(spec.uses) == "string" and { [spec.uses] = 1 } or spec.uses
  for slot, count in pairs(type(uses) == "table" and uses or {}) do
    if math.type(count) ~= "integer" or count < 0 then
      fault(below(path, "uses"), "uses must give a count for each slot, as in { action = 2 }")
    else
      require_entry(rules, "slots", slot, below(path, "uses"))
    end
  end
  if spec.chance then
    require_entry(rules, "chances", spec.chance, below(path, "chance"))
  end
  for _, key in ipairs({ "at", "extra", "waits", "attempt", "lands", "fails", "blow" }) do
    if spec[key] and not spec.cost then
      local message = "%s has no cost, so it never lands and `%s` would do nothing; give it one, if only cost = 0"
      return fault(loader.latest(below(path, key), below(path, "cost")), message:format(path[2], key))
    end
  end
end

---@param stack Stack
---@param name string
---@return table
local function digest_action(stack, name)
  local rules, action = stack.rules, digest_verb(stack, "actions", name)
  local spec, path = action.spec, "actions." .. name
  local shared = rules.every_action or {}
  check_action(rules, spec, { "actions", name })

  action.lanes = spec.lanes or shared.lanes
  action.overflow = spec.overflow or shared.overflow
  action.terms = {}
  local fixed = type(spec.cost) == "number" and spec.cost
  if fixed then
    local term = rule("cost", function()
      return fixed
    end, path .. ".")
    term.name, term.label = name, loader.spaced(name)
    action.terms[1] = term
  end
  for _, cost in ipairs(not fixed and spec.cost or {}) do
    if require_entry(rules, "costs", cost, { "actions", name, "cost", cost }) then
      table.insert(action.terms, rule(cost, rules.costs[cost], "costs."))
    end
  end
  action.cost_count = #action.terms
  action.times = { spec.at and rule("at", spec.at, path .. ".") }
  action.uses = spec.uses
  append(action.terms, spec.extra, path .. ".extra.")
  action.waits = append({}, spec.waits, path .. ".waits.")
  if not (spec.quiet or spec.involuntary) then
    append(action.forbids, shared.forbids, "every_action.forbids.")
    append(action.terms, shared.extra, "every_action.extra.")
    append(action.waits, shared.waits, "every_action.waits.")
    action.times[#action.times + 1] = shared.at and rule("at", shared.at, "every_action.")
    if spec.cost and not spec.uses then
      action.uses = shared.uses
    end
  end
  return action
end

---@param stack Stack
local function check_whole(stack)
  local rules = stack.rules
  for _, name in ipairs(in_order(rules.costs)) do
    -- The list that names it may have been left out for a fault of its own.
    if not stack.listed[name] and not (loader.has_rejected and loader.mentions(nil, '"' .. name .. '"')) then
      local message = ("no action has a cost called '%s'"):format(name)
      local nearest = loader.nearest(name, loader.keys(stack.listed))
      fault(
        { "costs", name },
        message
          .. (
            nearest and ("; did you mean '%s'?"):format(nearest)
            or "; to add one to an action, put it in that action's `extra`"
          )
      )
    end
  end
  for _, name in ipairs(in_order(rules.procedures)) do
    if not rules.procedures[name].run then
      fault({ "procedures", name }, ("procedure %s needs a function called `run`"):format(name))
    end
  end
  for section, most in pairs({ slots = MAX_SLOTS, lanes = MAX_LANES }) do
    local excess = in_order(rules[section])[most + 1]
    if excess then
      fault({ section, excess }, ("a ruleset may have %d %s at most"):format(most, section))
    end
  end
  local shared = rules.every_action or {}
  check_action(rules, { lanes = shared.lanes, uses = shared.uses }, { "every_action" })
end

---@param rules table
---@return table[]
local function list_events(rules)
  local names = { table.unpack(loader.engine_events) }
  for _, name in ipairs(in_order(rules.events)) do
    if loader.contains(names, name) then
      fault({ "events", name }, ("the engine already has an event called '%s'"):format(name))
    end
    names[#names + 1] = name
  end
  for _, name in ipairs(in_order(rules.on)) do
    if not loader.contains(names, name) and not loader.is_faulty({ "events", name }) then
      fault({ "on", name }, ("there is no event '%s'"):format(name) .. loader.suggestion(name, names))
    end
  end
  local events = {}
  for index, name in ipairs(names) do
    events[index] = { name = name, hooks = (rules.on or {})[name] or {} }
  end
  return events
end

-- A GM's scripts that may work something out from stats as they are given, and not as they change.
---@param stack Stack
---@return string[]
local function list_without_set(stack)
  local names = {}
  for _, script in ipairs(stack.applied) do
    local on = script.layer.on
    if not script.shipped and type(on) == "table" and (on.join or on.weapon or on.spell) and not on.stats_set then
      names[#names + 1] = script.name
    end
  end
  return names
end

---@param map table?
---@param digest fun(name: string, spec: table): table
---@return table[]
local function list(map, digest)
  local items = {}
  for index, name in ipairs(in_order(map)) do
    ---@cast map -nil
    items[index] = digest(name, map[name])
  end
  return items
end

-- What the odds have already, for a side or a fighter.
local BUILT_IN_MEASURES =
  { "name", "side", "group", "members", "effect", "summary", "wins", "first_blows", "lost", "spoiled" }
local LAST_ORDER = 1000

-- Those of sides and then those of fighters, each in their `order`.
---@param rules table
---@return table[]
local function list_measures(rules)
  local all = {}
  for _, owner in ipairs({ "side", "fighter" }) do
    local measures = list((rules.measures or {})[owner], function(name, spec)
      if loader.contains(BUILT_IN_MEASURES, name) then
        fault({ "measures", owner, name }, ("the odds already have something called '%s'"):format(name))
      elseif owner == "fighter" and (rules.measures.side or {})[name] then
        fault({ "measures", owner, name }, ("a side's measure is already called '%s'"):format(name))
      elseif not spec.count then
        fault({ "measures", owner, name }, ("measure %s needs a function called `count`"):format(name))
      elseif spec.headline and not spec.share then
        fault({ "measures", owner, name, "headline" }, "a headline tells of a share of fights, so add share = true")
      end
      return { name = name, label = spec.label or loader.spaced(name), of_side = owner == "side", spec = spec }
    end)
    table.sort(measures, function(a, b)
      return (a.spec.order or LAST_ORDER) < (b.spec.order or LAST_ORDER)
    end)
    table.move(measures, 1, #measures, #all + 1, all)
  end
  return all
end

-- The ruleset's own checks of its tables, which only it knows the shape of.
---@param rules table
local function run_checks(rules)
  ---@param keys any[] From `tables` down to the one at fault.
  ---@return string[]
  local function path_to(keys)
    local path = { "tables" }
    for _, key in ipairs(keys) do
      path[#path + 1] = tostring(key)
    end
    return path
  end
  ---@type Complain
  local function complain(keys, message)
    fault(path_to(keys), tostring(message))
  end
  -- A key that a GM's script reads is that script's own business.
  ---@type Complain
  local function unknown_key(keys, message)
    if loader.reads(tostring(keys[#keys])) then
      return
    elseif loader.is_from_save then
      return loader.doubt(path_to(keys), tostring(message))
    end
    complain(keys, message)
  end
  for _, name in ipairs(in_order(rules.checks)) do
    rules.checks[name](complain, loader.suggestion, unknown_key)
  end
end

-- The loader's one entry.
---@param view table To be filled in: the global `rules` of a GM's scripts.
---@param shipped_view table That of the shipped ones.
---@param ... string[] The stack that is wanted, then those to fall back on.
---@return table
function loader.load(view, shipped_view, ...)
  local stack = loader.stack(...)
  local rules = stack.rules
  loader.drop_clashing_clauses(stack)
  if loader.checking then
    check_whole(stack)
    loader.check_words(rules)
    loader.check_help(stack)
  end
  loader.refuel()
  local stats, locations = loader.list_stats(rules), loader.list_names(rules, "locations")
  local digest = {
    title = rules.title,
    stack = stack.items,
    tweak = stack.tweak,
    options = loader.list_options(rules),
    stats = stats,
    weapons = loader.list_known(rules, "weapon", stats),
    spells = loader.list_known(rules, "spell", stats),
    body_parts = locations,
    locations = loader.list_names(rules, "location_groups", locations),
    tables = rules.tables or {},
    lanes = in_order(rules.lanes),
    reports = in_order(rules.reports),
    tactics = rules.tactics,
    choose_target = rules.choose_target,
    order_conditions = list(rules.order_conditions, function(name, spec)
      if not (spec.holds and spec.says) then
        fault({ "order_conditions", name }, ("condition %s needs `says`, and a function called `holds`"):format(name))
      end
      return digest_verb(stack, "order_conditions", name)
    end),
    measures = list_measures(rules),
    is_player = (rules.measures or {}).is_player,
    card = rules.card or {},
    card_facts = append({}, (rules.card or {}).facts, "card.facts."),
    status = append({}, rules.status, "status."),
    sheet = append({}, rules.sheet, "sheet."),
    states = append({}, rules.states, "states."),
    identify = rules.identify,
    without_set = list_without_set(stack),
    timing = loader.digest_timing(rules),
    questions = loader.list_questions(rules),
    names = loader.names_wanted and loader.list_rule_names(stack),
    events = list_events(rules),
    slots = list(rules.slots, function(name, spec)
      if (spec.count or -1) < 0 then
        fault({ "slots", name, "count" }, ("slot %s needs a count of 0 or more"):format(name))
      end
      return { name = name, count = spec.count }
    end),
    actions = list(rules.actions, function(name)
      return digest_action(stack, name)
    end),
    happenings = list(rules.happenings, function(name)
      return digest_verb(stack, "happenings", name)
    end),
    defences = list(rules.defences, function(name, spec)
      return { name = name, by = spec.by, closed = append({}, spec.closed, "defences." .. name .. ".closed.") }
    end),
    chances = list(rules.chances, function(name, spec)
      local modifiers = append({}, spec.modifiers, "chances." .. name .. ".modifiers.")
      append(modifiers, (rules.every_chance or {}).modifiers, "every_chance.modifiers.")
      return {
        name = name,
        skill = spec.skill,
        modifiers = modifiers,
        opposed = spec.opposed,
        thresholds = spec.thresholds,
      }
    end),
  }
  loader.add_answer_happenings(digest)

  loader.publish(view, rules)
  loader.publish(shipped_view, rules, true)
  for _, script in ipairs(stack.applied) do
    if loader.mentions(script, "parent") then
      loader.publish(script.parent, stack.beneath[script], script.shipped)
    end
  end
  if loader.checking and not loader.has_rejected then
    loader.refuel()
    run_checks(rules)
  end
  return digest
end
