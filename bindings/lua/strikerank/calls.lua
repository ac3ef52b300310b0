-- What the module's functions and a fight's methods share.

local calls = {}

---@param failure strikerank.Error
---@return string
local function describe(failure)
  local place = { failure.file }
  if failure.file and failure.line then
    place = { failure.file, failure.line, failure.column }
  end
  return #place > 0 and table.concat(place, ":") .. ": " .. failure.message or failure.message
end

--- Returns a failure as io.open does, but raises one that is the program's own fault. Every function on the way here
--- makes a tail call, so that such an error names the host's line.
---@param failure strikerank.Error
---@return nil, string, strikerank.Error
function calls.fail(failure)
  failure.ruleset = failure.ruleset and failure.ruleset + 1
  if failure.code == "usage" or failure.code == "memory" then
    error(describe(failure), 2)
  end
  return nil, describe(failure), failure
end

---@param message string
---@return nil, string, strikerank.Error
function calls.misuse(message)
  return calls.fail({ code = "usage", message = message })
end

--- A copy of `fields`, with `more` on top.
---@param fields table?
---@param more table?
---@return table
function calls.merge(fields, more)
  local merged = {}
  for _, source in ipairs({ fields or {}, more or {} }) do
    for key, value in pairs(source) do
      merged[key] = value
    end
  end
  return merged
end

---@param deed any
---@return any
local function expand_deed(deed)
  if type(deed) == "string" then
    return { verb = deed }
  elseif type(deed) ~= "table" or deed[1] == nil then
    return deed
  end
  local parameters = calls.merge(deed)
  parameters[1] = nil
  return { verb = deed[1], parameters = parameters }
end

--- The protocol's form of a command, whose deeds may be in the short forms. What is malformed is left for the library
--- to name.
---@param command any
---@return any
function calls.command(command)
  if type(command) ~= "table" or type(command.deeds) ~= "table" then
    return command
  end
  local deeds = {}
  for key, deed in pairs(command.deeds) do
    deeds[key] = expand_deed(deed)
  end
  return calls.merge(command, { deeds = deeds })
end

---@param commands table
---@return table
function calls.commands(commands)
  local in_full = {}
  for key, command in pairs(commands) do
    in_full[key] = calls.command(command)
  end
  return in_full
end

return calls
