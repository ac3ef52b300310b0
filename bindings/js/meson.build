# The library as one WebAssembly binary. scripts/wasm builds this, and the package around it.

# See host/system.c.
replaced = 'abort clock clock_gettime emscripten_resize_heap freelocale newlocale time uselocale'

executable(
  'strikerank',
  lib_sources,
  files('../../lib/sandbox/embed/compile.c', '../../lib/sandbox/embed/compile_on_demand.c'),
  files('host/host.c', 'host/system.c', 'host/unwind.c'),
  name_suffix: 'wasm',
  c_args: lib_arguments,
  include_directories: [public_headers, private_headers],
  dependencies: lib_dependencies,
  link_args: [
    '-O' + get_option('optimization'), # Meson passes this only to the compiler.
    '--no-entry',
    '-sSTANDALONE_WASM',
    '-sSUPPORT_LONGJMP=0',
    # Emscripten knows only its own imports, so scripts/wasm checks that nothing is missing.
    '-sERROR_ON_UNDEFINED_SYMBOLS=0',
    '-sWARN_ON_UNDEFINED_SYMBOLS=0',
    '-sALLOW_MEMORY_GROWTH',
    '-sINITIAL_MEMORY=8MB',
    '-sMAXIMUM_MEMORY=2GB',
    '-sTOTAL_STACK=2MB',
    '-Wl,--wrap=' + ',--wrap='.join(replaced.split()),
  ],
)
