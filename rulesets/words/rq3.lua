-- Not for playing: see words/rqg.

---@type Ruleset
return { extends = "rq3-house" }
