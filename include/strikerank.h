/* strikerank: strike-rank combat timing, with the rules in Lua. docs/guide/embedding.md is the
 * tour.
 *
 * Include this file, which has all of strikerank/. The first level needs no script:
 *
 *   base.h         Versions, errors, the allocator and the writer.
 *   primitives.h   Costs, chances, dice, slots, and a timeline that orders what lands.
 *
 * At the second, a ruleset is loaded, commands go in, and events come out:
 *
 *   context.h      What the host supplies: memory, scripts and limits. Start here.
 *   rules.h        Loading a ruleset, and its options, stats and actions.
 *   rule_names.h   The names in a ruleset that a house rule may override.
 *   fight.h        Playing a fight, a line or a command at a time.
 *   commands.h     Commands as plain data, in which no name can become syntax.
 *   events.h       What happened, and the arithmetic behind it.
 *   questions.h    The clock, forecasts, what a fighter may declare, and how he stands.
 *   sheets.h       Each fighter's stats, hit points, gear and conditions, as data.
 *   view.h         All that a screen shows, for the GM or with only what one side may know.
 *   display.h      Sums, chances and times in words, and the axis of a round.
 *   names.h        Matching what a user has typed, and suggesting what he meant.
 *   session.h      A fight that can be undone, saved and resumed.
 *   scenario.h     Whole fight files.
 *   comparison.h   One fight under several rulesets.
 *   simulation.h   The odds, from many fights with dice.
 *   sweep.h        The odds as one thing is varied, and which opening is best.
 *   cards.h        A crib sheet for each fighter, as data or as a page to print.
 *   import.h       Turning pasted stat blocks into lines of a fight.
 *   checkup.h      Finding the faults in a ruleset.
 *   protocol.h     All of the above as JSON, through one call.
 *
 * Conventions, unless a function says otherwise:
 *
 *   Errors     A function that can fail returns an srk_status, which is 0 for success. If it takes
 *              an srk_error, it fills that in on failure. A failed call changes nothing.
 *   NULL       It is allowed for `error`, for `user`, and in every _free. Elsewhere it gives
 *              SRK_ERROR_USAGE, and must not be passed to a function that has no status to give.
 *   Ownership  What a function hands out through a T** belongs to the caller, who releases it with
 *              the matching _free before whatever it was made from. After a failure there is
 *              nothing to release. A const pointer that the library returns is borrowed from the
 *              object asked, and lives as long as it does.
 *   Lists      They are read by index from 0, and give NULL past the end.
 *   Text       Strings are UTF-8 and end in NUL. Arguments are copied if they are kept.
 *   Threads    There is no global state. An object may be passed as const by any number of threads
 *              at once, or else be used by just one. So fights that share a context and rules may
 *              run side by side.
 *   Callbacks  They run on the caller's thread, but for the allocator, which a simulation's threads
 *              call too. They must return, and not throw, jump, or use the object that calls.
 *
 * A program built against one release runs with every later one. These may still change:
 *
 *   Enums      They may gain values, so give a switch a default.
 *   Settings   A struct that ends in `reserved` may gain members in its place. Start it from {0}.
 *              If `reserved` is not zero, the call fails with SRK_ERROR_USAGE.
 *   Results    Never make one of these yourself, or step from one to the next, since they may
 *              gain members at their end: srk_event, srk_choice, srk_condition, srk_verdict,
 *              srk_column, srk_row, srk_difference, srk_odds, srk_side_odds, srk_card,
 *              srk_card_line, srk_card_outcome, srk_flaw, srk_rules_info, srk_option_info,
 *              srk_verb_info, srk_stat_info, srk_script_info, srk_fighter_info, srk_session_info,
 *              srk_import_info, srk_import_note, srk_checkup_info, srk_axis, srk_measure_info,
 *              srk_fighter_odds, srk_card_fact, srk_handout_card, srk_handout_row,
 *              srk_sweep_info, srk_sweep_point, srk_even_point, srk_openings_info, srk_opening
 *              and srk_view_info.
 *              Every other struct is frozen.
 *   Wording    Messages, reasons and labels are for people. Programs should go by codes and kinds.
 *
 * The library never prints, exits or aborts, and reads files only through the context's reader.
 */
#ifndef STRIKERANK_H
#define STRIKERANK_H

#include "strikerank/base.h"
#include "strikerank/cards.h"
#include "strikerank/checkup.h"
#include "strikerank/commands.h"
#include "strikerank/comparison.h"
#include "strikerank/context.h"
#include "strikerank/display.h"
#include "strikerank/events.h"
#include "strikerank/fight.h"
#include "strikerank/import.h"
#include "strikerank/names.h"
#include "strikerank/primitives.h"
#include "strikerank/protocol.h"
#include "strikerank/questions.h"
#include "strikerank/rule_names.h"
#include "strikerank/rules.h"
#include "strikerank/scenario.h"
#include "strikerank/session.h"
#include "strikerank/sheets.h"
#include "strikerank/simulation.h"
#include "strikerank/sweep.h"
#include "strikerank/view.h"

#endif
