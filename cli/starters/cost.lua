-- A house rule for strikerank. Two dashes begin a comment, like this one.
--
-- As it stands, it makes two-handed weapons slower. Change it into your own rule.
-- `strikerank rules rqg` shows what there is to change.

---@type Ruleset
return {
  api = 1,
  title = "@NAME@",
  -- @EXTENDS@

  -- A new option needs `help`. One that exists needs only a value: round_length = 10,
  options = {
    heavy_swing = { help = "SRs that a two-handed weapon adds.", default = 1 },
  },

  -- Give only what differs. The rest of `attack` stays as it is.
  actions = {
    attack = {
      extra = {
        -- Returns strike ranks and a label for them, or nothing.
        heavy_swing = function(act)
          if act.weapon and act.weapon.two_handed then
            return options.heavy_swing, "heavy swing"
          end
        end,
      },
    },
  },
}
