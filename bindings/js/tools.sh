# shellcheck shell=bash
# What the scripts that build, lint and test the npm package share.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

package=$root/bindings/js

# is_stale PRODUCT SOURCE...: whether it is missing, or older than anything in those places.
is_stale() {
    [[ ! -e $1 || $(find "${@:2}" -newer "$1" -print -quit) ]]
}

install_packages() {
    is_stale "$1/node_modules/.package-lock.json" "$1/package-lock.json" || return 0
    echo "Installing npm packages in $1/node_modules" >&2
    quietly npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund
}

# need_packages FOLDER: installs what its lock file lists.
need_packages() {
    in_turn npm install_packages "$root/$1" || fail "npm ci failed"
}

need_node_modules() {
    has node || need nodejs
    need npm
    node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major * 100 + minor < 1818 ? 1 : 0)' || fail "this needs Node 18.18 or later"
    need_packages bindings/js
}
