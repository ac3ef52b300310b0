---@meta _
-- The script API, version 1, for the Lua language server. docs/reference/script-api.md explains it.

-- What a fight is made of ------------------------------------------------------------------------

-- A script may keep plain data of its own in any of these: numbers, text, flags and tables.

---@class Fighter
---@field id integer
---@field name string
---@field group string The name on his `fighter` line: "Broo" for Broo 3.
---@field side string
---@field line integer
---@field out true?
---@field weapons Weapon[]
---@field spells Spell[]
---@field plan Act[] What he has been allowed this round or has carried into it, less what was cancelled.
---@field this_round table<string, any> Emptied as each round begins.
---@field host_id? string The id that the host gave him.
---@field [string] any His stats, by their keys.

---@class Weapon
---@field name string
---@field line integer
---@field resembles string? If the ruleset's table lacks the name, the nearest one in it.
---@field host_id? string The id that the host gave it.
---@field known_elsewhere? true The table lacks it, but the rules that the fight was written for, or a rival, have it.
---@field table_name? string Its name in the ruleset's table, if it is there.
---@field former_names? table<string, true> What it was called before any `rename`.
---@field [string] any Its stats, by their keys.

---@class Spell
---@field name string
---@field line integer
---@field resembles string? If the ruleset's table lacks the name, the nearest one in it.
---@field host_id? string The id that the host gave it.
---@field known_elsewhere? true The table lacks it, but the rules that the fight was written for, or a rival, have it.
---@field table_name? string Its name in the ruleset's table, if it is there.
---@field former_names? table<string, true> What it was called before any `rename`.
---@field undeclared? true He has only cast it, as anyone may, and no line gave it to him.
---@field [string] any Its stats, by their keys.

-- One use of an action.
---@class Act
---@field id integer
---@field action string
---@field actor Fighter
---@field landed integer? The strike rank, once it has.
---@field failed true?
---@field cancelled true?
---@field simultaneous true?
---@field forced true? The GM has forced it: bans and slots are skipped, and `prepare` may relent too.
---@field hostile boolean? `prepare` may set this, to have a foe chosen as the target.
---@field latest integer? `prepare` may set this: the last strike rank on which it may land.
---@field [string] any The parameters of its `says`, such as `target`, `weapon` and `spell`.

---@class Happening
---@field actor Fighter
---@field [string] any The parameters of its `says`.

-- What a script returns --------------------------------------------------------------------------

---@alias RefusalCode "does_not_fit"|"no_slot"|"forbidden"|"undefined"

-- Returns the reason to refuse an act, or nothing.
---@alias Ban fun(act: Act): string|false|nil, RefusalCode?

-- Returns some strike ranks and a label for them, or nothing. `so_far` is the sum of earlier terms.
---@alias Cost fun(act: Act, so_far: integer): integer|false|nil, string?

-- Returns a strike rank before which the act cannot land and a label for it, or nothing.
---@alias Wait fun(act: Act): integer|false|nil, string?

-- Returns the time at which an act lands, as players count it: numbers, each followed by its label. Or nothing.
---@alias Time fun(act: Act): ...

-- Calls chance.add and the like. `fighter` is the one who rolls.
---@alias Modifier fun(fighter: Fighter, act: Act)

---@alias Phase "ready"|"blow"|"end"
---@alias Overflow "refuse"|"carry"|"allow"|"queue"
---@alias Uses string|table<string, integer>|false|nil

---@class (exact) OptionRules
---@field help? string
---@field default? integer|boolean|string
---@field choices? string[]
---@field min? integer
---@field max? integer
---@field in_format_1? integer|boolean|string Its default in a save of format 1, which was played without it.

---@class (exact) StatRules
---@field help? string
---@field says? string|string[] How a fight spells it. The default is its key.
---@field type? "number"|"flag"|"text"|"dice"|"choice"|"fighter"
---@field choices? string[]
---@field choices_from? string One of `tables`, whose names are choices too.
---@field default? integer|boolean|string
---@field min? integer
---@field max? integer
---@field scale? integer A typical value, by which a number written for another ruleset is converted.
---@field describes? boolean Gear that is given it is not looked for in the tables of compared rulesets.
---@field rare? boolean Few have it, so `check` seldom gives it.

