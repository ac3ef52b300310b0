/* Whether an `expect` line holds. */
#include <string.h>

#include "base/base.h"
#include "scenario/scenario.h"

typedef struct judging {
    const srk_check *check;
    const srk_named *subject; /* One fighter, even if the check names a group. */
    const srk_fight *fight;
    srk_event_list events, later_events; /* Those that are yet to be looked at. */
    srk_list *found;
} judging;

/* Each event in turn, then NULL. */
static const srk_event *next_event(judging *t) {
    srk_event_list *left = t->events.count > 0 ? &t->events : &t->later_events;
    if (left->count == 0)
        return NULL;
    left->count--;
    return *left->items++;
}

static bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/* Whether `name` is, or has been, that of the fighter. */
static bool is_called(const char *name, const srk_named *fighter) {
    while (fighter && !same(name, fighter->name))
        fighter = fighter->renamed;
    return fighter != NULL;
}

/* Whether `name` is that fighter, or a member of that group. */
static bool is_among(const char *name, const srk_named *named) {
    if (named->members == 0)
        return is_called(name, named);
    const srk_named *member = named->next_member;
    while (member && !is_called(name, member))
        member = member->next_member;
    return member != NULL;
}

static bool contains(const char *text, const char *words) {
    char wanted[SRK_NAME_SIZE];
    size_t size = srk__word_key(srk__span_of(words), wanted);
    for (; text && *text; text++) {
        char key[SRK_NAME_SIZE];
        if (srk__word_key(srk__span_of(text), key) >= size && memcmp(key, wanted, size) == 0)
            return true;
    }
    return false;
}

static bool is_the_action(const judging *t, const srk_event *event) {
    const srk_check *check = t->check;
    return is_called(event->actor, t->subject) && same(event->action, check->name) &&
           (!check->target || is_among(event->target, check->target));
}

static int written(const judging *t, int sr) {
    return srk__written_rank(srk__fight_rules(t->fight), sr);
}

static const char *text_or_blank(const char *text) {
    return text ? text : "";
}

/* Tells what became of the action. */
static void describe_action(judging t) {
    for (const srk_event *event; (event = next_event(&t));) {
        if (!is_the_action(&t, event))
            continue;
        const char *but =
            t.check->simultaneous && !event->simultaneous ? " but not simultaneous" : "";
        if (t.check->ruling && !event->ruling)
            but = " but not by ruling";
        if (event->kind == SRK_EVENT_ACT && event->when)
            srk__list_add(t.found, "at %d (\"%.60s\")%s", written(&t, event->sr), event->when, but);
        else if (event->kind == SRK_EVENT_ACT)
            srk__list_add(t.found, "at %d%s", event->sr, but);
        else if (event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CANCELLED)
            srk__list_add(t.found, "%s (%.150s)", event->name, text_or_blank(event->reason));
        else if (event->kind == SRK_EVENT_CARRIED)
            srk__list_add(t.found, "carried into the next round");
    }
}

static bool is_on_time(const srk_check *check, size_t index, const srk_event *event) {
    const char *name = check->times[index];
    if (!name)
        return check->ranks[index] == event->sr;
    return event->when && srk__word_equal(srk__span_of(name), srk__span_of(event->when));
}

static bool judge_landings(judging t) {
    describe_action(t);
    size_t count = 0;
    for (const srk_event *event; (event = next_event(&t));) {
        if (event->kind != SRK_EVENT_ACT || !is_the_action(&t, event))
            continue;
        if (count == t.check->count || !is_on_time(t.check, count++, event) ||
            (t.check->simultaneous && !event->simultaneous) || (t.check->ruling && !event->ruling))
            return false;
    }
    return count == t.check->count;
}

static bool judge_refusal(judging t) {
    describe_action(t);
    srk_event_kind kind =
        t.check->kind == SRK_CHECK_REFUSED ? SRK_EVENT_REFUSED : SRK_EVENT_CANCELLED;
    for (const srk_event *event; (event = next_event(&t));)
        if (event->kind == kind && is_the_action(&t, event) &&
            (event->ruling || !t.check->ruling) &&
            (!t.check->words || contains(event->reason, t.check->words)))
            return true;
    return false;
}

