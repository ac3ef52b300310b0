-- The questions that rules put to a fighter. A fight answers each with a happening, which is made here.
---@class Loader
local loader = ...

local BY_TACTICS = "auto"

---@param name string
---@param answers string[]
---@return string[]
local function forms_for(name, answers)
  local choices = ("<answer:%s|%s>"):format(table.concat(answers, "|"), BY_TACTICS)
  local clauses = (" [for %s] [from now on]"):format(loader.spaced(name))
  return { "chooses " .. choices .. clauses, "chooses to " .. choices .. clauses }
end

---@param name string
---@param answers string[]
---@param owners table<string, string> The question that first had each answer.
local function check_answers(name, answers, owners)
  local path = { "questions", name, "answers" }
  if #answers < 2 then
    return loader.fault(path, ('question %s needs two answers or more, as in answers = { "act", "wait" }'):format(name))
  end
  for _, answer in ipairs(answers) do
    if answer == BY_TACTICS or answer:find("|", 1, true) or not loader.read_form(forms_for(name, { answer })[1]) then
      loader.fault(path, ("a fight could not give '%s' as an answer to %s"):format(answer, name))
    elseif owners[answer] then
      local message = "'%s' is already an answer to %s, which a fight will get unless it adds 'for %s'"
      loader.doubt(path, message:format(answer, owners[answer], loader.spaced(name)))
    end
    owners[answer] = owners[answer] or name
  end
end

---@param rules table
---@return table[]
function loader.list_questions(rules)
  local list, owners = {}, {}
  for index, name in ipairs(loader.in_order(rules.questions)) do
    local question = rules.questions[name]
    if not question.help then
      loader.raise(loader.origin["questions." .. name .. ".help"], { "questions", name }, "a question needs its `help`")
    elseif loader.checking then
      check_answers(name, question.answers or {}, owners)
    end
    list[index] = loader.copy_with(question, "name", name)
  end
  return list
end

---@param what table
---@return string
local function describe(what)
  if what.from_now_on then
    return ("chooses %s from now on"):format(what.answer)
  end
  return "chooses " .. what.answer
end

---@param digest table
function loader.add_answer_happenings(digest)
  for index, question in ipairs(digest.questions) do
    table.insert(digest.happenings, {
      name = "answer_" .. question.name,
      help = "Answers this, the next time that he is asked: " .. question.help,
      forms = forms_for(question.name, question.answers or {}),
      script = loader.origin["questions." .. question.name].index,
      spec = { any_time = true, describe = describe },
      question = index,
    })
  end
end
