-- The house rules keep the book's defences, and lift its bans on two dodges and on two parries with one weapon.
return require("rq3/shared/defence")