---@class (exact) EveryActionRules
---@field lanes? false|string[]|fun(act: Act): string[]
---@field overflow? Overflow|fun(act: Act): Overflow
---@field uses? Uses|fun(act: Act): Uses
---@field at? Time|false It stands in for `cost`.
---@field forbids? table<string, Ban|false>
---@field extra? table<string, Cost|false>
---@field waits? table<string, Wait|false>

---@class (exact) ActionRules: EveryActionRules
---@field help? string
---@field says? string|string[]
---@field clauses? table<string, string|false> More optional words, for every form of `says`.
---@field describe? fun(act: Act): string?
---@field hostile? boolean Its target must be someone else who is in the fight, by default a foe.
---@field blow? boolean Its target may defend.
---@field chance? string The actor's roll, from `chances`.
---@field prepare? Ban|false Fills in what was left unsaid.
---@field cost? string[]|integer|false Names from `costs`, or a fixed number. Without it, it never lands.
---@field phase? Phase|fun(act: Act): Phase
---@field interrupts? boolean It goes first, and what is under way pauses for it.
---@field involuntary? boolean A change of intent does not cancel it, nor does `every_action` apply.
---@field quiet? boolean A timer: involuntary, in no plan, never repriced, and seen by nobody.
---@field routine? boolean Accepted from older scripts, and means nothing.
---@field accepted? false|fun(act: Act)
---@field attempt? fun(act: Act): boolean? Rolls for it as it lands. False is a failure.
---@field lands? fun(act: Act) Unless it has failed.
---@field fails? fun(act: Act)
---@field cancelled? fun(act: Act)
---@field while_out? fun(act: Act): any Whether one who is out of the fight may still do it.
---@field can_follow? fun(order: Order): any Whether a standing order that has conditions is one that he can follow.
---@field replaces_orders? boolean As a standing order whose conditions hold, it is the only one that he follows.
---@field never? fun(act: Act): any Whether his gear could never suit it, for menus. The act has not been prepared.

---@class (exact) HappeningRules
---@field help? string
---@field says? string|string[]
---@field clauses? table<string, string|false>
---@field describe? fun(what: Happening): string?
---@field forbids? table<string, false|fun(what: Happening): (string|false|nil)>
---@field happens? fun(what: Happening)
---@field any_time? boolean It only changes state, and so may come before the first round, or between two.
---@field ruling? boolean It is the GM's word: its events are marked so, and it reaches those of a group who are out.
---@field lowers? string The points on a sheet, such as "hp", that it lowers by its `amount`.
---@field raises? string Likewise.
---@field removes? string It ends a condition that has this field, whose value it takes as a parameter.

---@class (exact) DefenceRules
---@field help? string
---@field by? fun(target: Fighter, blow: Act?): Fighter? Who would use it, if not the blow's target.
---@field closed? table<string, false|fun(fighter: Fighter, blow: Act?): (string|false|nil)>

---@class (exact) ChanceRules
---@field help? string
---@field skill? fun(fighter: Fighter, act: Act): integer?
---@field modifiers? table<string, Modifier|false>
---@field opposed? Opposition
---@field thresholds? fun(percent: integer): table<string, integer> The highest roll for each better result.

-- Something that a rule may ask a fighter, with fight.decide.
---@class (exact) QuestionRules
---@field help? string The question, as it is put.
---@field answers? string[]
---@field tactics? fun(fighter: Fighter, about: any): string? Answers when nobody else does. Nothing means the first.

-- Returns what the other side's chance adds to this one, and a label. It is announced, and not in chance.of.
---@alias Opposition fun(percent: integer, fighter: Fighter, act: Act): integer|false|nil, string?

-- Reports a mistake. `keys` lead from `tables` down to it.
---@alias Complain fun(keys: any[], message: string)

-- Words to end a message with, which name the nearest of those known, or list them.
---@alias Suggest fun(word: any, known: string[]): string

