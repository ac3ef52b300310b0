-- The shape of a ruleset: which keys a script may give, and what each must hold.

---@type Loader
local loader = ...

---@class Shape
---@field kind "value"|"record"|"map"|"data"
---@field is? fun(value: any): boolean For a value: whether it is acceptable.
---@field wanted? string For a value: what is acceptable, in words.
---@field choices? string[] For a value: the words that it may be.
---@field fields? table<string, Shape> For a record.
---@field entry? Shape For a map.
---@field noun? string For a map: what an entry is called.
---@field declared? boolean For a map: a new entry must have `help`, which tells it from a typo.
---@field short? string For a map: the field that an entry sets if it is no table.
---@field stacks? boolean For a map: an entry is added to those before it, and replaces none.

---@param wanted string
---@param is fun(value: any): boolean
---@return Shape
local function value(wanted, is)
  return { kind = "value", wanted = wanted, is = is }
end

---@param fields table<string, Shape>
---@return Shape
local function record(fields)
  return { kind = "record", fields = fields }
end

---@param noun string
---@param entry Shape
---@return Shape
local function map(noun, entry)
  return { kind = "map", noun = noun, entry = entry }
end

---@param noun string
---@param fields table<string, Shape>
---@param short? string
---@return Shape
local function declarations(noun, fields, short)
  return { kind = "map", noun = noun, entry = record(fields), declared = true, short = short }
end

---@param shape Shape
---@param other Shape
---@return Shape
local function either(shape, other)
  local both = value(shape.wanted .. ", or " .. other.wanted, function(given)
    return shape.is(given) or other.is(given)
  end)
  both.choices = shape.choices
  return both
end

---@param wanted string
---@param name type
---@return Shape
local function of_type(wanted, name)
  return value(wanted, function(given)
    return type(given) == name
  end)
end

---@param choices string[]
---@return Shape
local function one_of(choices)
  local shape = value('"' .. table.concat(choices, '" or "') .. '"', function(given)
    return loader.contains(choices, given)
  end)
  shape.choices = choices
  return shape
end

local TEXT = of_type("text in quotes", "string")
local FLAG = of_type("true or false", "boolean")
local FUNCTION = of_type("a function", "function")
local NUMBER = value("a whole number", function(given)
  return math.type(given) == "integer" and given >= -1000000 and given <= 1000000
end)
local NAMES = value('a list of names, such as { "a", "b" }', function(given)
  if type(given) ~= "table" then
    return false
  end
  for key, name in pairs(given) do
    if math.type(key) ~= "integer" or key < 1 or key > #given or type(name) ~= "string" then
      return false
    end
  end
  return true
end)
local WORDS = either(TEXT, NAMES)
local SCALAR = either(NUMBER, either(FLAG, TEXT))
local USES = either(TEXT, either(of_type("a table of slots", "table"), FUNCTION))
local OVERFLOW = either(one_of({ "refuse", "carry", "allow", "queue" }), FUNCTION)

local STATS = declarations("stat", {
  help = TEXT,
  says = WORDS,
  type = one_of({ "number", "flag", "text", "dice", "choice", "fighter" }),
  choices = NAMES,
  choices_from = TEXT,
  default = SCALAR,
  min = NUMBER,
  max = NUMBER,
  scale = NUMBER,
  rare = FLAG,
  describes = FLAG,
})

local MEASURES = declarations("measure", {
  help = TEXT,
  label = TEXT,
  headline = TEXT,
  share = FLAG,
  order = NUMBER,
  count = FUNCTION,
})

local hooks = map("event", FUNCTION)
hooks.stacks = true

