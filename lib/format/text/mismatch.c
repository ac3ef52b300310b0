#include "format/text/mismatch.h"

#include <stdio.h>
#include <string.h>

/* The words that begin a form, as its text has them. */
static void write_lead(const char *form, char lead[SRK_NAME_SIZE]) {
    srk_span span = srk_span_trim((srk_span){form, strcspn(form, "<[")});
    (void)snprintf(lead, SRK_NAME_SIZE, "%.*s", (int)span.size, span.text);
}

void srk_offer_leads(srk_guess *guess, srk_verbs verbs, char best[SRK_NAME_SIZE]) {
    for (size_t i = 0; i < verbs.count; i++) {
        srk_words forms = verbs.items[i].info.forms;
        for (size_t j = 0; j < forms.count; j++) {
            /* Tried on a copy, since a guess borrows what it is offered. */
            char lead[SRK_NAME_SIZE];
            write_lead(forms.items[j], lead);
            srk_guess alone = *guess;
            srk_guess_offer(&alone, lead);
            if (alone.best != lead || (guess->best && alone.distance == guess->distance))
                continue;
            memcpy(best, lead, sizeof lead);
            guess->best = best;
            guess->distance = alone.distance;
            guess->typed = alone.typed;
        }
    }
}

/* The token after the longest words that begin one of the ruleset's forms, or else `at`. */
static const srk_token *skip_lead(const srk_matcher *m, bool happening, const srk_token *at) {
    const srk_token *longest = at;
    srk_verbs verbs = srk_verbs_of(m->parser->rulesets.own, happening);
    for (size_t i = 0; i < verbs.count; i++) {
        for (size_t j = 0; j < verbs.items[i].info.forms.count; j++) {
            const srk_token *end = at;
            if (srk_form_take_lead(&verbs.items[i].forms[j], &end) && end > longest)
                longest = end;
        }
    }
    return longest;
}

static bool begins_verb(const srk_matcher *m, bool happening, const srk_token *at) {
    return skip_lead(m, happening, at) != at || (happening && srk_begins(at, "fails"));
}

static srk_status explain_verb(const srk_matcher *m) {
    srk_span phrase = srk_span_verbatim(m->start, srk_find_token(m->start, SRK_TOKEN_COMMA));
    if (begins_verb(m, !m->happening, m->start))
        return srk_mistake(m->parser, m->start,
                           m->happening
                               ? "an action needs a colon after the name: '%s: %.*s'"
                               : "a happening goes on a line of its own, with no colon: '%s %.*s'",
                           m->subject->name, SRK_SHOW(phrase));

    srk_verbs verbs = srk_verbs_of(m->parser->rulesets.own, m->happening);
    srk_guess guess = srk_guess_at(m->start);
    char lead[SRK_NAME_SIZE];
    srk_guess_offer(&guess, m->happening ? "fails" : "nothing");
    srk_offer_leads(&guess, verbs, lead);
    const char *kind = m->happening ? "happening" : "action";
    if (guess.best)
        return srk_misspelt(m->parser, m->start, guess.best, "there is no %s called '%.*s'", kind,
                            SRK_SHOW(guess.typed));
    if (m->happening)
        srk_offer_leads(&guess, m->parser->rulesets.own->actions, lead);
    if (guess.best)
        return srk_mistake(m->parser, m->start,
                           "there is no happening called '%.*s'; for the action, "
                           "write '%s: %s'",
                           SRK_SHOW(guess.typed), m->subject->name, guess.best);

    srk_list known = {0};
    for (size_t i = 0; i < verbs.count; i++) {
        if (verbs.items[i].info.forms.count == 0)
            continue;
        write_lead(verbs.items[i].info.forms.items[0], lead);
        srk_list_add(&known, "%s", lead);
    }
    return srk_mistake(m->parser, m->start, "there is no %s called '%.*s'; %s has %s", kind,
                       SRK_SHOW(m->happening ? phrase : guess.typed),
                       m->parser->rulesets.own->info.name, known.size ? known.text : "none");
}

static srk_wanted wanted_by(const srk_matcher *m, const srk_hope *hope) {
    return (srk_wanted){.domain = &hope->part->domain, .owner = m->subject};
}

