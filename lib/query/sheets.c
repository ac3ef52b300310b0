/* Every fighter's sheet, as an answer for the host. */
#include "base/json.h"
#include "query/query.h"

struct srk_sheets {
    srk_copy_memory memory;
    srk_data fighters;
};

void srk__prepare_to_describe(srk_fight *fight) {
    /* With dice, the rules would refuse a fight that lacks stats, which is what a sheet should
     * show. */
    bool rolling = fight->world.progress.rolling;
    fight->world.progress.rolling = false;
    srk__ready_fighters(fight);
    fight->world.progress.rolling = rolling;
    fight->mode = SRK_MODE_QUESTION;
}

static void make_sheets(srk_fight *fight, const void *user) {
    srk__prepare_to_describe(fight);
    (*(srk_sheets *const *)user)->fighters = srk__make_sheets(fight);
}

srk_status srk_sheets_new(srk_fight *fight, srk_sheets **sheets, srk_error *error) {
    if (sheets)
        *sheets = NULL;
    if (!fight || !sheets)
        return srk__fail_null(error, __func__);

    srk_fight_copy copy;
    SRK_TRY(srk__copy_open(&copy, fight, error));
    srk_sheets *made = srk__allocate(fight->allocator, sizeof *made);
    srk_status status =
        made ? srk__transact(&copy.fight, make_sheets, &made, error) : srk__fail_memory(error);
    srk__copy_close(&copy, made ? &made->memory : NULL);
    if (status == SRK_OK)
        *sheets = made;
    else
        srk_sheets_free(made);
    return status;
}

void srk__sheets_keep_to_side(srk_sheets *sheets, const srk_situation *situation,
                              const char *side) {
    srk_data *items = (srk_data *)sheets->fighters.items;
    size_t kept = 0;
    for (size_t i = 0; i < sheets->fighters.count; i++) {
        if (strcmp(srk_situation_fighter(situation, i)->side, side) == 0)
            items[kept++] = items[i];
    }
    sheets->fighters.count = kept;
}

void srk_sheets_free(srk_sheets *sheets) {
    if (sheets)
        srk__answer_free(sheets, &sheets->memory);
}

const srk_data *srk_sheets_get(const srk_sheets *sheets, size_t fighter) {
    return fighter < sheets->fighters.count ? &sheets->fighters.items[fighter] : NULL;
}

static void add_data(srk_buffer *json, const char *key, const srk_data *data) {
    if (data->kind == SRK_DATA_TEXT) {
        srk__json_text(json, key, data->text);
    } else if (data->kind == SRK_DATA_FLAG) {
        srk__json_flag(json, key, data->number);
    } else if (data->kind == SRK_DATA_NUMBER) {
        srk__json_number(json, key, data->number);
    } else {
        bool is_list = data->kind == SRK_DATA_LIST;
        (is_list ? srk__json_list : srk__json_object)(json, key);
        for (size_t i = 0; i < data->count; i++)
            add_data(json, data->items[i].key, &data->items[i]);
        (is_list ? srk__json_end_list : srk__json_end_object)(json);
    }
}

void srk__json_sheets(srk_buffer *json, const char *key, const srk_sheets *sheets) {
    add_data(json, key, &sheets->fighters);
}

srk_status srk_sheets_write_json(const srk_sheets *sheets, srk_writer writer, void *user) {
    if (!sheets || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = sheets->memory.texts.allocator};
    srk__json_object(&json, NULL);
    srk__json_sheets(&json, "fighters", sheets);
    srk__json_end_object(&json);
    return srk__json_send(&json, writer, user);
}
