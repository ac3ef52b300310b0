# shellcheck shell=bash
# What the scripts in this folder share: installing packages, and building. Nothing here writes to
# standard output, which belongs to whatever the caller runs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Meson uses ccache wherever it is installed. The packages, which must be built afresh, then share
# what build/ has compiled. Going by the compiler's list of headers saves preprocessing twice.
export CCACHE_DIR=${CCACHE_DIR:-$root/build-cache} CCACHE_DEPEND=1

# Before bash 4.4, and so on macOS, `set -u` takes an empty array for a mistake.
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || set +u

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 2
}

# Whether this machine has what a Debian package provides, however it was installed.
has() {
    case $1 in
    gcc) command -v "${CC:-cc}" ;;
    libc6-dev) echo '#include <stdio.h>' | ${CC:-cc} -E - ;;
    ninja-build) command -v ninja ;;
    locales) [[ -f /usr/share/i18n/locales/de_DE ]] ;;
    gcc-mingw-w64-x86-64-win32) command -v x86_64-w64-mingw32-gcc ;;
    musl-tools) command -v musl-gcc ;;
    lua-check) command -v luacheck ;;
    liblua5.4-dev)
        pkg-config --exists lua5.4 || pkg-config --exists lua-5.4 || pkg-config --exists lua54 ||
            pkg-config --exists 'lua >= 5.4' 'lua < 5.5'
        ;;
    libjansson-dev) pkg-config --exists jansson ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    libedit-dev) pkg-config --exists libedit ;;
    *) command -v "$1" || [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1") == installed ]] ;;
    esac >/dev/null 2>&1
}

# quietly COMMAND...: shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    sed -E '/^\[[0-9]+\/[0-9]+\] /d' <<<"$output" >&2 # Without Ninja's progress.
    return 1
}

# in_turn NAME COMMAND...: waits for any other script that is doing something under that name.
in_turn() {
    local lock=$root/build-locks/$1
    shift
    has flock || { "$@"; return; }
    mkdir -p "${lock%/*}"
    { flock 9 && "$@" 9>&-; } 9>"$lock"
}

# need PACKAGE...: installs those that are missing, or names them and exits.
need() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600)
    for package; do
        has "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    has apt-get || fail "install these, then try again (the names are Debian's): ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || fail "as root, run: apt-get update && apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    in_turn apt quietly "${apt[@]}" update || true
    in_turn apt quietly "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" ||
        fail "could not install ${missing[*]}"
}

# need_to_build [PACKAGE...]: what the library and the program need, and any others given.
# shellcheck disable=SC2120 # The others are optional.
need_to_build() {
    need gcc libc6-dev meson ninja-build pkg-config liblua5.4-dev libjansson-dev libutf8proc-dev \
        libedit-dev "$@"
}

# need_to_test [PACKAGE...]
# shellcheck disable=SC2120 # The others are optional.
need_to_test() {
    need_to_build libcmocka-dev lua5.4 "$@"
    # The tests in another locale are skipped on a system that has no sources for one.
    ! has apt-get || need locales
}

# has_options FOLDER [MESON OPTION...]: whether they are what the folder was last given.
has_options() {
    local option
    for option in "${@:2}"; do
        option=${option#-D}
        grep -qsxF -- "${option/=/ = }" "$1/meson-private/cmd_line.txt" || return 1
    done
}

configure_now() {
    local folder=$root/$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        echo "Building in $folder" >&2
        quietly meson setup "$folder" "$root" "$@"
    elif ! has_options "$folder" "$@"; then # Or it would rewrite what running tests are reading.
        quietly meson configure "$folder" "$@"
    fi
}

# configure FOLDER [MESON OPTION...]: sets up a build folder, or gives it the options if it exists.
configure() {
    in_turn "$1" configure_now "$@" || fail "could not set up $root/$1"
}

# configure_cross FOLDER CROSS_FILE: afresh if the file has changed, since Meson reads it only once.
configure_cross() {
    [[ $root/$1/build.ninja -nt $2 ]] && return
    rm -rf "${root:?}/$1"
    configure "$1" --cross-file "$2"
}

# These builds also take -g1, which is enough for a stack trace and quicker to compile.
sanitizer_options=(-Dtests=enabled -Dbuildtype=debug -Doptimization=1 -Db_lundef=false)

# Puts conda-forge's newest Lua 5.4 in build-newest-lua/, under the name that Meson looks for first.
install_newest_lua() {
    local prefix=$root/build-newest-lua
    [[ ! -f $prefix/lib/pkgconfig/lua5.4.pc ]] || return 0
    has micromamba || fail "install micromamba, or leave NEWEST_LUA unset"
    quietly micromamba create --yes --prefix "$prefix" --channel conda-forge lua=5.4 &&
        ln -s lua.pc "$prefix/lib/pkgconfig/lua5.4.pc"
}

# Sets up build-sanitize/, with AddressSanitizer and UBSan. With NEWEST_LUA set, it has that Lua.
configure_sanitized() {
    local newest=()
    if [[ -n ${NEWEST_LUA-} ]]; then
        in_turn conda install_newest_lua || fail "could not install the newest Lua"
        local lib=$root/build-newest-lua/lib
        newest=("-Dpkg_config_path=$lib/pkgconfig" "-Dc_link_args=-Wl,-rpath,$lib")
    fi
    export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
    configure build-sanitize "${sanitizer_options[@]}" "-Db_sanitize=address,undefined" \
        -Dc_args=-g1 "${newest[@]}"
}

# build FOLDER [TARGET...]
build() {
    in_turn "$1" quietly ninja -C "$root/$1" "${@:2}" || fail "the build failed"
}

# install_from_conda PREFIX PACKAGE
install_from_conda() {
    local verb=create
    [[ ! -d $1/conda-meta ]] || verb=install
    quietly micromamba "$verb" --yes --prefix "$1" --channel conda-forge "$2"
}

# need_from_conda PROGRAM: for what Debian 12 has no package of.
need_from_conda() {
    local tools=$root/build-tools
    PATH=$PATH:$tools/bin
    has "$1" || ! has micromamba || in_turn conda install_from_conda "$tools" "$1"
    has "$1" || fail "install $1 (conda-forge has it), then try again"
}

# The notice is the comment at the end of lua.h, which scripts/fetch-wraps unpacks.
lua_licence() {
    sed -nE '/^\* Copyright \(C\)/,$s/^\*( |$)//p' "$root"/subprojects/lua-*/src/lua.h
}

# start_wine FOLDER: makes a Windows of its own there, unless WINEPREFIX names one. Call stop_wine.
start_wine() {
    has wine || need wine wine64
    export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
    [[ -z ${WINEPREFIX-} ]] || return 0
    export WINEPREFIX=$1
    own_wine=$1
    mkdir -p "$1"
    # Or its services would start with each program, and hold that one's output open.
    { wineserver --persistent && wine wineboot --init; } >"$1/boot.log" 2>&1 </dev/null ||
        fail "Wine did not start: $(cat "$1/boot.log")"
}

stop_wine() {
    [[ -z ${own_wine-} ]] || { wineserver --kill && wineserver --wait; } || true
}
