-- Options, stats and the tables of known gear: checking them, and listing them for C.

---@class Loader
local loader = ...

local fault, below = loader.fault, loader.below

---@class Domain
---@field type string
---@field min integer
---@field max integer
---@field choices string[]?

local TYPE_OF_DEFAULT = { number = "number", boolean = "flag", string = "text" }

-- The fields that the engine itself keeps on a fighter or on gear.
local RESERVED = {
  fighter = { "id", "name", "group", "line", "weapons", "spells", "plan", "this_round", "out" },
  weapon = { "name", "line", "resembles" },
  spell = { "name", "line", "resembles" },
  location = {},
}

---@param declared table
---@param path string[]
---@return Domain
local function domain_of(declared, path)
  local domain = {
    type = declared.choices and "choice" or declared.type or TYPE_OF_DEFAULT[type(declared.default)],
    min = declared.min or 0,
    max = declared.max or 10000,
    choices = declared.choices,
  }
  if domain.type == "choice" and #(domain.choices or {}) == 0 then
    fault(path, path[#path] .. " needs a list of choices")
  elseif domain.min > domain.max then
    fault(
      loader.latest(below(path, "min"), below(path, "max")),
      ("the min of %s is more than its max"):format(path[#path])
    )
  end
  return domain
end

---@param domain Domain
---@param value any
---@param path string[]
---@param name string
local function check_value(domain, value, path, name)
  local wanted
  if domain.type == "number" then
    if math.type(value) ~= "integer" or value < domain.min or value > domain.max then
      wanted = ("a whole number from %d to %d"):format(domain.min, domain.max)
    end
  elseif domain.type == "flag" then
    wanted = type(value) ~= "boolean" and "true or false"
  elseif domain.type == "choice" then
    if domain.choices and not loader.contains(domain.choices, value) then
      local message = ("%s cannot be %s"):format(name, loader.show(value))
      fault(path, message .. loader.suggestion(value, domain.choices))
    end
  elseif domain.type == "dice" then
    wanted = not (type(value) == "string" and loader.is_dice(value)) and 'dice, such as "1D8+1"'
  else
    wanted = type(value) ~= "string" and "text in quotes"
  end
  if wanted then
    fault(path, ("%s must be %s, but is %s"):format(name, wanted, loader.show(value)))
  end
end

-- A default may stop being allowed because a later script narrows what is.
---@param path string[]
---@return string[]
local function blame_for_default(path)
  return loader.latest(below(path, "default"), below(path, "choices"), below(path, "min"), below(path, "max"))
end

---@param rules table
---@return table[]
function loader.list_options(rules)
  local list = {}
  for _, name in ipairs(loader.in_order(rules.options)) do
    local option, path = rules.options[name], { "options", name }
    -- The type is that of the default with which the option was first declared.
    local first = loader.origin["options." .. name].layer.options[name]
    local domain = domain_of(option, path)
    domain.type = option.choices and "choice" or TYPE_OF_DEFAULT[type(first.default)] or domain.type
    if option.default == nil then
      fault(path, ("option %s needs a default"):format(name))
    elseif loader.checking then
      check_value(domain, option.default, blame_for_default(path), "option " .. name)
    end
    list[#list + 1] = { name = name, help = option.help, domain = domain, value = tostring(option.default) }
    if option.in_format_1 ~= nil then
      check_value(domain, option.in_format_1, below(path, "in_format_1"), "option " .. name)
      list[#list].in_format_1 = tostring(option.in_format_1)
    end
  end
  return list
end

---@param rules table
---@return table[]
function loader.list_stats(rules)
  local list = {}
  for _, owner in ipairs({ "fighter", "weapon", "spell", "location" }) do
    local stats = (rules.stats or {})[owner]
    for _, key in ipairs(loader.in_order(stats)) do
      local stat, path = stats[key], { "stats", owner, key }
      if stat.choices_from then
        stat = loader.copy(stat)
        stat.choices = loader.list_names(rules, stat.choices_from, stat.choices)
      end
      local domain = domain_of(stat, path)
      domain.type = domain.type or "number"
      if loader.contains(RESERVED[owner], key) then
        fault(path, ("a stat cannot be called '%s', which the engine uses"):format(key))
      elseif stat.default ~= nil then
        check_value(domain, stat.default, blame_for_default(path), "the default of " .. key)
      end
      list[#list + 1] = {
        owner = owner,
        key = key,
        names = type(stat.says) == "table" and stat.says[1] and stat.says
          or { type(stat.says) == "string" and stat.says or loader.spaced(key) },
        help = stat.help,
        domain = domain,
        scale = stat.scale,
        rare = stat.rare,
        describes = stat.describes,
        default = stat.default,
      }
    end
  end
  return list
end

---@param entry table
---@param path string[]
---@param owner string
---@param domains table<string, Domain>
local function check_entry(entry, path, owner, domains)
  for key, value in pairs(entry) do
    if domains[key] then
      check_value(domains[key], value, below(path, key), key)
    elseif key ~= "gives_way" and not loader.is_faulty({ "stats", owner, tostring(key) }) then
      local message = ("a %s has no stat '%s'"):format(owner, tostring(key))
      fault(below(path, key), message .. loader.suggestion(key, loader.keys(domains)))
    end
  end
end

-- The names in tables.weapons or tables.spells, whose entries may hold only stats.
---@param rules table
---@param owner "weapon"|"spell"
---@param stats table[] From list_stats.
---@return string[]
function loader.list_known(rules, owner, stats)
  local section = owner .. "s"
  local known = (rules.tables or {})[section] or {}
  if type(known) ~= "table" then
    fault({ "tables", section }, ("tables.%s must be a table, in braces"):format(section))
    return {}
  end
  local domains = {}
  for _, stat in ipairs(stats) do
    domains[stat.key] = stat.owner == owner and stat.domain or domains[stat.key]
  end
  local count = 0
  for name, entry in pairs(loader.checking and known or {}) do
    count = loader.count_entry(count)
    local path = { "tables", section, tostring(name) }
    if type(name) == "string" and type(entry) == "table" then
      check_entry(entry, path, owner, domains)
    else
      fault(path, ("each %s needs a name and a table of stats"):format(owner))
    end
  end
  return loader.list_names(rules, section)
end

---@param key string
---@return string
function loader.spaced(key)
  local at = key:find("_", 1, true)
  return at and key:sub(1, at - 1) .. " " .. loader.spaced(key:sub(at + 1)) or key
end

-- Adds the names in one of `tables` to a list, unless it has them. Those that give way come last.
---@param rules table
---@param section string
---@param names? string[]
---@return string[]
function loader.list_names(rules, section, names)
  local known, all, listed, last = (rules.tables or {})[section], {}, {}, {}
  for position, name in ipairs(names or {}) do
    all[position], listed[name] = name, true
  end
  for name, entry in pairs(type(known) == "table" and known or {}) do
    if type(name) == "string" and not listed[name] then
      table.insert(type(entry) == "table" and entry.gives_way and last or all, name)
    end
  end
  return table.move(last, 1, #last, #all + 1, all)
end
