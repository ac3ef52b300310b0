-- RuneQuest's second edition, as its differences from RQ:G, as far as they are known. It is not official.
-- docs/reference/rq2.md says what is unconfirmed.
return {
  title = "RQ2, as its differences from RQ:G",
  extends = "rqg",
  include = {
    "common/parry-skill",
    "common/split-targets",
    "rq2/timing",
    "rq2/defence",
    "rq2/blows",
    "rq2/magic",
    "magic/older-casting",
  },

  unconfirmed = {
    as_in_rqg = "Spirit combat, mounted combat, poison, sorcery and all else that is not listed go as in RQ:G.",
  },
}