/* The first thing that lands on the subject then is the one that counts. */
static bool judge_defence(judging t) {
    const srk_event *blow = next_event(&t);
    while (blow && !(blow->kind == SRK_EVENT_ACT && blow->sr == t.check->at &&
                     is_called(blow->target, t.subject)))
        blow = next_event(&t);
    if (!blow) {
        srk__list_add(t.found, "no blow lands on %s at %d", t.subject->name,
                      written(&t, t.check->at));
        return false;
    }
    const char *closed = "it is no defence against that";
    for (size_t i = 0; i < blow->defence_count; i++)
        if (same(blow->defences[i].name, t.check->name))
            closed = blow->defences[i].closed;
    if (closed)
        srk__list_add(t.found, "may not %s (%.150s)", t.check->name, closed);
    else
        srk__list_add(t.found, "may %s", t.check->name);
    return (closed != NULL) == t.check->negated;
}

/* A check does not say when an addition applies. */
static srk_modifier_kind written_kind(const srk_modifier *modifier) {
    return modifier->kind == SRK_MODIFIER_ADD_LAST ? SRK_MODIFIER_ADD : modifier->kind;
}

static size_t count_like(const srk_modifier *like, const srk_modifier *modifiers, size_t count) {
    size_t alike = 0;
    for (size_t i = 0; i < count; i++)
        alike += written_kind(&modifiers[i]) == written_kind(like) &&
                 modifiers[i].amount == like->amount;
    return alike;
}

static bool judge_modifiers(const judging *t, const srk_chance *chance) {
    bool holds = chance->modifier_count == t->check->count;
    if (chance->modifier_count == 0)
        srk__list_add(t->found, "no modifiers");
    for (size_t i = 0; i < chance->modifier_count; i++) {
        const srk_modifier *modifier = &chance->modifiers[i];
        const char *sign = modifier->amount < 0 ? "" : "+";
        if (written_kind(modifier) != SRK_MODIFIER_ADD)
            sign = modifier->kind == SRK_MODIFIER_CAP ? "max " : "x1/";
        srk__list_add(t->found, "%s%d (%s)", sign, modifier->amount,
                      text_or_blank(modifier->label));
        holds = holds && count_like(modifier, chance->modifiers, chance->modifier_count) ==
                             count_like(modifier, t->check->modifiers, t->check->count);
    }
    return holds;
}

static bool judge_percent(const judging *t, const srk_chance *chance) {
    if (chance->percent == SRK_NONE)
        srk__list_add(t->found, "no skill is given");
    else
        srk__list_add(t->found, "chance %d", chance->percent);
    return chance->percent == t->check->percent;
}

static bool judge_chance(judging t) {
    for (const srk_event *event; (event = next_event(&t));) {
        if (event->kind != SRK_EVENT_ACT || event->sr != t.check->at)
            continue;
        for (size_t i = 0; i < event->chance_count; i++) {
            const srk_chance *chance = &event->chances[i];
            if (is_called(chance->fighter, t.subject) && same(chance->name, t.check->name) &&
                (t.check->kind == SRK_CHECK_CHANCE ? judge_percent : judge_modifiers)(&t, chance))
                return true;
        }
    }
    if (t.found->size == 0)
        srk__list_add(t.found, "no %s chance at %d", t.check->name, written(&t, t.check->at));
    return false;
}

static bool judge_roll(judging t) {
    const srk_check *check = t.check;
    bool rolled = false;
    for (const srk_event *event; (event = next_event(&t));) {
        if (event->kind != SRK_EVENT_REPORT || !same(event->name, "roll") ||
            !is_called(event->actor, t.subject))
            continue;
        const srk_field *roll = srk_event_detail(event, "roll");
        const srk_field *chance = srk_event_detail(event, "chance");
        const char *name = roll ? text_or_blank(roll->text) : "";
        int percent = chance && chance->type == SRK_TYPE_NUMBER ? chance->number : SRK_NONE;
        if (percent == SRK_NONE)
            srk__list_add(t.found, "\"%s\" at %d", name, written(&t, event->sr));
        else
            srk__list_add(t.found, "\"%s\" (%d) at %d", name, percent, written(&t, event->sr));
        rolled |=
            (check->at == SRK_NONE || check->at == event->sr) &&
            (check->percent == SRK_NONE || check->percent == percent) &&
            (!check->words || srk__word_equal(srk__span_of(name), srk__span_of(check->words)));
    }
    return rolled != check->negated;
}

static const char *detail_text(const srk_event *event, const char *key) {
    const srk_field *detail = srk_event_detail(event, key);
    return detail ? detail->text : NULL;
}

