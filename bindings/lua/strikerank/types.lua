---@meta _
-- The tables that go in and out, for the Lua language server. The docs that are named explain their fields.

-- What goes in: docs/reference/protocol.md --------------------------------------------------------

---@alias strikerank.Values table<string, string|integer|boolean>

---@class strikerank.Settings
---@field rules string? A stack, such as "rqg+my-rule".
---@field options strikerank.Values?
---@field scripts table<string, string>? Their text, by name; and that of files to `include`.
---@field folders string[]? Where else to look for those.
---@field limits table<string, integer>?

---@class strikerank.DescribeSettings: strikerank.Settings
---@field source boolean? Adds the text of the scripts.

---@class strikerank.CheckSettings: strikerank.Settings
---@field fights integer?
---@field seed (integer|string)?

---@class strikerank.ImportSettings
---@field text string What was pasted.
---@field name string? What notes and errors call it.
---@field rules string?
---@field scripts table<string, string>?
---@field folders string[]?
---@field limits table<string, integer>?

---@class strikerank.TextSettings: strikerank.Settings
---@field text string? A fight file.
---@field name string? What errors call it.
---@field rivals string[]? Other stacks, whose words are no mistake.

---@class strikerank.PlaySettings: strikerank.TextSettings
---@field tactics string?
---@field roll boolean? Whether the rules settle every outcome with dice.
---@field seed (integer|string)?
---@field windows boolean?
---@field roller (fun(sides: integer): integer)? The host's own dice. It must not yield, or use the fight.

---@class strikerank.RunSettings: strikerank.PlaySettings
---@field stream (integer|string)?
---@field svg boolean?

---@class strikerank.SimulateSettings: strikerank.TextSettings
---@field rules (string|string[])?
---@field fights integer?
---@field seed (integer|string)?
---@field tactics string?
---@field threads integer?
---@field progress (fun(done: integer, total: integer): boolean?)? `false` stops with the results so far.

---@class strikerank.CompareSettings: strikerank.SimulateSettings
---@field events boolean?
---@field svg boolean?
---@field html boolean?
---@field title string?

--- "parry", or { "attack", target = "Broo" }, or the `deed` of a choice.
---@alias strikerank.Deed string|table<string|1, string|number|boolean|table>

---@alias strikerank.CommandKind
---| "fighter"
---| "weapon"
---| "spell"
---| "round"
---| "statement"
---| "usually"
---| "again"
---| "happening"
---| "fails"
---| "next"
---| "roll"
---| "finish"
---| "dice"
---| "put"
---| "force"
---| "cancel"
---| "add"
---| "remove"
---| "location"
---| "set"
---| "rename"

---@class strikerank.Command
---@field kind strikerank.CommandKind
---@field at integer?
---@field who string?
---@field name string?
---@field number integer?
---@field nth integer?
---@field action_id integer? For a ruling, in place of `who` and `name`.
---@field id string? The host's own.
---@field like string? For `add`: whom to copy.
---@field to string? For `rename`.
---@field stats strikerank.Values?
---@field deeds strikerank.Deed[]?
---@field rolls { sides: integer, value: integer }[]?

-- Events: docs/reference/events.md ----------------------------------------------------------------

---@class strikerank.Term
---@field label string
---@field sr integer
---@field name string?
---@field script string?

---@class strikerank.Chance
---@field name string
---@field fighter string
---@field skill integer?
---@field percent integer?
---@field modifiers { label: string, kind: string, amount: integer }[]

---@class strikerank.Event
---@field event string
---@field round integer
---@field stage integer?
---@field sr integer?
---@field when string?
---@field line integer?
---@field id integer?
---@field actor string?
---@field action string?
---@field target string?
---@field weapon string?
---@field spell string?
---@field actor_id string?
---@field target_id string?
---@field weapon_id string?
---@field spell_id string?
---@field text string?
---@field details table<string, string|number|boolean>?
---@field simultaneous true?
---@field failed true?
---@field ruling true?
---@field between_rounds true?
---@field code string?
---@field reason string?
---@field from integer?
---@field to integer?
---@field start integer?
---@field terms strikerank.Term[]?
---@field origin integer?
---@field counts_down true?
---@field defences string[]?
---@field closed table<string, string>?
---@field defenders table<string, string>?
---@field chances strikerank.Chance[]?
---@field [string] any A report's own fields.

-- Answers: docs/reference/protocol.md -------------------------------------------------------------

---@class strikerank.Error
---@field code "memory"|"usage"|"input"|"not_found"|"script"|"limit"|"no_fit"
---@field mistake string? What kind of "input" error it is, such as "unknown_fighter".
---@field message string The cause, without the place.
---@field file string?
---@field line integer?
---@field column integer?
---@field traceback string?
---@field printed string?
---@field field string?
---@field ruleset integer? An index into `rules`.
---@field changed true?

---@class strikerank.Clock
---@field state "none"|"declaring"|"resolving"
---@field round integer
---@field stage integer
---@field sr integer
---@field when string?
---@field round_length integer
---@field rolling boolean
---@field decided boolean

---@class strikerank.Change
---@field from integer How many of the fight's events stand. `events` follow them.
---@field events strikerank.Event[]
---@field clock strikerank.Clock
---@field line string? What `undo` took back, or `redo` did again.
---@field differences string[]? What `reload` changed.