-- `unknown_key` is as `complain`, but lets a key pass if one of the GM's scripts reads it.
---@alias Check fun(complain: Complain, suggest: Suggest, unknown_key: Complain)

---@class (exact) TimingRules
---@field tie? fun(act: Act): integer?, integer?, integer? Up to three keys, high first.
---@field stage? fun(act: Act): integer? From 0, low first, ahead of time.
---@field declares? fun(fighter: Fighter): integer|false Low first. False is last, and without standing orders.
---@field declares_tie? fun(fighter: Fighter): integer? Low first, among those who tie there and have not spoken.
---@field show? fun(sr: integer, stage: integer): string|integer
---@field origin? fun(): integer What players would call this round's SR 0. Arithmetic is shown from it.
---@field counts_down? boolean Whether they count down from there, so that each term is taken off.
---@field highest_first? boolean They count down from no fixed top, and a round lasts until all has landed.
---@field refund? boolean Whether a cancelled action's slots are given back.

-- A standing order: its `action` and its parameters. `target_group` is the group that `target` is the first of.
---@class Order
---@field action string
---@field actor Fighter Only while its conditions are being asked.
---@field target? Fighter
---@field target_group? string
---@field [string] any

---@class (exact) OrderConditionRules
---@field help? string
---@field says? string|string[]
---@field holds? fun(order: Order, given: table<string, any>): any `given` has its parameters. It may set the target.

-- Something that the odds count as each fight ends.
---@class (exact) MeasureRules
---@field help? string
---@field label? string For a table's heading.
---@field headline? string For a share that the summary tells of, such as "dies". A fighter's must be a misfortune.
---@field share? boolean It is so or not, and is given as a share of fights. Otherwise it is a whole number.
---@field order? integer Low first.
---@field count? function Given a fighter; or else a list of a side's fighters, and whether it won.

---@class (exact) Measures
---@field fighter? table<string, MeasureRules|false>
---@field side? table<string, MeasureRules|false>
---@field is_player? fun(fighter: Fighter): any The odds are told from the first side that has one.

-- One line of a fighter's card.
---@class (exact) CardLine
---@field section string
---@field name string
---@field try fun() Declares what is to be timed, as a round begins.
---@field counts? string An action whose landings are counted, and are the only ones shown.
---@field unit? string What one of those is called.

---@class (exact) CardRules
---@field lines? fun(fighter: Fighter, said: table<string, any>[]): CardLine[] `said` is as from fight.orders.
---@field facts? table<string, false|fun(fighter: Fighter): { name: string, text: string }[]?> By section.
---@field improve? fun(fighter: Fighter): string? Makes him a little better, and says how.

-- Something that holds of a fighter just now, and when that ends.
---@class (exact) StatusLine
---@field text string
---@field ends? Act It ends as this lands.
---@field round? integer Or else it ends in this round,
---@field sr? integer on this strike rank.
---@field sheet? table|false More fields for its entry in the sheet's `conditions`, or false to leave it out of them.

-- Returns a line, a list of lines, or nothing. It may change nothing.
---@alias Status fun(fighter: Fighter): string|StatusLine|(string|StatusLine|false)[]|false|nil

---@class Hooks
---@field join? fun(fighter: Fighter) Before his weapons and spells are known.
---@field weapon? fun(weapon: Weapon, fighter: Fighter, written: table<string, any>)
---@field spell? fun(spell: Spell, fighter: Fighter, written: table<string, any>)
---@field ready? fun(fighter: Fighter) Once, before he first acts, when his gear and standing orders are known.
---@field round_start? fun()
---@field fighter_round? fun(fighter: Fighter) For each fighter who is in, before any statement.
---@field proposed? fun(act: Act) After `prepare`, ahead of bans and costs. It may only put data on the act.
---@field accepted? fun(act: Act)
---@field statements_made? fun()
---@field change_of_intent? fun(fighter: Fighter) After the old is cancelled, before the new is declared.
---@field moved? fun(act: Act) It is now due on another strike rank.
---@field landed? fun(act: Act) Even if it failed.
---@field cancelled? fun(act: Act)
---@field moment_end? fun(simultaneous: boolean) After an act, or after the last of several that are simultaneous.
---@field out? fun(fighter: Fighter)
---@field round_end? fun()
---@field stats_set? fun(thing: any, fighter: Fighter, written: table, kind: "fighter"|"weapon"|"spell") After a `set`.
---@field location_given? fun(fighter: Fighter, name: string, written: table) A `location` line, or a `set` of one.
---@field back_in? fun(fighter: Fighter) He was out, and is in the fight again.
---@field [string] function An event from `events`.

