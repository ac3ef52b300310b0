std = "lua54"
max_line_length = 100

-- What the engine gives to every ruleset script.
local script = { read_globals = { "fight", "dice", "chance", "options", "rules", "parent" } }

for _, folder in ipairs({ "rulesets", "examples", "docs", "tests", "bench" }) do
  files[folder] = script
end
