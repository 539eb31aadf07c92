import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  displayPath,
  isWithin,
  projectAndAncestors,
  resolvePath,
} from '../../src/workers/base/paths.ts';
import { LINUX, MACOS, WINDOWS } from './support/world.ts';

describe('paths', () => {
  for (const [host, path, shown] of [
    [LINUX, '/home/u/Game/Assets/A.cs', 'Assets/A.cs'],
    [LINUX, './Assets//x/../A.cs', 'Assets/A.cs'],
    [LINUX, '/home/u/Game/../.bashrc', '/home/u/.bashrc'],
    [LINUX, '/home/u/Game2/A.cs', '/home/u/Game2/A.cs'],
    [LINUX, '/home/u/game/A.cs', '/home/u/game/A.cs'],
    [LINUX, 'a\\b', 'a\\b'],
    [LINUX, '/home/u/Game/~/notes', './~/notes'],
    [LINUX, '~/notes', '/home/u/notes'],
    [WINDOWS, 'd:\\games\\テスト PROJECT (1)\\Assets\\敵.cs', 'Assets/敵.cs'],
    [WINDOWS, '\\\\?\\D:\\Games\\テスト project (1)\\A.cs', 'A.cs'],
    [WINDOWS, '/d/Games/テスト project (1)/A.cs', 'A.cs'],
    [WINDOWS, '\\Other\\A.cs', 'D:/Other/A.cs'],
    [WINDOWS, '..\\..\\..\\A.cs', 'D:/A.cs'],
    [WINDOWS, '\\\\nas\\share\\..\\A.cs', '//nas/share/A.cs'],
    [MACOS, '/users/U/ゲーム/A.cs'.normalize('NFD'), 'A.cs'],
  ]) {
    it(`shows ${path} on ${host.platform} as ${shown}`, () => {
      expect(displayPath(path, host)).to.equal(shown);
    });
  }

  const piece = fc.constantFrom(...'/ / \\ .. . ~ a B c: ? 敵 ゲ UNC'.split(' '), ' ');
  const anyPath = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  for (const host of [LINUX, MACOS, WINDOWS]) {
    it(`resolves any path on ${host.platform} for good, and shows the same file`, () => {
      const holds = (path) => {
        const full = resolvePath(path, host);
        expect(resolvePath(full, host)).to.equal(full);
        expect(resolvePath(displayPath(path, host), host)).to.equal(full);
        expect(isWithin(`${full}/x`, full, host)).to.equal(true);
        expect(isWithin(`${full}/x/../y`, `${full}/x`, host)).to.equal(false);
      };
      fc.assert(fc.property(anyPath, holds), { seed: 8, numRuns: 3000 });
    });
  }

  it('lists the folders from the project up', () => {
    expect(projectAndAncestors(WINDOWS)).to.eql([
      'D:/Games/テスト project (1)/',
      'D:/Games/',
      'D:/',
    ]);
    expect(projectAndAncestors(MACOS)).to.eql(['/Users/u/ゲーム/', '/Users/u/', '/Users/', '/']);
  });
});