---@class (exact) Ruleset
---@field api? integer The version of the script API that it was written for.
---@field title? string
---@field extends? string|false Left out in a tweak, and false in a ruleset that stands on nothing.
---@field steady? boolean Accepted from older scripts, and means nothing.
---@field include? string[] Scripts to lay down after the parent and before this one.
---@field split_into? string[] Likewise, for scripts split out of this one. `require` gives their fields too.
---@field options? table<string, OptionRules|integer|boolean|string>
---@field stats? table<"fighter"|"weapon"|"spell"|"location", table<string, StatRules|false>>
---@field tables? table<string, any>
---@field slots? table<string, integer|{ help: string?, count: integer? }>
---@field lanes? table<string, string>
---@field costs? table<string, Cost|false>
---@field procedures? table<string, function|{ help: string, arguments: string?, gives_way: boolean?, run: function }>
---@field every_action? EveryActionRules
---@field actions? table<string, ActionRules|false>
---@field happenings? table<string, HappeningRules|false>
---@field defences? table<string, DefenceRules|false>
---@field chances? table<string, ChanceRules|false>
---@field every_chance? { modifiers: table<string, Modifier|false>? }
---@field questions? table<string, QuestionRules|function|false>
---@field help? table<string, string> A line for each ban, cost or other name that has no `help` of its own.
---@field unconfirmed? table<string, string|false> Rules for which the evidence is thin, which `strikerank rules` lists.
---@field timing? TimingRules
---@field tactics? fun(fighter: Fighter) Declares for one who has said nothing, in place of his standing orders.
---@field choose_target? false|fun(act: Act, group: string?): Fighter? For a hostile act. Nothing means the first.
---@field order_conditions? table<string, OrderConditionRules|false>
---@field measures? Measures
---@field card? CardRules
---@field status? table<string, Status|false> What the GM is told of a fighter who is asked after.
---@field events? table<string, string> Events of its own, for fight.emit, each with a line of help.
---@field reports? table<string, string> Kinds of event for fight.report, each with a line of help.
---@field on? Hooks
---@field gives_way? boolean What it declares gives way to any other script's declaration of the same name or words.
---@field checks? table<string, Check|false> Each looks over the tables, as a GM's script is loaded.
---@field identify? fun(name: string, kind: "weapon"|"spell"): string|false|nil Its name in the tables.
---@field sheet? table<string, (fun(fighter: Fighter): any)|false> The members of a fighter's sheet, as plain data.
---@field states? table<string, (fun(fighter: Fighter): any)|false> What `expect` may say that a fighter is.

-- An entry of `tables.effects` in the shipped rulesets. docs/reference/magic.md has its other parts.
---@class Effect
---@field rounds? integer
---@field help? string
---@field begins? fun(act: Act)
---@field starts? fun(fighter: Fighter, effect: table) It has come into force on him.
---@field ends? fun(fighter: Fighter, effect: table, reason: string)
---@field needs_no_dice? boolean It takes effect without dice, though it is `on_blows` and does not last.
---@field once? Instant
---@field [string] any

-- What a spell does at once.
---@class Instant
---@field damage? string
---@field heals? string
---@field per_point? boolean
---@field [string] any

-- Globals, which can be read once the ruleset has loaded -----------------------------------------

---@class MergedRules
---@field costs table<string, Cost>
---@field procedures table<string, function>
---@field tables table<string, any>
---@field [string] any

-- The whole stack, with this script and all above it.
---@type MergedRules
rules = nil

