-- The house rules keep the book's tables.
return require("rq3/shared/tables")
