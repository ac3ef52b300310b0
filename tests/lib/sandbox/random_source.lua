-- Makes a Lua program from a seed. It always ends, and prints what it has worked out.
-- Gives it as the sandbox gets it, and as plain Lua does, with the keys that Lua may miscompile made safe.

local pick = math.random

local function of(list)
  return list[pick(#list)]
end

-- stylua: ignore
local GAPS = {
  " ", " ", " ", " ", "\n", "\r\n", "\t", "--[[ do ]]", "--[==[ ]] end [ ]==]", " -- function(\n", "--\r",
}
local STRINGS = { "'do'", '"end\\"["', "[[ until ]]", "[=[ ]] goto ]=]", "'\\z  \n x'", "'\\\\'", "''" }
local NUMBERS = { "0", "1", "2", "7", "0xe", "0x1p1 // 1 | 0", "1e1 // 1 | 0", "3" }
local NAMES = { "a", "b", "c" }
local COMPARISONS = { "<", ">", "<=", ">=", "==", "~=" }

local labels, number, block

local function condition(depth)
  local comparison = { number(depth - 1), of(COMPARISONS), number(depth - 1) }
  return of({
    comparison,
    comparison,
    { "(", comparison, ")" },
    { "not", "(", comparison, ")" },
    { comparison, of({ "and", "or" }), "a", of(COMPARISONS), "b" },
    { of(STRINGS), of(COMPARISONS), of(STRINGS) },
  })
end

function number(depth)
  local kind = depth > 0 and pick(10) or pick(2)
  if kind == 1 then
    return of(NAMES)
  elseif kind == 2 then
    return "(" .. of(NUMBERS) .. ")"
  elseif kind == 3 then
    return { "(", number(depth - 1), of({ "+", "-", "*", "~", "<<", ">>" }), number(depth - 1), ")" }
  elseif kind <= 5 then
    return { "\1FLAGS\2", "[", condition(depth), "]" }
  elseif kind == 6 then
    return { "(", "\1LIST\2", "[", number(depth - 1), "&", "3", "]", "or", "9", ")" }
  elseif kind == 7 then
    return { "#", of(STRINGS) }
  elseif kind == 8 then
    return { "(", "function", "(", "b", ",", "...", ")", block(depth - 1), "return b", "end", ")", "(", "c", ")" }
  elseif kind == 9 then
    return { "(", "function", "(", ")", "return", number(depth - 1), "end", ")", "(", ")" }
  end
  return { "((", "{", "[", condition(depth), "]", "=", "5", "}", ")", "[", "true", "]", "and 1 or 2)" }
end

local function statement(depth)
  local kind = depth > 0 and pick(11) or 1
  if kind <= 2 then
    return { of(NAMES), "=", number(depth), "sum = sum * 31 + a + b + c" }
  elseif kind == 3 then
    return { "if", condition(depth), "then", block(depth - 1), "else", block(depth - 1), "end" }
  elseif kind == 4 then
    return { "for", "c", "=", "1", ",", "3", "do", "local c = c", block(depth - 1), "end" }
  elseif kind == 5 then
    return { "do local n = 0 while", "n < 2", "do", "n = n + 1", block(depth - 1), "end", "end" }
  elseif kind == 6 then
    return { "do local n = 0", "repeat", "local m = n n = n + 1", block(depth - 1), "until", "m > 0", "end" }
  elseif kind == 7 then
    labels = labels + 1
    local label = "skip" .. labels
    return { "do if", condition(depth), "then", "goto", label, "end", block(depth - 1), "::", label, "::", "end" }
  elseif kind == 8 then
    return { "for", "_, n in ipairs(LIST)", "do", "if n > 4 then break end", block(depth - 1), "end" }
  elseif kind == 9 then
    return { "\1FLAGS\2", "[", condition(depth), "]", "=", number(depth - 1) }
  elseif kind == 10 then
    return { "do local t = {} function", "t:f", "(", ")", block(depth - 1), "end", "t:f()", "end" }
  end
  return { "do", ("a = a + 1 "):rep(pick(2) == 1 and 1 or 200), "end" }
end

function block(depth)
  local statements = {}
  for index = 1, pick(0, 3) do
    statements[index] = { ";", statement(depth) }
  end
  return { statements, ";" }
end

local function write(piece, out)
  if type(piece) == "string" then
    out[#out + 1] = piece .. " " .. of(GAPS)
  else
    for _, part in ipairs(piece) do
      write(part, out)
    end
  end
  return out
end

local function damage(text)
  local at = pick(#text)
  local insert = of({ "", "[", "]", "(", "'", "end", "do", "--", "[[", "\0", "function", "a[", "<", "\\" })
  return text:sub(1, at) .. insert .. text:sub(at + pick(0, 6) + 1)
end

return function(seed)
  math.randomseed(seed)
  labels = 0
  local text = table.concat(write({
    "local a, b, c, sum, FLAGS, LIST = 1, 2, 3, 0, { [true] = 1, [false] = 3 }, { 4, 5, 6 }",
    "local function run()",
    block(4),
    block(3),
    "end run() print(sum, a, b, c, FLAGS[true], FLAGS[false])",
  }, {}))
  local is_damaged = seed % 3 == 0
  if is_damaged then
    return (damage(text):gsub("[\1\2]", ""))
  end
  return (text:gsub("[\1\2]", "")), (text:gsub("\1", "("):gsub("\2", ")"))
end
