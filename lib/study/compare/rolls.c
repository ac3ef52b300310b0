/* Findings about the defences that a blow meets, and the chances of its rolls. */
#include "study/compare/comparison.h"

/* An action as it lands in column 0, and in another. */
typedef struct landings {
    srk_comparison *comparison;
    srk_prose *prose;
    const srk_match *match;
    const srk_event *side[2];
    const char *label[2];
} landings;

static const srk_defence *defence_named(const srk_event *event, const char *name) {
    for (size_t i = 0; i < event->defence_count; i++)
        if (srk_same_text(event->defences[i].name, name))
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
            if (!srk_same_text(reason, lost_on(self, side, &other->defences[j])))
                continue;
            if (j < i)
                reason = NULL;
            names = srk_say_more(self->prose, names, " or ", other->defences[j].name);
        }
        if (!reason)
            continue;
        const char *lead = srk_say(self->prose, "%s can %s %s ", srk_or_empty(other->target),
                                   side ? "no longer" : "now", names);
        const char *cause = srk_say(self->prose, "under %s: %s", self->label[side], reason);
        srk_add_finding(self->comparison,
                        (srk_finding){SRK_DIFFERENCE_DEFENCE, self->match, SRK_ABOUT_ACTION, lead,
                                      ".", .cause.text = cause});
    }
}

static bool has_modifier(const srk_chance *chance, const srk_modifier *modifier) {
    for (size_t i = 0; i < chance->modifier_count; i++) {
        const srk_modifier *own = &chance->modifiers[i];
        if (own->kind == modifier->kind && own->amount == modifier->amount &&
            srk_same_text(own->label, modifier->label))
            return true;
    }
    return false;
}

/* What one chance has that the other lacks. */
static const char *say_own_part(srk_prose *prose, const srk_chance *own, const srk_chance *other) {
    const char *list = "";
    if (own->skill != other->skill)
        list = own->skill == SRK_NONE ? "no skill given" : srk_say(prose, "skill %d", own->skill);
    for (size_t i = 0; i < own->modifier_count; i++)
        if (!has_modifier(other, &own->modifiers[i]))
            list = srk_say_more(prose, list, ", ", srk_say_modifier(prose, &own->modifiers[i]));
    return *list ? list : "no such modifier";
}

static int change_at(int skill, const srk_chance *was, const srk_chance *is) {
    return srk_sign(srk_modify(skill, is->modifiers, is->modifier_count),
                    srk_modify(skill, was->modifiers, was->modifier_count));
}

/* NULL if it stays the same. With no skill given, a low one and a high one show the trend. */
static const char *say_change(srk_prose *prose, const srk_chance *was, const srk_chance *is) {
    if (was->percent != SRK_NONE && is->percent != SRK_NONE)
        return was->percent == is->percent
                   ? NULL
                   : srk_say(prose, " goes from %d%% to %d%%.", was->percent, is->percent);
    int low = change_at(30, was, is), high = change_at(150, was, is);
    if (low + high != 0)
        return low + high > 0 ? " rises." : " falls.";
    return low ? " changes." : NULL;
}

static void find_chance(const landings *self, const srk_chance *was, const srk_chance *is) {
    srk_prose *prose = self->prose;
    srk_finding finding = {SRK_DIFFERENCE_CHANCE, self->match, SRK_ABOUT_ACTION, "The chance of ",
                           .rest = say_change(prose, was, is)};
    if (!finding.rest)
        return;
    if (!srk_same_text(is->fighter, self->match->row.actor))
        finding.lead = srk_say(prose, "%s's chance to %s ", is->fighter, is->name);
    finding.cause.text = srk_say(prose, "%s under %s; %s under %s", say_own_part(prose, was, is),
                                 self->label[0], say_own_part(prose, is, was), self->label[1]);
    srk_add_finding(self->comparison, finding);
}

static void find_chances(const landings *self) {
    for (size_t i = 0; i < self->side[0]->chance_count; i++) {
        for (size_t j = 0; j < self->side[1]->chance_count; j++) {
            const srk_chance *was = &self->side[0]->chances[i], *is = &self->side[1]->chances[j];
            if (srk_same_text(was->name, is->name) && srk_same_text(was->fighter, is->fighter))
                find_chance(self, was, is);
        }
    }
}

void srk_find_rolls(srk_comparison *self, size_t column) {
    for (size_t i = 0; i < self->matches.count && !self->prose.failed; i++) {
        const srk_match *match = self->matches.items[i];
        if (!srk_lands_in_both(match, column))
            continue;
        landings pair = {
            self,
            &self->prose,
            match,
            {match->row.courses[0].event, match->row.courses[column].event},
            {srk_label_of(self, 0), srk_label_of(self, column)},
        };
        if (srk_same_text(pair.side[0]->target, pair.side[1]->target)) {
            find_lost_defences(&pair, 1);
            find_lost_defences(&pair, 0);
        }
        find_chances(&pair);
    }
}
