-- Not for playing: see words/rqg.
return { extends = "rq3" }
