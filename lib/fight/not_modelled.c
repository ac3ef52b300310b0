/* What has come up in a fight and is not modelled, so that the GM is told of each thing once. */
#include "fight/engine.h"

bool srk__record_not_modelled(srk_fight *fight, const char *what, const char *how) {
    srk_world *world = &fight->world;
    srk_not_modelled_entry entry = {srk__intern(fight, what), srk__intern(fight, how)};
    srk__sandbox_charge(fight->lua, (int64_t)world->not_modelled.count);
    for (size_t i = 0; i < world->not_modelled.count; i++) {
        if (world->not_modelled.items[i].what == entry.what)
            return false;
    }
    SRK_PUSH_OR_RAISE(fight, &world->not_modelled, entry);
    return true;
}

const srk_not_modelled_entry *srk__fight_not_modelled(const srk_fight *fight, size_t index) {
    return index < fight->world.not_modelled.count ? &fight->world.not_modelled.items[index] : NULL;
}
