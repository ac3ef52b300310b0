-- Simultaneous blows both land in full, so what one does is put off until all have been rolled.

local moment = {}

-- Calls the procedure `name` for something that `act` has done: now, or when the moment ends.
---@param act Act
---@param name string
---@param ... any Up to four arguments.
function moment.apply(act, name, ...)
  if not act.simultaneous then
    return rules.procedures[name](...)
  end
  local scene = fight.scene()
  scene.put_off = scene.put_off or {}
  table.insert(scene.put_off, { name = name, ... })
end

-- What is put off may put off more, as a spell does its wound.
---@param simultaneous boolean
function moment.finish(simultaneous)
  while simultaneous and fight.scene().put_off do
    local put_off = fight.scene().put_off
    fight.scene().put_off = nil
    for _, call in ipairs(put_off) do
      rules.procedures[call.name](table.unpack(call, 1, 4))
    end
  end
end

return moment
