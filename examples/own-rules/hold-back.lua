-- A question: as his attack comes up, a fighter may hold it back, and then has +20% on his next.

---@type Ruleset
return {
  title = "Holding back",
  questions = {
    hold_back = {
      help = "Strike now, or hold back for +20% next time?",
      answers = { "strike", "hold" },
      tactics = function(fighter, attack)
        if not fighter.is_poised and (attack.weapon.skill or 100) < 40 then
          return "hold"
        end
      end,
    },
  },
  actions = {
    attack = {
      attempt = function(act)
        act.is_held_back = fight.decide(act.actor, "hold_back", act) == "hold"
        local usual = parent.actions.attack.attempt
        return not act.is_held_back and (not usual or usual(act))
      end,
    },
  },
  chances = {
    attack = {
      modifiers = {
        poised = function(fighter)
          if fighter.is_poised then
            chance.add(20, "poised")
          end
        end,
      },
    },
  },
  on = {
    landed = function(act)
      if act.action == "attack" then
        act.actor.is_poised = act.is_held_back
      end
    end,
  },
}
