return { extends = "rqg", options = { round_length = 7 } }
