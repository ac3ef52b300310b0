-- Not for playing. A word that a fight's own rules lack is looked for in each ruleset of this folder, to tell it from
-- a misspelling. This one has all that RQ:G and its house rules can say, apart from their options.

---@type Ruleset
return {
  extends = "continuous",
  include = { "rqg/told-defences", "haste-for-skill", "riposte", "rolled-initiative" },
}
