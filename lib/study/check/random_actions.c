/* Random values and phrases, from what a ruleset declares. */
#include <string.h>

#include "fight/fight.h"
#include "study/check/check.h"

const char *srk__generator_pick_word(srk_fight_generator *generator, srk_words words) {
    const char *own = srk__generator_pick_own_word(generator, words);
    if (own && srk__generator_chance(generator, 60))
        return own;
    return words.count ? words.items[srk__generator_pick(generator, 0, (int)words.count - 1)]
                       : NULL;
}

void srk__generator_write_name(srk_fight_generator *generator, const char *name) {
    srk__fight_text_write(&generator->fight_text, strpbrk(name, ",:#0123456789") ? "\"%s\"" : "%s",
                          name);
}

/* Ranges are far wider than what is usual, so most numbers come from near the bottom: the nearer,
 * the narrower the range. Now and then one is at an end. */
static int pick_number(srk_fight_generator *generator, const srk_domain *domain) {
    if (srk__generator_chance(generator, 4))
        return srk__generator_chance(generator, 75) ? domain->min : domain->max;
    int64_t range = (int64_t)domain->max - domain->min;
    int span = 20;
    if (srk__generator_chance(generator, range <= 100 ? 90 : 25))
        span = 4;
    else if (srk__generator_chance(generator, range > 1000 ? 40 : 3))
        span = 150;
    int least = domain->min < -span && domain->max > 0 ? -span : domain->min;
    return srk__generator_pick(generator, least, least + (range < span ? (int)range : span));
}

static int count_gear(const srk_generator_fighter *speaker, srk_type type) {
    int count = 0;
    for (int i = 0; speaker && i < speaker->gear_count; i++)
        count += speaker->gear[i].type == type;
    return count;
}

bool srk__generator_can_write(const srk_fight_generator *generator, srk_type type,
                              const srk_generator_fighter *speaker) {
    if (type == SRK_TYPE_FIGHTER)
        return generator->fighter_count > 0;
    if (type == SRK_TYPE_SPELL && generator->rules->spells.count > 0)
        return true;
    return (type != SRK_TYPE_WEAPON && type != SRK_TYPE_SPELL) || count_gear(speaker, type) > 0;
}

static void write_gear(srk_fight_generator *generator, srk_type type,
                       const srk_generator_fighter *speaker) {
    int count = count_gear(speaker, type);
    if (type == SRK_TYPE_SPELL && generator->rules->spells.count > 0 &&
        (count == 0 || srk__generator_chance(generator, 50))) {
        srk__generator_write_name(generator,
                                  srk__generator_pick_word(generator, generator->rules->spells));
        return;
    }
    int wanted = srk__generator_pick(generator, 1, count);
    for (int i = 0; speaker && i < speaker->gear_count; i++) {
        if (speaker->gear[i].type == type && --wanted == 0) {
            srk__generator_write_name(generator, speaker->gear[i].name);
            srk__fight_text_need(&generator->fight_text, speaker->gear[i].piece);
        }
    }
}

const srk_generator_fighter *srk__generator_pick_fighter(srk_fight_generator *generator,
                                                         const srk_generator_fighter *other_than) {
    int first = srk__generator_pick(generator, 0, generator->fighter_count - 1);
    bool fussy = srk__generator_chance(generator, 97);
    for (int i = 0; fussy && i < generator->fighter_count; i++) {
        const srk_generator_fighter *fighter =
            &generator->fighters[(first + i) % generator->fighter_count];
        if (fighter != other_than && srk__fight_is_in(generator->fight, fighter->name))
            return fighter;
    }
    return &generator->fighters[first];
}

static void write_fighter(srk_fight_generator *generator, const srk_generator_fighter *speaker) {
    const srk_generator_fighter *fighter = srk__generator_pick_fighter(generator, speaker);
    srk__generator_write_name(generator, fighter->name);
    srk__fight_text_need(&generator->fight_text, fighter->piece);
}

void srk__generator_write_value(srk_fight_generator *generator, const srk_domain *domain,
                                const srk_generator_fighter *speaker) {
    static const char *const texts[] = {"red", "blue", "green"};
    static const char *const dice[] = {"1D3", "1D8+1", "2D6+2", "1D4-1", "4D6"};
    srk_words words = domain->choices;
    switch (domain->type) {
    case SRK_TYPE_FLAG:
    case SRK_TYPE_LOCATION:
        return;
    case SRK_TYPE_NUMBER:
        srk__fight_text_write(&generator->fight_text, "%d", pick_number(generator, domain));
        return;
    case SRK_TYPE_FIGHTER:
        write_fighter(generator, speaker);
        return;
    case SRK_TYPE_WEAPON:
    case SRK_TYPE_SPELL:
        write_gear(generator, domain->type, speaker);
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
    srk__fight_text_write(&generator->fight_text, "%s", srk__generator_pick_word(generator, words));
}

static bool can_write_group(const srk_fight_generator *generator, const srk_form_group *group,
                            const srk_generator_fighter *speaker) {
    for (size_t i = 0; i < group->part_count; i++) {
        const srk_form_part *part = &group->parts[i];
        if (!part->word && !srk__generator_can_write(generator, part->domain.type, speaker))
            return false;
    }
    return true;
}

static void write_group(srk_fight_generator *generator, const srk_form_group *group,
                        const srk_generator_fighter *speaker) {
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].word)
            srk__fight_text_write(&generator->fight_text, "%s", group->parts[i].word);
        else
            srk__generator_write_value(generator, &group->parts[i].domain, speaker);
    }
}

const srk_form *srk__generator_pick_form(srk_fight_generator *generator, const srk_verb *verb,
                                         const srk_generator_fighter *speaker) {
    if (verb->info.forms.count == 0)
        return NULL;
    const srk_form *form =
        &verb->forms[srk__generator_pick(generator, 0, (int)verb->info.forms.count - 1)];
    return can_write_group(generator, &form->groups[0], speaker) ? form : NULL;
}

static bool is_own_clause(const srk_fight_generator *generator, const srk_form_group *group) {
    const srk_form_part *last = &group->parts[group->part_count - 1];
    return srk__generator_is_aimed_at(generator, group->flag ? group->flag : last->key);
}

void srk__generator_write_form(srk_fight_generator *generator, const srk_form *form,
                               const srk_generator_fighter *speaker, int piece) {
    write_group(generator, &form->groups[0], speaker);
    /* Clauses often rule one another out, so a form with many gets about one. */
    int percent = 100 / (int)form->group_count;
    for (size_t i = 1; i < form->group_count; i++) {
        if (srk__generator_chance(generator,
                                  is_own_clause(generator, &form->groups[i]) ? 50 : percent) &&
            can_write_group(generator, &form->groups[i], speaker)) {
            srk__fight_text_begin(&generator->fight_text, SRK_PIECE_CLAUSE, piece);
            write_group(generator, &form->groups[i], speaker);
        }
    }
}
