/* strikerank: strike-rank combat timing, with the rules in Lua.
 *
 * The interface has two levels.
 *
 *   Primitives   Costs, chances, dice and a timeline. They need no script.
 *   Fights       A ruleset is loaded, commands go in, and events come out.
 *
 * Conventions, unless a function says otherwise:
 *
 *   Errors     A function that can fail returns an srk_status. If it also takes an srk_error, it
 *              fills that in on failure; NULL is allowed. A failed call changes nothing.
 *   Ownership  What a _new, _load or _read function hands out belongs to the caller, who releases
 *              it with the matching _free. Every _free accepts NULL. A const pointer that the
 *              library returns is borrowed from the object asked, and lives as long as it does.
 *   Text       Strings are UTF-8 and end in NUL. Arguments are copied if they are kept.
 *   Growth     Structs that the library hands out by pointer may gain fields at their end, and
 *              enums may gain values. Lists of them are read by index, and give NULL past the end.
 *   Threads    There is no global state. An object may be read through const pointers by any number
 *              of threads, but changed by one at a time.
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
#include "strikerank/events.h"
#include "strikerank/fight.h"
#include "strikerank/primitives.h"
#include "strikerank/protocol.h"
#include "strikerank/questions.h"
#include "strikerank/rules.h"
#include "strikerank/scenario.h"
#include "strikerank/session.h"
#include "strikerank/simulation.h"

#endif
