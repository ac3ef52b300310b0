-- A fighter covers MOV metres in an SR, or half as much at a walk.
return {
  stats = { fighter = { mov = { help = "Metres run in an SR. The default is a human's.", default = 3, scale = 3 } } },

  procedures = {
    speed = {
      help = "The MOV at which a fighter goes, which also settles who is faster.",
      arguments = "fighter",
      run = function(fighter)
        return fighter.mov
      end,
    },
    pace = {
      help = "How fast a move goes, as so many metres in so many SRs.",
      arguments = "move",
      run = function(move)
        local speed = rules.procedures.speed(move.actor)
        if move.action == "walk" then
          return speed, 2
        end
        return speed, 1
      end,
    },
  },

  costs = {
    distance = function(act)
      local metres, srs = rules.procedures.pace(act)
      return math.ceil(act.metres * srs / metres), act.metres .. " m"
    end,
  },

  help = { distance = "The SRs that the metres take at his pace." },
}