-- The rules beneath this script, so that an override can call what it replaces.
---@type MergedRules
parent = nil

-- The options' values.
---@type table<string, any>
options = nil

---@class FightFunctions
fight = {}

---@return integer
function fight.round() end

-- The strike rank that the round has reached, which is 0 until something lands.
---@return integer
function fight.now() end

-- False before the first round, and between two.
---@return boolean
function fight.in_round() end

---@return integer
function fight.stage() end

-- Strike ranks since the fight began.
---@return integer
function fight.elapsed() end

-- Whether outcomes are to be settled with dice.
---@return boolean
function fight.rolling() end

-- False in a simulation, when there is no need to put anything into words.
---@return boolean
function fight.watched() end

-- A new list of those who are still in.
---@return Fighter[]
function fight.fighters() end

---@param name string
---@return Fighter?
function fight.find(name) end

-- The first fighter still in who is on another side.
---@param fighter Fighter
---@return Fighter?
function fight.foe(fighter) end

-- All who are in the fight, and on other sides than his.
---@param fighter Fighter
---@return Fighter[]
function fight.foes(fighter) end

-- All who are on his side, with himself and those who are out.
---@param fighter Fighter
---@return Fighter[]
function fight.side(fighter) end

---@param a Fighter
---@param b Fighter
---@return boolean
function fight.are_foes(a, b) end

-- A table for what belongs to the whole fight.
---@return table<string, any>
function fight.scene() end

-- A table for what is between two fighters, the same whichever is named first.
---@param a Fighter
---@param b Fighter
---@return table<string, any>
function fight.pair(a, b) end

-- When an act lands and when it starts; for one being declared, when it would. Nothing if it has no
-- marker, was cancelled, or landed in an earlier round.
---@param act Act
---@return integer? sr, integer? start
function fight.when(act) end

-- The strike rank on which an act starts. Unlike fight.when, it may be asked from one of that act's own costs.
---@param act Act
---@return integer?
function fight.start(act) end

-- The number by which players know one of this round's strike ranks, after `origin` and counting down.
---@param sr integer
---@return integer
function fight.rank(sr) end

-- Whether any script that is not shipped reads a field of that name, which may then be its own.
---@param field string
---@return boolean
function fight.house_rule_reads(field) end

-- How many of a slot a fighter has left.
---@param fighter Fighter
---@param slot string
---@return integer
function fight.slots(fighter, slot) end

-- The standing orders that a fighter would follow now, or else all of them, whatever their conditions.
---@param fighter Fighter
---@param all? boolean
---@return Order[]
function fight.orders(fighter, all) end

-- Whether his statement for this round is `nothing`.
---@param fighter Fighter
---@return boolean
function fight.said_nothing(fighter) end

---@param defence string
---@param fighter Fighter
---@param blow Act?
---@return boolean open, string? why_not
function fight.is_open(defence, fighter, blow) end

-- Declares an action as if the fighter had. A refusal is reported.
---@param fighter Fighter
---@param action string
---@param fields table?
---@return Act? act, string? why_not
function fight.declare(fighter, action, fields) end

-- As fight.declare, but a refusal is not reported.
---@param fighter Fighter
---@param action string
---@param fields table?
---@return Act? act, string? why_not
function fight.try(fighter, action, fields) end

-- As fight.declare, but it is subject to no `forbids`, and uses no slots.
---@param fighter Fighter
---@param action string
---@param fields table?
---@return Act? act, string? why_not
function fight.insert(fighter, action, fields) end

-- False if it has landed, or is simultaneous with what is landing.
---@param act Act
---@param reason string
---@return boolean
function fight.cancel(act, reason) end

-- Has a fighter's waiting acts priced again, once the present piece of work is done.
---@param fighter Fighter
---@param reason string
function fight.retime(fighter, reason) end

-- Declares a fighter's standing orders. It is meant for `tactics`.
---@param fighter Fighter
function fight.follow_orders(fighter) end

-- Has a fighter declare in mid-round: as `tactics` or his standing orders say, or else whatever the fight says next.
---@param fighter Fighter
function fight.ask(fighter) end

