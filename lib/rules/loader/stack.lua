-- Following `extends`, `split_into`, `include` and "+" to put a ruleset's scripts in order.

---@class Loader
local loader = ...

---@class Stack
---@field rules table All that has been merged so far.
---@field items string[] The names that it was built from.
---@field tweak boolean
---@field beneath table<Script, table> What each script was laid over.
---@field applied Script[]
---@field listed table<string, boolean> The costs that an action lists, or once did, until they are removed.

---@param script Script
---@return table layer
function loader.read_header(script)
  local layer = script.layer
  if type(layer) ~= "table" then
    local message = "a ruleset must end by returning a table, as in: return { extends = ... }"
    loader.raise(script, {}, message)
  end
  for key, shape in pairs(loader.header) do
    if layer[key] ~= nil and (not shape.is(layer[key]) or key == "extends" and layer[key] == true) then
      local wanted = key == "extends" and "a ruleset's name in quotes" or shape.wanted
      local message = ("%s must be %s, but is %s"):format(key, wanted, loader.show(layer[key]))
      loader.raise(script, { key }, message)
    end
  end
  if layer.api and layer.api < 1 then
    loader.raise(script, { "api" }, "the first version of the script API is 1")
  elseif layer.api and layer.api > loader.api then
    local message = "this script needs version %d of the script API, and this program has %d"
    loader.raise(script, { "api" }, message:format(layer.api, loader.api))
  end
  return layer
end

---@param stack Stack
---@param script Script
---@param chain Script[] The scripts that are waiting for this one.
local function apply(stack, script, chain)
  local layer = loader.read_header(script)
  chain = { script, table.unpack(chain) }

  ---@param name string
  ---@param key string
  local function apply_named(name, key)
    local other = loader.run(name, script, key, #chain)
    if loader.contains(chain, other) then
      local message = "%s goes round in a circle: %s leads back to %s"
      loader.raise(script, { key }, message:format(key, other.name, script.name))
    elseif not stack.beneath[other] then
      apply(stack, other, chain)
    end
  end

  if layer.extends then
    apply_named(layer.extends, "extends")
  elseif layer.extends == false and #stack.applied > 0 then
    local message = "%s is a whole ruleset, and cannot be stacked on %s"
    loader.raise(nil, {}, message:format(stack.items[#stack.items], stack.items[1]))
  end
  for _, key in ipairs({ "split_into", "include" }) do
    for _, name in ipairs(layer[key] or {}) do
      apply_named(name, key)
    end
  end

  script.item = #stack.items
  loader.checking = loader.checking or loader.first and (script.item > 1 or not script.shipped)
  stack.beneath[script] = stack.rules
  stack.applied[#stack.applied + 1] = script
  script.position = #stack.applied
  stack.rules = loader.merge(stack.rules, script)
  -- However the shipped scripts grow, they leave a GM's own as much fuel.
  if script.shipped then
    loader.refuel()
  end
  for name, cost in pairs(type(layer.costs) == "table" and layer.costs or {}) do
    stack.listed[name] = cost and stack.listed[name] or nil
  end
  for action in pairs(type(layer.actions) == "table" and layer.actions or {}) do
    local cost = (stack.rules.actions[action] or {}).cost
    for _, name in ipairs(type(cost) == "table" and cost or {}) do
      stack.listed[name] = true
    end
  end
end

-- A script that extends a tweak is a tweak too.
---@param script Script
---@return boolean
local function is_whole(script)
  local chain = {}
  while loader.read_header(script).extends and not loader.contains(chain, script) do
    chain[#chain + 1] = script
    script = loader.run(script.layer.extends, script, "extends", #chain)
  end
  return script.layer.extends ~= nil
end

-- `wanted` goes on `base` if it is no whole ruleset, and so on down to the default.
---@param wanted string[]
---@param base string[]?
---@param ... string[]
---@return string[]
local function complete(wanted, base, ...)
  if not base or wanted[1] and is_whole(loader.run(wanted[1])) then
    return wanted
  end
  local items = { table.unpack(complete(base, ...)) }
  local present = {}
  for index, name in ipairs(items) do
    present[index] = loader.run(name)
  end
  for _, name in ipairs(wanted) do
    -- A fight that already has a tweak can be asked to use it.
    if not loader.contains(present, loader.run(name)) then
      items[#items + 1] = name
    end
  end
  return items
end

---@param wanted string[]
---@param ... string[] What to fall back on.
---@return Stack
function loader.stack(wanted, ...)
  local items = complete(wanted, ...)
  ---@type Stack
  local stack = {
    rules = {},
    items = {},
    tweak = items ~= wanted,
    beneath = {},
    applied = {},
    listed = {},
  }
  for _, name in ipairs(items) do
    local script = loader.run(name)
    if stack.beneath[script] then
      loader.raise(nil, {}, ("%s is already part of %s"):format(name, table.concat(stack.items, "+")))
    end
    stack.items[#stack.items + 1] = name
    apply(stack, script, {})
  end
  return stack
end

-- Fills in a script's `rules` or `parent`. Each section is there even if it is empty, and a
-- procedure is its bare function.
---@param view table
---@param rules table
---@param is_for_shipped boolean?
function loader.publish(view, rules, is_for_shipped)
  loader.unlock(view)
  for section, shape in pairs(loader.schema.fields) do
    view[section] = rules[section] or shape.kind ~= "value" and {} or nil
  end
  view.procedures = {}
  for name, procedure in pairs(rules.procedures or {}) do
    view.procedures[name] = (is_for_shipped and procedure.displaced or procedure).run
  end
end
