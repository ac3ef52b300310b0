-- What `require` gives for a script that is split into parts: one table, as before the split.

---@class Loader
local loader = ...

---@param value any
---@return boolean
local function has_names(value)
  return type(value) == "table" and value[1] == nil
end

-- Neither is changed, since each may be laid down as well.
---@param old any
---@param new any
---@param path string[]
---@return any
local function join(old, new, path)
  local section = loader.schema.fields[path[1]]
  if has_names(old) and has_names(new) then
    local both = loader.copy(old)
    for key, value in pairs(new) do
      both[key] = join(old[key], value, loader.below(path, key))
    end
    return both
  elseif has_names(old) and new and #path == 2 and section and section.short then
    return loader.copy_with(old, section.short, new)
  elseif path[1] == "on" and old and new then
    return function(...)
      old(...)
      new(...)
    end
  end
  return new
end

---@param script Script
---@param depth integer How many scripts are waiting for it.
---@return table
function loader.join_parts(script, depth)
  local own = loader.read_header(script)
  local whole, include = {}, {}
  for _, name in ipairs(own.split_into or {}) do
    local part = loader.join_parts(loader.run(name, script, "split_into", depth), depth + 1)
    table.move(part.include, 1, #part.include, #include + 1, include)
    for section in pairs(loader.schema.fields) do
      if part[section] then
        whole[section] = join(whole[section], part[section], { section })
      end
    end
  end
  whole = join(whole, own, {})
  table.move(own.include or {}, 1, #(own.include or {}), #include + 1, include)
  whole.include, whole.split_into = include, nil
  return whole
end
