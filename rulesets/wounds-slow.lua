-- Each disabled location adds 1 SR to all that a fighter does, even to what he has begun.

---@type Ruleset
return {
  title = "Each disabled location adds 1 SR to everything",
  options = { wound_sr = { help = "The SRs that each disabled location adds.", default = 1, max = 100 } },
  every_action = {
    extra = {
      wounds = function(act)
        if act.actor.disabled then
          return act.actor.disabled * options.wound_sr
        end
      end,
    },
  },
  on = {
    disabled = function(fighter, location)
      fight.retime(fighter, location .. " disabled")
    end,
  },
  help = { wounds = "The option's SRs, for each disabled location." },
}
