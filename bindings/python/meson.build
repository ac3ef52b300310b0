# In the folder for compiled code, so that the wheel is marked as being for one platform.
wheel_python = import('python').find_installation(pure: false)
package_folder = wheel_python.get_install_dir() / 'strikerank'

wheel_python.install_sources(
  'strikerank/__init__.py',
  'strikerank/_answers.py',
  'strikerank/_call.py',
  'strikerank/_cards.py',
  'strikerank/_commands.py',
  'strikerank/_engine.py',
  'strikerank/_errors.py',
  'strikerank/_events.py',
  'strikerank/_fight.py',
  'strikerank/_imports.py',
  'strikerank/_library.py',
  'strikerank/_odds.py',
  'strikerank/_record.py',
  'strikerank/_rulesets.py',
  'strikerank/_server.py',
  'strikerank/_sheets.py',
  'strikerank/_sources.py',
  'strikerank/_studies.py',
  'strikerank/_sweeps.py',
  'strikerank/py.typed',
  subdir: 'strikerank',
)

# The library again, under one name on every system, since a wheel can hold no links.
shared_library(
  'strikerank',
  objects: libstrikerank.extract_all_objects(recursive: true),
  dependencies: lib_dependencies,
  name_suffix: 'so',
  install: true,
  install_dir: package_folder,
)

if get_option('bundle')
  configure_file(
    input: subproject('jansson').get_variable('licence'),
    output: 'jansson.txt',
    copy: true,
    install_dir: package_folder / 'licences',
  )
  configure_file(
    input: subproject('lua').get_variable('licence'),
    output: 'lua.txt',
    command: ['sed', '-nE', '/^[*] Copyright/,$s/^[*]( |$)//p', '@INPUT@'],
    capture: true,
    install_dir: package_folder / 'licences',
  )
endif
