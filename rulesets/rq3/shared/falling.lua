-- One who is down attacks at -20%, and is attacked at +20%.
return {
  chances = {
    attack = {
      modifiers = {
        down = function(fighter, act)
          if fighter.down then
            chance.add(-20, "down")
          end
          if act.target.down then
            chance.add(20, "target is down")
          end
        end,
      },
    },
  },
  help = { down = "-20% for one who is down, and +20% to hit him." },
}
