-- The house rules keep the book's tables.
return { include = { "rq3/shared/tables" } }
