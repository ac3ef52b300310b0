std = "lua54"
max_line_length = 120

-- What the engine gives to every ruleset script.
local script = { read_globals = { "fight", "dice", "chance", "options", "rules", "parent" } }

for _, folder in ipairs({ "rulesets", "examples", "docs", "tests", "cli/starters" }) do
  files[folder] = script
end

-- Annotations: globals and functions with no bodies.
files["rulesets/api"] = {
  new_read_globals = {},
  allow_defined_top = true,
  unused = false,
  unused_args = false,
  ignore = { "131" },
}
