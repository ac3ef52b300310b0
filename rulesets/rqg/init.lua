-- RuneQuest: Roleplaying in Glorantha, as one GM's careful reading has it. It is not official.
-- docs/reference/rqg.md lists each reading that is a choice.

---@type Ruleset
return {
  title = "RQ:G, read closely",
  extends = false,
  include = {
    "common/fighters",
    "common/weapons",
    "common/spells",
    "common/missiles",
    "common/chances",
    "common/readiness",
    "common/card",
    "rqg/tables",
    "rqg/round",
    "common/something-else",
    "rqg/melee",
    "rqg/uneven-split",
    "rqg/defence",
    "rqg/readiness",
    "rqg/missiles",
    "rqg/spells",
    "rqg/quickness",
    "rqg/together",
    "rqg/movement",
    "common/routines",
    "blows/layer",
    "rqg/sorcery",
    "rqg/mounted",
    "rqg/leaving",
    "rqg/cover",
    "blows/status",
    "common/conditions",
    "common/never",
  },
}
