-- Attack and parry are separate skills, for each weapon.
return {
  stats = {
    weapon = {
      skill_at_parry = { says = "parry", help = "The chance to parry with it, if that is not its skill." },
    },
  },
}
