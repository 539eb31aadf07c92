// Errors as the editor's tally reports them.
export const NULL = 'NullReferenceException: Object reference not set to an instance of an object';

/** `place` is a method and a line, such as `Player.Update:12`. */
export function stackAt(place) {
  const [method, line] = place.split(':');
  return `${method} () (at Assets/${method.split('.')[0]}.cs:${line})\n`;
}

export const loggedError = (id, at, fields = {}) => ({
  id,
  count: 1,
  type: 'exception',
  message: NULL,
  stack: '',
  object: null,
  run: 0,
  afterRun: fields.run ?? 0,
  at,
  lastAt: at,
  isRest: false,
  ...fields,
});

/** Reports an error of the world's present Play run, or of Edit mode, and gives its id. */
export function logError(world, place, fields = {}) {
  const { playRun, playing } = world.editorState.facts;
  const id = world.journal.length * 10_000;
  const runs = { run: playing ? playRun : 0, afterRun: playRun };
  const error = loggedError(id, world.now, { stack: stackAt(place), ...runs, ...fields });
  world.editor({ type: 'errors', errors: [error], counts: [] });
  return id;
}

/** Begins the next Play run, in which the game moves, and throws at these places. */
export function startRun(world, ...places) {
  const playRun = world.editorState.facts.playRun + 1;
  world.now += 1000;
  world.facts({ playing: true, playRun, playedRun: playRun });
  return places.map((place) => logError(world, place));
}

export function endRun(world) {
  world.now += 1000;
  world.facts({ ...world.editorState.facts, playing: false });
}

export function playRun(world, ...places) {
  startRun(world, ...places);
  endRun(world);
}