---@class strikerank.Choice
---@field text string
---@field line string
---@field deed strikerank.Deed
---@field origin integer?
---@field counts_down true?
---@field allowed boolean
---@field availability "now"|"not_now"|"never"
---@field code string?
---@field reason string?
---@field sr integer?
---@field start integer?
---@field terms strikerank.Term[]?

---@class strikerank.Condition
---@field name string
---@field text string
---@field round integer?
---@field sr integer?
---@field when string?
---@field under_way true?

---@class strikerank.Fighter
---@field name string
---@field group string
---@field side string
---@field out boolean
---@field weapons string[]
---@field spells string[]
---@field conditions strikerank.Condition[]

---@class strikerank.Status
---@field rules string
---@field seed integer|string
---@field undo string?
---@field redo string?
---@field clock strikerank.Clock
---@field fighters strikerank.Fighter[]

---@class strikerank.Verdict
---@field line integer
---@field round integer
---@field holds boolean
---@field expected string
---@field found string

---@class strikerank.ImportNote
---@field kind "assumed"|"differs"|"left_out"|"printed"
---@field file string?
---@field line integer?
---@field fighter string?
---@field message string

---@class strikerank.Imported
---@field text string
---@field fighters string[]
---@field notes strikerank.ImportNote[]

---@class strikerank.Checkup
---@field flaws { kind: string, error: strikerank.Error, fight: string?, roll: boolean? }[]
---@field rules string?
---@field printed string[]
---@field fights integer
---@field rounds integer
---@field lines integer
---@field mistakes integer
---@field accepted integer
---@field refused integer
---@field landed integer
---@field unseen_actions string[]
---@field unseen_happenings string[]

-- Sheets: docs/reference/sheets.md ----------------------------------------------------------------

---@class strikerank.Points
---@field now integer
---@field max integer

---@class strikerank.Location
---@field name string
---@field armour integer?
---@field now integer?
---@field max integer?
---@field disabled boolean?

---@class strikerank.Weapon
---@field name string
---@field id string?
---@field skill integer?
---@field damage string?
---@field bonus string?
---@field sr integer? The whole melee SR.
---@field weapon_sr integer?
---@field hp integer?
---@field in_hand boolean?
---@field broken boolean?
---@field dropped boolean?
---@field thrown { skill: integer?, damage: string?, in_melee_too: boolean? }?
---@field [string] any Its other stats.

---@class strikerank.Spell
---@field name string
---@field id string?
---@field points integer?
---@field mp integer?
---@field skill integer?
---@field [string] any Its other stats.

---@class strikerank.SheetCondition: strikerank.Condition
---@field spell string?
---@field points integer?
---@field label string?
---@field chance string?
---@field amount integer?

---@class strikerank.Sheet
---@field name string
---@field id string?
---@field group string?
---@field side string
---@field out boolean
---@field states string[]
---@field stats strikerank.Values
---@field derived string[]?
---@field hp strikerank.Points?
---@field mp strikerank.Points?
---@field rune_points strikerank.Points?
---@field locations strikerank.Location[]?
---@field weapons strikerank.Weapon[]?
---@field spells strikerank.Spell[]?
---@field conditions strikerank.SheetCondition[]
---@field [string] any A ruleset's own fields.

-- Odds and comparisons: docs/reference/odds.md and docs/reference/comparisons.md ------------------

---@class strikerank.Measure
---@field total integer
---@field mean number
---@field low number
---@field high number
---@field difference { mean: number, low: number, high: number, noise: boolean }?

---@class strikerank.Side
---@field name string
---@field wins strikerank.Measure
---@field first_blows strikerank.Measure
---@field lost strikerank.Measure
---@field spoiled strikerank.Measure

---@class strikerank.Odds
---@field rules string
---@field fights integer
---@field wins table<string, integer>
---@field draws integer
---@field mean_rounds number
---@field estimates { draws: strikerank.Measure, rounds: strikerank.Measure, sides: strikerank.Side[] }

---@class strikerank.ComparedRules
---@field label string
---@field name string
---@field title string?
---@field round_length integer
---@field by_order boolean
---@field odds strikerank.Odds?

---@class strikerank.Difference
---@field ruleset integer An index into `rulesets`.
---@field kind string
---@field text string
---@field cause string?
---@field terms string[]
---@field rows integer[] Indexes into `rows`.

---@class strikerank.Course
---@field fate string
---@field differs boolean
---@field start integer?
---@field ["end"] integer?
---@field place integer?
---@field summary string
---@field detail string
---@field event strikerank.Event?

---@class strikerank.ComparedAction
---@field round integer
---@field line integer
---@field actor string?
---@field who string?
---@field text string
---@field is_action boolean
---@field courses strikerank.Course[]

---@class strikerank.Comparison
---@field rulesets strikerank.ComparedRules[]
---@field differences strikerank.Difference[]
---@field rows strikerank.ComparedAction[]
---@field events strikerank.Event[][]?
---@field svg string?
---@field html string?

-- core.c, which is not for hosts -----------------------------------------------------------------

---@class strikerank.Server
---@field request fun(self: strikerank.Server, request: table, progress: function?): table?, strikerank.Error
---@field close fun(self: strikerank.Server)

---@class strikerank.Core
---@field version string
---@field new fun(folders: string[], roller: function?): strikerank.Server
