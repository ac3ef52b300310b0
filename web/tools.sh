# shellcheck shell=bash
# What the scripts that build, lint and test the page share.

# shellcheck source=bindings/js/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../bindings/js/tools.sh"

# need_packages FOLDER: installs what its lock file lists. scripts/wasm has seen to Node itself.
need_packages() {
    local folder=$root/$1
    is_stale "$folder/node_modules/.package-lock.json" "$folder/package-lock.json" || return 0
    echo "Installing npm packages in $folder/node_modules" >&2
    quietly npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund || fail "npm ci failed"
}

# for_node FOLDER FILE...: compiles TypeScript into FOLDER/dist, since Node cannot run it as it is.
for_node() {
    rm -rf "${root:?}/$1/dist"
    "$root/web/node_modules/.bin/esbuild" "${@:2}" --outdir="$root/$1/dist" --log-level=warning \
        --bundle --platform=node --format=esm --sourcemap=inline \
        --external:esbuild --external:playwright-core --external:axe-core
}
