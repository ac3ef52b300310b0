/* The program's commands. They are apart from main, so that share/ can link with them. */
#include "command.h"

const command *const commands[] = {
    &run_command,   &compare_command, &card_command,   &sheet_command, &simulate_command,
    &sweep_command, &play_command,    &import_command, &test_command,  &rules_command,
    &new_command,   &check_command,   &serve_command,  &help_command,  NULL};
