/* Random values and phrases, from what a ruleset declares. */
#include <string.h>

#include "fight/fight.h"
#include "study/check/bout.h"

const char *srk_bout_pick_word(srk_bout *bout, srk_words words) {
    return words.count ? words.items[srk_bout_pick(bout, 0, (int)words.count - 1)] : NULL;
}

void srk_bout_write_name(srk_bout *bout, const char *name) {
    srk_draft_write(&bout->draft, strpbrk(name, ",:#0123456789") ? "\"%s\"" : "%s", name);
}

/* Ranges are far wider than what is usual, so most numbers come from near the bottom: the nearer,
 * the narrower the range. Now and then one is at an end. */
static int pick_number(srk_bout *bout, const srk_domain *domain) {
    if (srk_bout_chance(bout, 4))
        return srk_bout_chance(bout, 75) ? domain->min : domain->max;
    int64_t range = (int64_t)domain->max - domain->min;
    int span = 20;
    if (srk_bout_chance(bout, range <= 100 ? 90 : 25))
        span = 4;
    else if (srk_bout_chance(bout, range > 1000 ? 40 : 3))
        span = 150;
    int least = domain->min < -span && domain->max > 0 ? -span : domain->min;
    return srk_bout_pick(bout, least, least + (range < span ? (int)range : span));
}

static int count_gear(const srk_bout_fighter *speaker, srk_type type) {
    int count = 0;
    for (int i = 0; speaker && i < speaker->gear_count; i++)
        count += speaker->gear[i].type == type;
    return count;
}

bool srk_bout_can_write(const srk_bout *bout, srk_type type, const srk_bout_fighter *speaker) {
    if (type == SRK_TYPE_FIGHTER)
        return bout->fighter_count > 0;
    if (type == SRK_TYPE_SPELL && bout->rules->spells.count > 0)
        return true;
    return (type != SRK_TYPE_WEAPON && type != SRK_TYPE_SPELL) || count_gear(speaker, type) > 0;
}

static void write_gear(srk_bout *bout, srk_type type, const srk_bout_fighter *speaker) {
    int count = count_gear(speaker, type);
    if (type == SRK_TYPE_SPELL && bout->rules->spells.count > 0 &&
        (count == 0 || srk_bout_chance(bout, 50))) {
        srk_bout_write_name(bout, srk_bout_pick_word(bout, bout->rules->spells));
        return;
    }
    int wanted = srk_bout_pick(bout, 1, count);
    for (int i = 0; speaker && i < speaker->gear_count; i++) {
        if (speaker->gear[i].type == type && --wanted == 0) {
            srk_bout_write_name(bout, speaker->gear[i].name);
            srk_draft_need(&bout->draft, speaker->gear[i].piece);
        }
    }
}

const srk_bout_fighter *srk_bout_pick_fighter(srk_bout *bout, const srk_bout_fighter *other_than) {
    int first = srk_bout_pick(bout, 0, bout->fighter_count - 1);
    bool fussy = srk_bout_chance(bout, 97);
    for (int i = 0; fussy && i < bout->fighter_count; i++) {
        const srk_bout_fighter *fighter = &bout->fighters[(first + i) % bout->fighter_count];
        if (fighter != other_than && srk_fight_is_in(bout->fight, fighter->name))
            return fighter;
    }
    return &bout->fighters[first];
}

static void write_fighter(srk_bout *bout, const srk_bout_fighter *speaker) {
    const srk_bout_fighter *fighter = srk_bout_pick_fighter(bout, speaker);
    srk_bout_write_name(bout, fighter->name);
    srk_draft_need(&bout->draft, fighter->piece);
}

void srk_bout_write_value(srk_bout *bout, const srk_domain *domain,
                          const srk_bout_fighter *speaker) {
    static const char *const texts[] = {"red", "blue", "green"};
    static const char *const dice[] = {"1D3", "1D8+1", "2D6+2", "1D4-1", "4D6"};
    srk_words words = domain->choices;
    switch (domain->type) {
    case SRK_TYPE_FLAG:
        return;
    case SRK_TYPE_NUMBER:
        srk_draft_write(&bout->draft, "%d", pick_number(bout, domain));
        return;
    case SRK_TYPE_FIGHTER:
        write_fighter(bout, speaker);
        return;
    case SRK_TYPE_WEAPON:
    case SRK_TYPE_SPELL:
        write_gear(bout, domain->type, speaker);
        return;
    case SRK_TYPE_TEXT:
        words = (srk_words){texts, SRK_COUNT(texts)};
        break;
    case SRK_TYPE_DICE:
        words = (srk_words){dice, SRK_COUNT(dice)};
        break;
    case SRK_TYPE_CHOICE:
        break;
    }
    srk_draft_write(&bout->draft, "%s", srk_bout_pick_word(bout, words));
}

static bool can_write_group(const srk_bout *bout, const srk_form_group *group,
                            const srk_bout_fighter *speaker) {
    for (size_t i = 0; i < group->part_count; i++) {
        const srk_form_part *part = &group->parts[i];
        if (!part->word && !srk_bout_can_write(bout, part->domain.type, speaker))
            return false;
    }
    return true;
}

static void write_group(srk_bout *bout, const srk_form_group *group,
                        const srk_bout_fighter *speaker) {
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].word)
            srk_draft_write(&bout->draft, "%s", group->parts[i].word);
        else
            srk_bout_write_value(bout, &group->parts[i].domain, speaker);
    }
}

const srk_form *srk_bout_pick_form(srk_bout *bout, const srk_verb *verb,
                                   const srk_bout_fighter *speaker) {
    if (verb->info.forms.count == 0)
        return NULL;
    const srk_form *form = &verb->forms[srk_bout_pick(bout, 0, (int)verb->info.forms.count - 1)];
    return can_write_group(bout, &form->groups[0], speaker) ? form : NULL;
}

void srk_bout_write_form(srk_bout *bout, const srk_form *form, const srk_bout_fighter *speaker,
                         int piece) {
    write_group(bout, &form->groups[0], speaker);
    /* Clauses often rule one another out, so a form with many gets about one. */
    int percent = 100 / (int)form->group_count;
    for (size_t i = 1; i < form->group_count; i++) {
        if (srk_bout_chance(bout, percent) && can_write_group(bout, &form->groups[i], speaker)) {
            srk_draft_begin(&bout->draft, SRK_PIECE_CLAUSE, piece);
            write_group(bout, &form->groups[i], speaker);
        }
    }
}