/* The hope that comes nearest to what was typed, or NULL. */
static const srk_hope *nearest_hope(const srk_matcher *m, srk_guess *guess) {
    const srk_hope *nearest = NULL;
    for (const srk_hope *hope = m->hopes; hope < m->hopes + m->hope_count; hope++) {
        const char *before = guess->best;
        if (hope->part && hope->part->word)
            srk_guess_offer(guess, hope->part->word);
        else if (hope->part)
            srk_value_offer(m->parser, wanted_by(m, hope), guess);
        nearest = guess->best == before ? nearest : hope;
    }
    return nearest;
}

/* The parameter that the words were most likely meant for, or NULL. */
static const srk_hope *likeliest_parameter(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    bool numeric = at->kind == SRK_TOKEN_DIGITS || srk_begins(at, "-");
    bool plausible = numeric || at == skip_lead(m, m->happening, m->start);
    const srk_hope *likeliest = NULL;
    for (const srk_hope *hope = m->hopes; hope < m->hopes + m->hope_count; hope++) {
        if (!hope->part || hope->part->word)
            continue;
        if (hope->required)
            return hope;
        if (plausible && !likeliest &&
            hope->part->domain.type == (numeric ? SRK_TYPE_NUMBER : SRK_TYPE_FIGHTER))
            likeliest = hope;
    }
    return likeliest;
}

/* Whether the next action follows with no comma, perhaps after "and", "then" or a semicolon. */
static bool lacks_comma(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    while (srk_take(&at, ";") || srk_take(&at, "and") || srk_take(&at, "then"))
        continue;
    bool could_end = false;
    for (size_t i = 0; i < m->hope_count; i++)
        could_end |= !m->hopes[i].part;
    return could_end && begins_verb(m, m->happening, at);
}

/* A name that is spelt right is in the wrong place, and the form shows better than a guess why. */
static bool is_misplaced_name(const srk_matcher *m) {
    const srk_token *after = m->furthest;
    return (srk_roster_take(m->parser->roster, SRK_TYPE_WEAPON, m->subject, &after) ||
            srk_roster_take(m->parser->roster, SRK_TYPE_FIGHTER, NULL, &after)) &&
           after->kind != SRK_TOKEN_DIGITS && !after->joined;
}

srk_status srk_explain_mismatch(const srk_matcher *m) {
    const srk_token *at = m->furthest;
    if (!at)
        return explain_verb(m);
    if (lacks_comma(m))
        return srk_mistake(m->parser, at,
                           "put a comma, and nothing else, between one %s and the next",
                           m->happening ? "happening" : "action");

    srk_guess guess = srk_guess_at(at);
    const srk_hope *hope = NULL;
    if (!is_misplaced_name(m)) {
        hope = srk_token_ends_item(at) ? NULL : nearest_hope(m, &guess);
        hope = hope ? hope : likeliest_parameter(m);
    }
    if (hope && !hope->part->word)
        return srk_value_explain(m->parser, wanted_by(m, hope), at, hope->after);

    srk_span so_far = srk_span_verbatim(m->start, at);
    if (hope)
        return srk_misspelt(m->parser, at, guess.best, "'%.*s' cannot follow '%.*s'",
                            SRK_SHOW(guess.typed), SRK_SHOW(so_far));
    if (srk_token_ends_item(at))
        return srk_mistake(m->parser, at, "'%.*s' is not complete; it is written: %s",
                           SRK_SHOW(so_far), m->hopes[0].form);
    return srk_mistake(m->parser, at, "'%.*s' cannot follow '%.*s'; it is written: %s",
                       SRK_SHOW(guess.typed), SRK_SHOW(so_far), m->hopes[0].form);
}

const srk_matcher *srk_likelier_mismatch(const srk_matcher *own, const srk_matcher *foreign) {
    if (!own->furthest || !foreign->furthest)
        return own->furthest ? own : foreign;
    /* "Wild Baor" is a misspelt fighter, although another ruleset can make sense of "wild". */
    srk_guess guess = srk_guess_at(own->furthest);
    bool misspelt =
        nearest_hope(own, &guess) && guess.typed.text + guess.typed.size > foreign->furthest->text;
    return foreign->furthest > own->furthest && !misspelt ? foreign : own;
}