-- Puts one of the ruleset's `questions` to a fighter, and gives his answer. `about` is passed on to its `tactics`.
---@param fighter Fighter
---@param question string
---@param about? any
---@return string
function fight.decide(fighter, question, about) end

---@param fighter Fighter
---@param happening string
---@param fields table?
---@return boolean happened, string? why_not
function fight.happen(fighter, happening, fields) end

-- Puts a fighter out of the fight.
---@param fighter Fighter
---@param reason string?
function fight.remove(fighter, reason) end

-- Brings back one who is out. False if he is not.
---@param fighter Fighter
---@return boolean
function fight.restore(fighter) end

-- Takes all of `count`, which is 1 by default, or else none.
---@param fighter Fighter
---@param slot string
---@param count integer?
---@return boolean
function fight.spend(fighter, slot, count) end

---@param fighter Fighter
---@param slot string
---@param count integer?
function fight.grant(fighter, slot, count) end

-- Calls every script's `on` function for one of the ruleset's `events`.
---@param event string
---@param ... any
function fight.emit(event, ...) end

---@param text string
---@param fighter Fighter? Whom it is about.
function fight.note(text, fighter) end

-- Makes an event of one of the ruleset's `reports`. It needs `text`, and may have `actor`.
---@param kind string
---@param fields table<string, string|integer|boolean|Fighter|Weapon|Spell|nil>
function fight.report(kind, fields) end

-- Reports that the fight uses something that this ruleset lacks.
---@param what string Such as "spell effect".
---@param name string
---@param fighter Fighter?
function fight.undefined(what, name, fighter) end

-- Says, once in a fight, that something had no effect. Odds count the fights in which it came up.
---@param what string
---@param how string As in "cast in 84% of fights".
---@param fighter Fighter?
function fight.not_modelled(what, how, fighter) end

-- Stops with an error in the fight, not in the script, at the line that gave `thing`.
---@param thing Fighter|Weapon|Spell|Act|Happening|{} With `{}`, it is at the line being carried out.
---@param message string
---@param kind? string The finer code that hosts get, such as "missing_stat".
function fight.mistake(thing, message, kind) end

---@class DiceFunctions
dice = {}

-- In a forecast, this gives the middle value.
---@param what integer|string One die's sides, or dice such as "2D6+1".
---@return integer
function dice.roll(what) end

-- One result of a roll: its word, any other words for it, and the totals that give it.
---@class RollResult
---@field [integer] string?
---@field low integer
---@field high integer

-- Says what the next dice.roll is for, in case the GM is asked for it.
---@param roll { fighter: Fighter?, purpose: string?, chance: integer?, results: RollResult[]? }
function dice.describe(roll) end

-- The word with which the GM answered the last roll, if he gave no number.
---@return string?
function dice.answer() end

-- A random number up to a million for a fighter, or for two, that stays the same all through a fight. Nil without dice.
---@param fighter Fighter
---@param other? Fighter
---@return integer?
function dice.tie_break(fighter, other) end

---@param what integer|string
---@return integer
function dice.most(what) end

-- Takes dice apart: "2D6-1D4+1" is { { count = 2, sides = 6 }, { count = -1, sides = 4 } } and 1.
---@param what integer|string
---@return { count: integer, sides: integer }[] groups, integer plus
function dice.parts(what) end

---@class ChanceFunctions
chance = {}

-- A percentage after all its modifiers, or nothing if the skill is not known.
---@param name string
---@param fighter Fighter
---@param act Act?
---@return integer?
function chance.of(name, fighter, act) end

-- The rest are for `modifiers`. Caps apply first, then additions, divisions, and last additions.

---@param most integer
---@param label string
function chance.cap(most, label) end

---@param points integer
---@param label string
function chance.add(points, label) end

-- Divisions multiply together, and the result is rounded up.
---@param by integer
---@param label string
function chance.divide(by, label) end

-- As chance.divide, but ahead of the additions.
---@param by integer
---@param label string
function chance.divide_first(by, label) end

---@param points integer
---@param label string
function chance.add_last(points, label) end
