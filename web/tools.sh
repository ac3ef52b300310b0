# shellcheck shell=bash
# What the scripts that build, lint and test the page share.

# shellcheck source=bindings/js/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../bindings/js/tools.sh"

# for_node FOLDER FILE...: compiles TypeScript into FOLDER/dist, since Node cannot run it as it is.
for_node() {
    rm -rf "${root:?}/$1/dist"
    "$root/web/node_modules/.bin/esbuild" "${@:2}" --outdir="$root/$1/dist" --log-level=warning \
        --bundle --platform=node --format=esm --sourcemap=inline \
        --external:esbuild --external:playwright-core --external:axe-core
}