loader.schema = record({
  title = TEXT,
  options = declarations("option", {
    help = TEXT,
    default = SCALAR,
    in_format_1 = SCALAR,
    choices = NAMES,
    min = NUMBER,
    max = NUMBER,
  }, "default"),
  stats = record({ fighter = STATS, weapon = STATS, spell = STATS, location = STATS }),
  tables = map("table", { kind = "data" }),
  slots = declarations("slot", { help = TEXT, count = NUMBER }, "count"),
  lanes = map("lane", TEXT),
  costs = map("cost", FUNCTION),
  procedures = declarations("procedure", { help = TEXT, arguments = TEXT, gives_way = FLAG, run = FUNCTION }, "run"),
  every_action = record({
    lanes = either(NAMES, FUNCTION),
    overflow = OVERFLOW,
    uses = USES,
    at = FUNCTION,
    forbids = map("ban", FUNCTION),
    extra = map("extra cost", FUNCTION),
    waits = map("wait", FUNCTION),
  }),
  actions = declarations("action", {
    help = TEXT,
    says = WORDS,
    clauses = map("clause", TEXT),
    describe = FUNCTION,
    hostile = FLAG,
    blow = FLAG,
    chance = TEXT,
    never = FUNCTION,
    while_out = FUNCTION,
    can_follow = FUNCTION,
    replaces_orders = FLAG,
    prepare = FUNCTION,
    forbids = map("ban", FUNCTION),
    uses = USES,
    cost = either(NAMES, NUMBER),
    at = FUNCTION,
    extra = map("extra cost", FUNCTION),
    waits = map("wait", FUNCTION),
    lanes = either(NAMES, FUNCTION),
    phase = either(one_of({ "ready", "blow", "end" }), FUNCTION),
    overflow = OVERFLOW,
    interrupts = FLAG,
    involuntary = FLAG,
    quiet = FLAG,
    routine = FLAG, -- Accepted from older scripts, and means nothing.
    accepted = FUNCTION,
    attempt = FUNCTION,
    lands = FUNCTION,
    fails = FUNCTION,
    cancelled = FUNCTION,
  }),
  happenings = declarations("happening", {
    help = TEXT,
    says = WORDS,
    clauses = map("clause", TEXT),
    describe = FUNCTION,
    forbids = map("ban", FUNCTION),
    happens = FUNCTION,
    any_time = FLAG,
    ruling = FLAG,
    lowers = TEXT,
    raises = TEXT,
    removes = TEXT,
  }),
  defences = declarations("defence", { help = TEXT, by = FUNCTION, closed = map("ban", FUNCTION) }),
  chances = declarations("chance", {
    help = TEXT,
    skill = FUNCTION,
    modifiers = map("modifier", FUNCTION),
    opposed = FUNCTION,
    thresholds = FUNCTION,
  }),
  every_chance = record({ modifiers = map("modifier", FUNCTION) }),
  questions = declarations("question", { help = TEXT, answers = NAMES, tactics = FUNCTION }, "tactics"),
  timing = record({
    tie = FUNCTION,
    stage = FUNCTION,
    declares = FUNCTION,
    declares_tie = FUNCTION,
    show = FUNCTION,
    origin = FUNCTION,
    counts_down = FLAG,
    highest_first = FLAG,
    refund = FLAG,
  }),
  tactics = FUNCTION,
  choose_target = FUNCTION,
  order_conditions = declarations("condition", { help = TEXT, says = WORDS, holds = FUNCTION }),
  measures = record({ fighter = MEASURES, side = MEASURES, is_player = FUNCTION }),
  card = record({ lines = FUNCTION, improve = FUNCTION, facts = map("card section", FUNCTION) }),
  status = map("status entry", FUNCTION),
  sheet = map("sheet entry", FUNCTION),
  states = map("state", FUNCTION),
  identify = FUNCTION,
  checks = map("check", FUNCTION),
  events = map("event", TEXT),
  reports = map("report", TEXT),
  unconfirmed = map("unconfirmed rule", TEXT),
  on = hooks,
})

-- What a script says about itself, which is no part of the rules.
loader.header = {
  api = NUMBER,
  extends = either(TEXT, FLAG),
  include = NAMES,
  split_into = NAMES,
  steady = FLAG, -- Likewise.
  gives_way = FLAG,
  help = of_type("a table, with a line of help for each name", "table"),
}
