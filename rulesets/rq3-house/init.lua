-- One group's house rules for RuneQuest's third edition. They are not official.
-- docs/reference/rq3-house.md lists each reading that is a choice. What a script here keeps of the book is split
-- off into rq3/shared, so that it holds only what the house rules change.

---@type Ruleset
return {
  title = "RQ3, with one group's house rules",
  extends = false,
  include = {
    "common/fighters",
    "common/weapons",
    "common/spells",
    "common/missiles",
    "common/chances",
    "common/readiness",
    "common/card",

    "rq3-house/tables",
    "rq3-house/round",
    "common/something-else",
    "rq3-house/melee",
    "rq3-house/defence",
    "rq3-house/missiles",
    "rq3-house/magic",
    "rq3-house/gear",
    "rq3-house/crippled",

    -- The difficult situations.
    "rq3-house/holds",
    "rq3-house/into-a-grapple",
    "rq3-house/dropped-weapons",
    "rq3-house/falling",
    "rq3-house/running",
    "rq3-house/close-combat",
    "rq3-house/disengaging",
    "rq3-house/fleeing",
    "rq3-house/mounted",
    "rq3-house/underwater",

    "common/routines",
    "blows/layer",
    "blows/status",
    "common/conditions",
    "common/never",
    "rq3-house/with-dice",
  },
}
