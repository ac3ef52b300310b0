/* What has come up in a fight and is not modelled, so that the GM is told of each thing once. */
#include "fight/engine.h"

bool srk__record_omission(srk_fight *fight, const char *what, const char *how) {
    srk_world *world = &fight->world;
    srk_omission omission = {srk__intern(fight, what), srk__intern(fight, how)};
    srk__sandbox_charge(fight->lua, (int64_t)world->omissions.count);
    for (size_t i = 0; i < world->omissions.count; i++) {
        if (world->omissions.items[i].what == omission.what)
            return false;
    }
    SRK_PUSH_OR_RAISE(fight, &world->omissions, omission);
    return true;
}

const srk_omission *srk__fight_omission(const srk_fight *fight, size_t index) {
    return index < fight->world.omissions.count ? &fight->world.omissions.items[index] : NULL;
}
