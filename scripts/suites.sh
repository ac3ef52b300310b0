# shellcheck shell=bash
# Running suites side by side, and counting their cases.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

logs=$root/build-logs

# count_cases LOG...: adds up logs in the form of Meson's, which counts only programs. A program's
# cases are its own closing count, or else its TAP lines, or else the program itself.
count_cases() {
    awk '
        function close_program() {
            if (own_count) { good = own_good; bad = own_bad; skips = own_skips }
            if (result == "exit status 0" && good + bad + skips == 0) good++
            if (result != "" && result != "exit status 0" && bad == 0) bad++
            passed += good; failed += bad; skipped += skips
            good = bad = skips = own_count = 0
            result = ""
        }
        FNR == 1 || /^=+ [0-9]+\/[0-9]+ =+$/ { close_program() }
        /^result: / && result == "" { sub(/^result: +/, ""); result = $0 }
        /^(not )?ok [0-9]/ { if (/# SKIP/) skips++; else if (/^ok/) good++; else bad++ }
        /^[0-9]+ passed, [0-9]+ failed(, [0-9]+ skipped)?$/ {
            own_count = 1; own_good = $1; own_bad = $3; own_skips = $5
        }
        END {
            close_program()
            printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
        }
    ' "$@"
}

# run_suite COMMAND: prints one line, or all the output if anything failed.
run_suite() {
    local log=$logs/${1//[^a-zA-Z0-9]/-}.txt began=$SECONDS status=0 count verdict=ok
    $1 </dev/null >"$log.part" 2>&1 || status=$?
    # The result comes first, so that nothing which the suite printed is taken for it.
    { echo "result: exit status $status" && cat "$log.part"; } >"$log"
    rm "$log.part"
    count=$(count_cases "$log")
    [[ $count == *" 0 failed"* ]] || { verdict=FAILED && cat "$log"; }
    printf '%-6s %-28s %4d s  %s\n' $verdict "$1" $((SECONDS - began)) "$count"
}

# run_suites CHAIN...: starts them in order, one to a core. A chain is commands joined by commas,
# which must not run at the same time as one another.
run_suites() {
    local chain suite suites count cores
    cores=$(getconf _NPROCESSORS_ONLN)
    rm -rf "$logs"
    mkdir -p "$logs"
    echo "Running the suites, $cores at a time. Their output is in $logs."
    for chain; do
        while (($(jobs -pr | wc -l) >= cores)); do sleep 0.2; done
        IFS=, read -ra suites <<<"$chain"
        for suite in "${suites[@]}"; do run_suite "$suite"; done &
    done
    wait
    # A log that was never finished is of a suite that was cut short.
    for suite in "$logs"/*.part; do
        [[ ! -f $suite ]] || echo "result: cut short" >"${suite%.part}"
    done
    count=$(count_cases "$logs"/*.txt)
    echo "$count"
    [[ $count == *" 0 failed"* ]]
}

# run_all_suites --tests|--ci: the longest that keep to one core go first, so that none is left to run
# alone at the end. Any other tests/slow/*/run or tests/bindings/*/run is found by itself.
run_all_suites() {
    local suite first last others=() after_web='' sanitized=()
    # The lint reads the folders that the page's tests rebuild.
    [[ $1 != --ci ]] || after_web=,scripts/lint sanitized=("scripts/test --sanitize")
    cd "$root" || return
    first=(tests/slow/allocations/run scripts/test "tests/slow/web/run$after_web"
        "tests/bindings/js/run,tests/bindings/run" tests/slow/fuzz/run)
    last=(tests/slow/threads/run tests/slow/installed/run tests/slow/schemas/run)
    for suite in tests/slow/*/run tests/bindings/*/run; do
        [[ "${first[*]} ${last[*]}" == *"$suite"* ]] || others+=("$suite")
    done
    run_suites "${first[@]}" "${others[@]}" "${sanitized[@]}" "${last[@]}"
}
