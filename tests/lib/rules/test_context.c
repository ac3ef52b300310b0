/* Contexts, and the ready-made reader. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/sandbox.h"
#include "support.h"

static srk_status try_open(sandbox_fixture *test, const char *name, const char *from,
                           srk_source *source) {
    const srk_reader *reader = &test->context->reader;
    return reader->open(reader->user, name, from, source, &test->error);
}

/* Each file holds its own path. */
static void expect_found(sandbox_fixture *test, const char *name, const char *from,
                         const char *path) {
    srk_source source;
    assert_int_equal(try_open(test, name, from, &source), SRK_OK);
    assert_string_equal(source.path, path);
    assert_int_equal(source.size, strlen(path));
    assert_memory_equal(source.text, path, source.size);
    test->context->reader.close(test->context->reader.user, &source);
}

static void expect_refused(sandbox_fixture *test, const char *name, const char *from,
                           srk_status status, const char *words) {
    srk_source source;
    assert_int_equal(try_open(test, name, from, &source), status);
    assert_contains(test->error.message, words);
}

static void add_folder(sandbox_fixture *test, const char *folder) {
    assert_int_equal(srk_context_add_folder(test->context, folder), SRK_OK);
}

static void limits_are_checked(void **state) {
    srk_context *context = ((sandbox_fixture *)*state)->context;
    for (int limit = 0; limit < SRK_LIMIT_COUNT; limit++)
        assert_true(srk_context_limit(context, (srk_limit)limit) > 0);
    assert_int_equal(srk_context_set_limit(context, SRK_LIMIT_DEPTH, 3), SRK_OK);
    assert_int_equal(srk_context_set_limit(context, SRK_LIMIT_DEPTH, 0), SRK_ERROR_USAGE);
    assert_int_equal(srk_context_limit(context, SRK_LIMIT_DEPTH), 3);
    assert_int_equal(srk_context_set_limit(context, (srk_limit)-1, 1), SRK_ERROR_USAGE);
    assert_int_equal(srk_context_limit(context, (srk_limit)SRK_LIMIT_COUNT), 0);
}

static void a_context_reads_files_only_when_told_to(void **state) {
    sandbox_fixture *test = *state;
    assert_null(test->context->reader.open);
    add_folder(test, "first");
    srk_context_set_reader(test->context, NULL);
    assert_null(test->context->reader.open);
    add_folder(test, "second");
    expect_found(test, "both", NULL, "second/both.lua");
}

static void a_name_is_tried_beside_the_asker_and_then_in_each_folder(void **state) {
    add_folder(*state, "first");
    add_folder(*state, "./second/");
    expect_found(*state, "both", NULL, "first/both.lua");
    expect_found(*state, "both", "second/other.lua", "second/both.lua");
    expect_found(*state, "top", "other.lua", "top.lua");
    expect_found(*state, "pack", NULL, "second/pack/init.lua");
    expect_found(*state, "pack/init", "first/both.lua", "second/pack/init.lua");
    expect_refused(*state, "top", NULL, SRK_ERROR_NOT_FOUND, "'top'");
}

static void paths_read_well(void **state) {
    add_folder(*state, ".");
    expect_found(*state, "top", NULL, "top.lua");
    expect_found(*state, ".//first/./both.lua", NULL, "first/both.lua");
    expect_found(*state, "=odd.lua", NULL, "./=odd.lua");
}

static void only_a_user_may_give_a_path_that_leads_out(void **state) {
    sandbox_fixture *test = *state;
    add_folder(test, "first");
    srk_source source;
    assert_int_equal(try_open(test, "../top.lua", NULL, &source), SRK_OK);
    test->context->reader.close(test->context->reader.user, &source);
    expect_refused(test, "../top.lua", "first/both.lua", SRK_ERROR_INPUT, "not a script's name");
    expect_refused(test, "../top", NULL, SRK_ERROR_INPUT, "not a script's name");
}

static void only_ordinary_files_within_the_limit_are_read(void **state) {
    add_folder(*state, ".");
    assert_int_equal(mkfifo("pipe.lua", 0600), 0);
    assert_int_equal(mkdir("folder.lua", 0700), 0);
    expect_refused(*state, "pipe", NULL, SRK_ERROR_INPUT, "must be an ordinary file");
    expect_refused(*state, "folder.lua", NULL, SRK_ERROR_INPUT, "this is a folder");
    set_limit(*state, SRK_LIMIT_SCRIPT_SIZE, 7);
    expect_found(*state, "top", NULL, "top.lua");
    expect_refused(*state, "first/both", NULL, SRK_ERROR_LIMIT,
                   "14 bytes; the script size limit is 7");
}

static void an_unreadable_file_is_not_a_missing_one(void **state) {
    sandbox_fixture *test = *state;
    add_folder(test, ".");
    assert_int_equal(symlink("loop.lua", "loop.lua"), 0);
    expect_refused(test, "loop", NULL, SRK_ERROR_INPUT, "cannot read this script: Too many");
    assert_string_equal(test->error.file, "loop.lua");
}

static char root[] = "strikerank-reader-XXXXXX";

static int make_files(void **state) {
    static const char *const folders[] = {"first", "second", "second/pack"};
    static const char *const files[] = {"top.lua", "./=odd.lua", "first/both.lua",
                                        "second/both.lua", "second/pack/init.lua"};
    (void)state;
    if (!mkdtemp(root) || chdir(root) != 0)
        return -1;
    for (size_t i = 0; i < SRK_COUNT(folders); i++)
        assert_int_equal(mkdir(folders[i], 0700), 0);
    for (size_t i = 0; i < SRK_COUNT(files); i++)
        write_file(files[i], files[i]);
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

static int remove_files(void **state) {
    (void)state;
    return chdir("..") == 0 ? nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(limits_are_checked),
        SANDBOX_TEST(a_context_reads_files_only_when_told_to),
        SANDBOX_TEST(a_name_is_tried_beside_the_asker_and_then_in_each_folder),
        SANDBOX_TEST(paths_read_well),
        SANDBOX_TEST(only_a_user_may_give_a_path_that_leads_out),
        SANDBOX_TEST(only_ordinary_files_within_the_limit_are_read),
        SANDBOX_TEST(an_unreadable_file_is_not_a_missing_one),
    };
    return cmocka_run_group_tests(tests, make_files, remove_files);
}
