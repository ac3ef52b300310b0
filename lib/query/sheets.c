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
    fight->forecasting = false; /* So that the rules are told truly whether there are dice. */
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

void srk_sheets_free(srk_sheets *sheets) {
    if (sheets)
        srk__answer_free(sheets, &sheets->memory);
}

const srk_data *srk_sheets_get(const srk_sheets *sheets, size_t fighter) {
    return fighter < sheets->fighters.count ? &sheets->fighters.items[fighter] : NULL;
}

/* NULL if memory ran out. */
static json_t *to_json(const srk_data *data) {
    if (data->kind == SRK_DATA_TEXT)
        return json_string(data->text);
    if (data->kind != SRK_DATA_LIST && data->kind != SRK_DATA_OBJECT)
        return data->kind == SRK_DATA_FLAG ? json_boolean(data->number)
                                           : json_integer(data->number);

    json_t *made = data->kind == SRK_DATA_LIST ? json_array() : json_object();
    for (size_t i = 0; made && i < data->count; i++) {
        const srk_data *item = &data->items[i];
        json_t *value = to_json(item);
        if ((item->key ? json_object_set_new(made, item->key, value)
                       : json_array_append_new(made, value)) != 0) {
            json_decref(made);
            made = NULL;
        }
    }
    return made;
}

srk_status srk_sheets_write_json(const srk_sheets *sheets, srk_writer writer, void *user) {
    if (!sheets || !writer)
        return SRK_ERROR_USAGE;
    srk_data fighters = sheets->fighters;
    fighters.key = "fighters";
    return srk__json_write(
        to_json(&(srk_data){.kind = SRK_DATA_OBJECT, .items = &fighters, .count = 1}), writer,
        user);
}
