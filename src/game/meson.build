game_sources = files(
  'attempt.c',
  'commands/commands.c',
  'commands/find-commands.c',
  'commands/game-commands.c',
  'commands/general-commands.c',
  'commands/playback-commands.c',
  'commands/reference.c',
  'commands/text-commands.c',
  'describe.c',
  'document.c',
  'findings.c',
  'game.c',
  'input/command.c',
  'input/key-map.c',
  'input/pad.c',
  'input/text-reader.c',
  'launch.c',
  'messenger.c',
  'mode.c',
  'patterns.c',
  'player.c',
  'solving.c',
  'store.c',
  'task.c',
  'viewport.c',
)
subdir('modes')

game = declare_dependency(
  link_with: static_library('game', game_sources, c_pch: '../pch/precompiled.h', dependencies: scene),
  dependencies: scene,
)
