-- Fireblade, 4 MP: for 10 rounds the target's first melee weapon does 3D6 in place of its own damage.
return {
  title = "Fireblade",
  tables = {
    spells = { Fireblade = { spirit = true, mp = 4, effect = "Fireblade" } },
    effects = {
      Fireblade = {
        rounds = 10,
        begins = function(act)
          for _, w in ipairs(act.target.weapons) do
            if not w.missile and not w.shield and not w.natural then
              w.cold_damage = w.cold_damage or w.damage
              w.damage = "3D6"
              return fight.note(w.name .. " bursts into flame", act.target)
            end
          end
        end,
      },
    },
  },
  actions = {
    lapse = {
      lands = function(act) -- an effect has no `ends`, and on.landed is not told of its timer
        parent.actions.lapse.lands(act)
        local f = act.actor
        if f.effects and f.effects.Fireblade then
          return
        end
        for _, w in ipairs(f.weapons) do
          if w.cold_damage then
            w.damage, w.cold_damage = w.cold_damage, nil
            fight.note(w.name .. " goes out", f)
          end
        end
      end,
    },
  },
}
