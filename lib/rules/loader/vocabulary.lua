-- The words of actions, happenings and stats: making sure that a fight can say each of them.

---@class Loader
local loader = ...

local fault, below, in_order = loader.fault, loader.below, loader.in_order

-- What the engine itself puts in an act or a happening, and so no parameter may be called.
local ENGINE_FIELDS = {
  actions = { "id", "action", "actor", "line", "landed", "failed", "cancelled", "simultaneous", "forced" },
  happenings = { "actor", "line" },
  order_conditions = {},
}
local USUAL_TYPES = { target = "fighter", weapon = "weapon", spell = "spell" }

-- The first words that mean something else in a fight.
local TAKEN = { actions = "nothing", happenings = "fails", order_conditions = "unless" }

---@param says string|string[]|nil
---@return string[]
local function as_list(says)
  return type(says) == "string" and { says } or says --[[@as string[]?]] or {}
end

-- An action's or a happening's forms, each with all its clauses.
---@param spec table
---@return string[]
function loader.forms(spec)
  local forms = {}
  for index, form in ipairs(as_list(spec.says)) do
    for _, clause in ipairs(in_order(spec.clauses)) do
      form = ("%s [%s]"):format(form, spec.clauses[clause])
    end
    forms[index] = form
  end
  return forms
end

-- What would make another text clash with a clause: its opening words, and its parameters' keys.
---@param clause string
---@return string[]
local function marks_of(clause)
  local at = clause:find("<", 1, true)
  local marks = { at and clause:sub(1, at) or clause }
  if at == 1 then
    marks = {}
  end
  while at do
    local stop = clause:find(":", at, true) or clause:find(">", at, true) or #clause
    marks[#marks + 1] = clause:sub(at, stop - 1)
    at = clause:find("<", stop, true)
  end
  return marks
end

---@param spec table
---@param name string Of a clause that gives way.
---@param path string[] Of the action's clauses.
---@return boolean
local function clashes(spec, name, path)
  local texts = {}
  if not loader.author({ path[1], path[2], "says" }).shipped then
    texts = { table.unpack(as_list(spec.says)) }
  end
  for other, text in pairs(spec.clauses) do
    if not loader.gives_way(below(path, other)) and not loader.author(below(path, other)).shipped then
      texts[#texts + 1] = text
    end
  end
  for _, text in ipairs(texts) do
    for _, mark in ipairs(marks_of(spec.clauses[name])) do
      if text:find(mark, 1, true) then
        return true
      end
    end
  end
  return false
end

-- A GM's script may have given an action some words before the shipped rules had them.
---@param stack Stack
function loader.drop_clashing_clauses(stack)
  for _, script in ipairs(stack.applied) do
    local actions = not script.shipped and script.layer.actions
    for action in pairs(type(actions) == "table" and actions or {}) do
      local spec, path = (stack.rules.actions or {})[action], { "actions", action, "clauses" }
      local order = in_order(spec and spec.clauses)
      for position = #order, 1, -1 do
        local name = order[position]
        if loader.gives_way(below(path, name)) and clashes(spec, name, path) then
          spec.clauses[table.remove(order, position)] = nil
        end
      end
    end
  end
end

---@param section string
---@param text string
---@return string? problem, Form? form
local function read_form(section, text)
  local form, problem = loader.read_form(text)
  if not form then
    return problem
  end
  for key, kind in pairs(form.parameters) do
    if loader.contains(ENGINE_FIELDS[section], key) then
      return ("a parameter cannot be called '%s', which the engine uses, in the form \"%s\""):format(key, text)
    elseif (USUAL_TYPES[key] or kind) ~= kind then
      return ("'%s' is always a %s, so this needs another name, in the form \"%s\""):format(key, USUAL_TYPES[key], text)
    end
  end
  if (form.required .. " "):find(TAKEN[section] .. " ", 1, true) == 1 then
    return ("a form cannot begin with '%s', which already has a meaning in a fight"):format(TAKEN[section])
  end
  return nil, form
end

-- Blames the form itself, or else the first clause that spoils it.
---@param spec table
---@param path string[]
---@param text string
---@return Form?
local function check_form(spec, path, text)
  local blamed = below(path, "says")
  local problem, form = read_form(path[1], text)
  for _, clause in ipairs(in_order(spec.clauses)) do
    if not problem then
      text = ("%s [%s]"):format(text, spec.clauses[clause])
      blamed = loader.latest(below(path, "says"), below(below(path, "clauses"), clause))
      problem = read_form(path[1], text)
    end
  end
  if problem then
    fault(blamed, problem)
  end
  return form
end

-- Of two things with the same words, a fight gets the first.
---@param owners table<string, string[]> The path that has each spelling so far.
---@param words string
---@param path string[]
local function claim_words(owners, words, path)
  local first = owners[words] or path
  owners[words] = first
  if first[#first - 1] ~= path[#path - 1] and not loader.gives_way({ table.unpack(path, 1, #path - 1) }) then
    local message = "%s and %s are both written '%s', and a fight will get %s"
    local winner = first[#first - 1]
    loader.doubt(loader.latest(first, path), message:format(winner, path[#path - 1], words, winner))
  end
end

---@param spec table
---@param path string[]
local function check_wordless(spec, path)
  local name = path[2]
  if loader.origin[table.concat(path, ".") .. ".says"] or loader.is_faulty(path) then
    return
  elseif in_order(spec.clauses)[1] then
    return fault(below(path, "clauses"), ("%s has no `says` for its clauses to follow"):format(name))
  end
  if not (loader.mentions(nil, '"' .. name .. '"') or loader.mentions(nil, "'" .. name .. "'")) then
    local message = 'nothing can bring %s about; give it words, as in says = "%s"'
    loader.doubt(path, message:format(name, loader.spaced(name)))
  end
end

---@param rules table
function loader.check_words(rules)
  for section in pairs(TAKEN) do
    local owners = {}
    for _, name in ipairs(in_order(rules[section])) do
      local spec, path = rules[section][name], { section, name }
      for _, text in ipairs(as_list(spec.says)) do
        local form = check_form(spec, path, text)
        if form then
          claim_words(owners, form.required, below(path, "says"))
        end
      end
      check_wordless(spec, path)
    end
  end
  for owner, stats in pairs(rules.stats or {}) do
    local owners = {}
    for _, key in ipairs(in_order(stats)) do
      for _, words in ipairs(as_list(stats[key].says or key)) do
        claim_words(owners, loader.fold(words), { "stats", owner, key, "says" })
      end
    end
  end
end
