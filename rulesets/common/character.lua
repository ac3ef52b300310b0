-- What a character sheet has, beside the figures that strike ranks need.

---@param fighter Fighter
local function note_defense(fighter)
  if (fighter.defense_percent or 0) > 0 and not rules.options.defense_against then
    fight.not_modelled(("the defense of %s, which comes off no attack"):format(fighter.group), "given", fighter)
  end
end

---@type Ruleset
return {
  gives_way = true,

  stats = {
    fighter = {
      cha = { says = "CHA", help = "Charisma.", min = 1, max = 1000 },
      app = { says = "APP", help = "Appearance.", min = 1, max = 1000 },
      full_mp = { says = { "MP", "magic points" }, help = "Magic points. The default is POW." },
      full_rune_points = { says = { "rune points", "RP" }, help = "Rune points, which are counted only if given." },
      spirit_combat = { help = "Spirit Combat skill. The default is 20." },
      spirit_magic_skill = { says = "spirit magic", help = "The chance to cast spirit magic, in place of POW x 5." },
      rune_magic_skill = { says = "rune magic", help = "The chance to cast Rune magic, in place of POW x 5." },
      defense_percent = { says = "defense", help = "RQ2's Defense. Other editions only keep it on the sheet." },
    },
    spell = {
      known_at = { says = "points", help = "The points that he knows it at, and casts it with.", min = 1, max = 1000 },
      casting_skill = { says = "skill", help = "The chance to cast it." },
    },
  },

  on = {
    join = note_defense,
    stats_set = function(_, fighter, written)
      if written.defense_percent then
        note_defense(fighter)
      end
    end,
  },
}
