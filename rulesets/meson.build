# What a fight with no `rules` line is played under.
default_rules = 'rqg'

shipped_scripts = files(
  'blows/bodies.lua',
  'blows/harm.lua',
  'blows/layer.lua',
  'blows/wounds.lua',
  'common/arms.lua',
  'common/fighters.lua',
  'common/missiles.lua',
  'common/plan.lua',
  'common/rolls.lua',
  'common/spells.lua',
  'common/weapons.lua',
  'rqg-common.lua',
  'rqg-quickstart.lua',
  'rqg/defence.lua',
  'rqg/hold.lua',
  'rqg/init.lua',
  'rqg/melee.lua',
  'rqg/missiles.lua',
  'rqg/movement.lua',
  'rqg/quickness.lua',
  'rqg/readiness.lua',
  'rqg/round.lua',
  'rqg/spells.lua',
  'rqg/tables.lua',
)