/* It goes by the reports called `wound`. */
static bool judge_damage(judging t) {
    const srk_check *check = t.check;
    int64_t total = 0;
    for (const srk_event *event; (event = next_event(&t));) {
        const srk_field *amount = srk_event_detail(event, "amount");
        if (event->kind != SRK_EVENT_REPORT || !same(event->name, "wound") || !amount)
            continue;
        const char *who = check->kind == SRK_CHECK_TAKES ? event->actor : detail_text(event, "by");
        if (is_called(who, t.subject) &&
            (!check->target || is_among(event->actor, check->target)) &&
            (!check->words || same(check->words, detail_text(event, "location"))))
            total += amount->number;
    }
    srk__list_add(t.found, "%lld damage", (long long)total);
    return total == check->percent;
}

/* Only a blow has a list of defences. The three names count however a ruleset defines them. */
static bool is_blow_or_spell(const srk_event *act) {
    return act->defences || same(act->action, "attack") || same(act->action, "shoot") ||
           same(act->action, "cast");
}

static bool judge_order(judging t) {
    size_t count = 0;
    bool holds = true;
    for (const srk_event *event; (event = next_event(&t));) {
        if (event->kind != SRK_EVENT_ACT || !is_blow_or_spell(event))
            continue;
        srk__list_add(t.found, "%s", event->actor);
        holds = holds && count < t.check->count && is_among(event->actor, t.check->actors[count]);
        count++;
    }
    return holds && count == t.check->count;
}

/* One statement is a run of actions that one fighter has accepted or refused. */
static bool judge_declaring(judging t) {
    size_t count = 0;
    bool holds = true;
    const char *speaker = NULL;
    for (const srk_event *event; (event = next_event(&t));) {
        if ((event->kind != SRK_EVENT_DECLARED && event->kind != SRK_EVENT_REFUSED) ||
            same(event->actor, speaker))
            continue;
        speaker = event->actor;
        srk__list_add(t.found, "%s", speaker);
        holds = holds && count < t.check->count && is_among(speaker, t.check->actors[count]);
        count++;
    }
    return holds && count == t.check->count;
}

static bool judge_undefined(judging t) {
    bool holds = false;
    for (const srk_event *event; (event = next_event(&t));) {
        const char *word = event->kind == SRK_EVENT_UNDEFINED ? event->text : NULL;
        if (event->kind == SRK_EVENT_REFUSED && event->code == SRK_REFUSAL_UNDEFINED)
            word = event->action;
        if (!word)
            continue;
        srk__list_add(t.found, "'%s' is undefined", word);
        holds |= srk__word_equal(srk__span_of(word), srk__span_of(t.check->words));
    }
    return holds;
}

static bool judge_note(judging t) {
    bool holds = false;
    for (const srk_event *event; (event = next_event(&t));) {
        if (event->kind != SRK_EVENT_NOTE)
            continue;
        srk__list_add(t.found, "\"%.150s\"", text_or_blank(event->text));
        holds |= contains(event->text, t.check->words);
    }
    return holds;
}

static const srk_data *find_sheet(const judging *t) {
    const srk_data *sheet = srk__fight_kept_sheet(t->fight, t->check->round, t->subject->name);
    if (!sheet)
        srk__list_add(t->found, "%.60s is not in round %d as it was played", t->subject->name,
                      t->check->round);
    return sheet;
}

/* The member of an object with that key, or the item of a list with that name, or NULL. */
static const srk_data *find_named(const srk_data *among, const char *name) {
    for (size_t i = 0; among && i < among->count; i++) {
        const srk_data *item = &among->items[i];
        const srk_data *own = srk_data_get(item, "name");
        const char *called = own ? own->text : item->text;
        if (srk__name_equal(srk__or_empty(item->key ? item->key : called), name))
            return item;
    }
    return NULL;
}

static bool judge_points(judging t) {
    const srk_check *check = t.check;
    const srk_data *sheet = find_sheet(&t);
    const srk_data *points = find_named(sheet, check->name);
    if (check->words)
        points = points && same(points->key, "hp")
                     ? find_named(srk_data_get(sheet, "locations"), check->words)
                     : NULL;
    const srk_data *now = srk_data_get(points, "now");
    if (now && now->kind == SRK_DATA_NUMBER)
        srk__list_add(t.found, "%d %.60s", now->number, check->name);
    else if (sheet)
        srk__list_add(t.found, "the sheet has no %.60s%s%.60s", check->name,
                      check->words ? " in the " : "", srk__or_empty(check->words));
    return now && now->kind == SRK_DATA_NUMBER && now->number == check->percent;
}

