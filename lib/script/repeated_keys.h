/* Finding a key that one table constructor gives twice, of which Lua would keep only the last. */
#ifndef SRK_SCRIPT_REPEATED_KEYS_H
#define SRK_SCRIPT_REPEATED_KEYS_H

#include "script/rules.h"

/* Adds a warning for each to `rules`. False if memory ran out. */
bool srk_warn_of_repeated_keys(srk_rules *rules, const srk_script *script);

#endif
