/* Findings about the defences that a blow meets, and the chances of its rolls. */
#include "study/compare/comparison.h"

/* An action as it lands in column 0, and in another. */
typedef struct landings {
    srk_comparison *comparison;
    srk_string_pool *pool;
    const srk_matched_row *match;
    const srk_event *side[2];
    const char *label[2];
} landings;

static const srk_defence *defence_named(const srk_event *event, const char *name) {
    for (size_t i = 0; i < event->defence_count; i++)
        if (srk__same_text(event->defences[i].name, name))
            return &event->defences[i];
    return NULL;
}

/* Why a defence that is open on one side is not on the other. NULL if that is not the case. */
static const char *lost_on(const landings *self, int side, const srk_defence *open) {
    const srk_defence *there = defence_named(self->side[side], open->name);
    if (open->closed || (there && !there->closed))
        return NULL;
    return there ? there->closed : "there is no such defence";
}

/* Defences that are lost for one reason make one finding. */
static void find_lost_defences(const landings *self, int side) {
    const srk_event *other = self->side[!side];
    for (size_t i = 0; i < other->defence_count; i++) {
        const char *reason = lost_on(self, side, &other->defences[i]);
        const char *names = "";
        for (size_t j = 0; reason && j < other->defence_count; j++) {
            if (!srk__same_text(reason, lost_on(self, side, &other->defences[j])))
                continue;
            if (j < i)
                reason = NULL;
            names = srk__pool_join(self->pool, names, " or ", other->defences[j].name);
        }
        if (!reason)
            continue;
        const char *lead =
            srk__pool_format(self->pool, "%s can %s %s ", srk__or_empty(other->target),
                             side ? "no longer" : "now", names);
        const char *cause = srk__pool_format(self->pool, "under %s: %s", self->label[side], reason);
        srk__add_finding(self->comparison,
                         (srk_finding){SRK_DIFFERENCE_DEFENCE, self->match, SRK_ABOUT_ACTION, lead,
                                       ".", .cause.text = cause});
    }
}

static bool has_modifier(const srk_chance *chance, const srk_modifier *modifier) {
    for (size_t i = 0; i < chance->modifier_count; i++) {
        const srk_modifier *own = &chance->modifiers[i];
        if (own->kind == modifier->kind && own->amount == modifier->amount &&
            srk__same_text(own->label, modifier->label))
            return true;
    }
    return false;
}

/* What one chance has that the other lacks. */
static const char *format_own_part(srk_string_pool *pool, const srk_chance *own,
                                   const srk_chance *other) {
    const char *list = "";
    if (own->skill != other->skill)
        list = own->skill == SRK_NONE ? "no skill given"
                                      : srk__pool_format(pool, "skill %d", own->skill);
    for (size_t i = 0; i < own->modifier_count; i++)
        if (!has_modifier(other, &own->modifiers[i]))
            list = srk__pool_join(pool, list, ", ", srk__format_modifier(pool, &own->modifiers[i]));
    return *list ? list : "no such modifier";
}

static int change_at(int skill, const srk_chance *was, const srk_chance *is) {
    return srk__sign(srk_modify(skill, is->modifiers, is->modifier_count),
                     srk_modify(skill, was->modifiers, was->modifier_count));
}

/* NULL if it stays the same. With no skill given, a low one and a high one show the trend. */
static const char *format_change(srk_string_pool *pool, const srk_chance *was,
                                 const srk_chance *is) {
    if (was->percent != SRK_NONE && is->percent != SRK_NONE)
        return was->percent == is->percent
                   ? NULL
                   : srk__pool_format(pool, " goes from %d%% to %d%%.", was->percent, is->percent);
    int low = change_at(30, was, is), high = change_at(150, was, is);
    if (low + high != 0)
        return low + high > 0 ? " rises." : " falls.";
    return low ? " changes." : NULL;
}

static void find_chance(const landings *self, const srk_chance *was, const srk_chance *is) {
    srk_string_pool *pool = self->pool;
    srk_finding finding = {SRK_DIFFERENCE_CHANCE, self->match, SRK_ABOUT_ACTION, "The chance of ",
                           .rest = format_change(pool, was, is)};
    if (!finding.rest)
        return;
    if (!srk__same_text(is->fighter, self->match->row.actor))
        finding.lead = srk__pool_format(pool, "%s's chance to %s ", is->fighter, is->name);
    finding.cause.text =
        srk__pool_format(pool, "%s under %s; %s under %s", format_own_part(pool, was, is),
                         self->label[0], format_own_part(pool, is, was), self->label[1]);
    srk__add_finding(self->comparison, finding);
}

static void find_chances(const landings *self) {
    for (size_t i = 0; i < self->side[0]->chance_count; i++) {
        for (size_t j = 0; j < self->side[1]->chance_count; j++) {
            const srk_chance *was = &self->side[0]->chances[i], *is = &self->side[1]->chances[j];
            if (srk__same_text(was->name, is->name) && srk__same_text(was->fighter, is->fighter))
                find_chance(self, was, is);
        }
    }
}

void srk__find_rolls(srk_comparison *self, size_t column) {
    for (size_t i = 0; i < self->matches.count && !self->pool.failed; i++) {
        const srk_matched_row *match = self->matches.items[i];
        if (!srk__lands_in_both(match, column))
            continue;
        landings pair = {
            self,
            &self->pool,
            match,
            {match->row.courses[0].event, match->row.courses[column].event},
            {srk__label_of(self, 0), srk__label_of(self, column)},
        };
        if (srk__same_text(pair.side[0]->target, pair.side[1]->target)) {
            find_lost_defences(&pair, 1);
            find_lost_defences(&pair, 0);
        }
        find_chances(&pair);
    }
}
