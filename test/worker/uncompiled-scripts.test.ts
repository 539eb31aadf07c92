import { describe, it } from 'node:test';
import { expect } from 'chai';
import { SKIPPED, TEST, commit, compiles, ends, plays, start } from './support/message-steps.ts';

describe('a script change of an earlier message that Unity has not compiled', () => {
  const OLD_CODE = `${SKIPPED} Unity has not compiled your script changes`;

  function movedAfterPlay() {
    const world = start({ autoApprove: 'unity' });
    world.facts({ playing: true, hasTests: true });
    world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
    commit(world);
    ends(world, 'c');
    world.facts({ playing: false, hasTests: true });
    world.message = 'two';
    return world;
  }

  for (const [tool, args, method] of [
    ['uap_playtest', TEST, 'playtest'],
    ['uap_profile', {}, 'playtest'],
    ['uap_run_tests', {}, 'runTests'],
  ]) {
    it(`keeps ${tool} from measuring the old code, until a compile`, () => {
      const world = movedAfterPlay();
      const runs = () => world.editorCalls.filter((call) => call.startsWith(method)).length;
      world.call('p', tool, args);
      expect(world.repliesTo('p')[0]).to.include(OLD_CODE);
      expect(runs()).to.equal(0);
      world.message = 'three';
      world.call('k', 'uap_compile');
      compiles(world, 'k');
      world.call('q', tool, args);
      expect(runs()).to.equal(1);
    });
  }

  for (const [name, isError, atOnce] of [
    ['A.cs', false, 0],
    ['A.cs', true, 1],
    ['Notes.txt', false, 1],
  ]) {
    it(`${atOnce ? 'lets a playtest run' : 'holds a playtest back'} after ${isError ? 'a failed' : 'an'} edit of ${name} without the gate`, () => {
      const world = start({ autoApprove: 'unity', scriptGate: false });
      // The playtest comes before the edited file has been read for a rewind.
      world.slowJobs = ['checkpoint'];
      world.hook('Write', { file_path: `Assets/${name}` }, 'edit');
      world.toolResult('edit', 'The result.', isError);
      world.message = 'two';
      world.call('p', 'uap_playtest', TEST);
      expect(plays(world)).to.equal(atOnce);
      if (atOnce) return;
      expect(world.repliesTo('p')[0]).to.include(OLD_CODE);
      world.message = 'three';
      world.call('k', 'uap_compile');
      compiles(world, 'k');
      world.call('q', 'uap_playtest', TEST);
      expect(plays(world)).to.equal(1);
    });
  }

  it('keeps a playtest from running in a game that was started before the import', () => {
    const world = start({ autoApprove: 'unity', onReload: 'restart' });
    world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
    commit(world);
    ends(world, 'c');
    world.facts({ playing: true });
    world.message = 'two';
    world.call('p', 'uap_playtest', TEST);
    expect(world.repliesTo('p')[0]).to.include(OLD_CODE);
    expect(plays(world)).to.equal(0);
  });
});