static bool judge_state(judging t) {
    const srk_data *sheet = find_sheet(&t);
    if (!sheet)
        return false;
    const srk_data *states = srk_data_get(sheet, "states");
    bool out = srk_data_get(sheet, "out")->number;
    srk__list_add(t.found, "is %s", out ? "out" : "in");
    for (size_t i = 0; i < states->count; i++)
        srk__list_add(t.found, "%s", srk__or_empty(states->items[i].text));
    return (t.check->name ? find_named(states, t.check->name) != NULL : out) != t.check->negated;
}

static bool is_the_condition(const srk_check *check, const srk_data *condition) {
    if (check->kind == SRK_CHECK_STATUS)
        return contains(srk_data_get(condition, "text")->text, check->words);
    const srk_data *spell = srk_data_get(condition, "spell");
    const srk_data *points = srk_data_get(condition, "points");
    return spell && srk__name_equal(srk__or_empty(spell->text), check->name) &&
           (check->percent == SRK_NONE || (points && points->number == check->percent));
}

static bool judge_condition(judging t) {
    const srk_data *sheet = find_sheet(&t);
    if (!sheet)
        return false;
    const srk_data *conditions = srk_data_get(sheet, "conditions");
    bool found = false;
    for (size_t i = 0; i < conditions->count; i++) {
        const srk_data *text = srk_data_get(&conditions->items[i], "text");
        srk__list_add(t.found, "\"%.100s\"", srk__or_empty(text->text));
        found |= is_the_condition(t.check, &conditions->items[i]);
    }
    return found != t.check->negated;
}

static bool judge(judging t) {
    static const struct {
        bool (*holds)(judging t);
        const char *if_nothing;
    } judges[] = {
        [SRK_CHECK_LANDS] = {judge_landings, "never"},
        [SRK_CHECK_REFUSED] = {judge_refusal, "not refused"},
        [SRK_CHECK_CANCELLED] = {judge_refusal, "not cancelled"},
        [SRK_CHECK_DEFENCE] = {judge_defence, ""},
        [SRK_CHECK_CHANCE] = {judge_chance, ""},
        [SRK_CHECK_MODIFIERS] = {judge_chance, ""},
        [SRK_CHECK_ROLL] = {judge_roll, "no roll"},
        [SRK_CHECK_ORDER] = {judge_order, "no blow or spell"},
        [SRK_CHECK_DECLARING] = {judge_declaring, "no statement"},
        [SRK_CHECK_UNDEFINED] = {judge_undefined, "nothing undefined"},
        [SRK_CHECK_NOTE] = {judge_note, "no note"},
        [SRK_CHECK_TAKES] = {judge_damage, ""},
        [SRK_CHECK_DEALS] = {judge_damage, ""},
        [SRK_CHECK_STATUS] = {judge_condition, "no status"},
        [SRK_CHECK_SPELL] = {judge_condition, "no spell"},
        [SRK_CHECK_POINTS] = {judge_points, ""},
        [SRK_CHECK_STATE] = {judge_state, ""},
    };
    *t.found = (srk_list){0};
    bool holds = judges[t.check->kind].holds(t);
    if (t.found->size == 0)
        srk__list_add(t.found, "%s", judges[t.check->kind].if_nothing);
    srk__text_repair(t.found->text);
    return holds;
}

bool srk__judge_check(const srk_check *check, const srk_fight *fight, srk_list *found) {
    const srk_named *subject = check->subject;
    /* What comes before the first round counts as part of it. */
    judging t = {check, subject, fight, .found = found};
    if (check->round <= 1)
        t.events = srk_fight_round_events(fight, 0);
    if (check->round >= 1)
        t.later_events = srk_fight_round_events(fight, check->round);
    if (!subject || subject->members == 0)
        return judge(t);
    for (const srk_named *member = subject->next_member; member; member = member->next_member) {
        bool joins_later = member->line != subject->line && member->since.round > check->round;
        t.subject = member;
        if (!joins_later && !judge(t)) {
            srk_list his = *found;
            *found = (srk_list){0};
            srk__list_add(found, "%.60s: %.160s", member->name, his.text);
            srk__text_repair(found->text);
            return false;
        }
    }
    return true;
}
