import { describe, it } from 'node:test';
import { expect } from 'chai';
import { countDeath, isSuspended } from '../../src/workers/claude/launch/deaths.ts';
import { playModeAdvice } from '../../src/workers/features/play/play-mode-advice.ts';
import {
  decideCompileContinuation,
  decideInterruptionContinuation,
} from '../../src/workers/features/recovery/decisions.ts';
import { holdsRefreshInTurn } from '../../src/workers/features/scripts/import.ts';

describe('deaths', () => {
  for (const [seconds, suspended] of [
    [[0, 1, 2], false],
    [[0, 1, 2, 3], true],
    [[0, 59, 118, 177], true],
    [[0, 1, 2, 62], false],
    [[0, 60, 61, 62, 63], true],
  ]) {
    it(`at ${seconds.join(', ')} s ${suspended ? 'suspend' : 'do not suspend'} restarts`, () => {
      const times = seconds.map((second) => second * 1000);
      expect(isSuspended(times.reduce(countDeath, { count: 0, lastAt: 0 }))).to.equal(suspended);
    });
  }
});

describe('continuing an interrupted turn', () => {
  const usual = {
    turnWasRunning: true,
    stoppedByUser: false,
    enabled: true,
    suspended: false,
    slotTaken: false,
  };
  for (const [change, decision] of [
    [{}, 'send'],
    [{ enabled: false }, 'off'],
    [{ turnWasRunning: false }, 'nothing'],
    [{ turnWasRunning: false, enabled: false }, 'nothing'],
    [{ stoppedByUser: true }, 'nothing'],
    [{ suspended: true }, 'nothing'],
    [{ slotTaken: true }, 'nothing'],
  ]) {
    it(`is "${decision}" for ${JSON.stringify(change)}`, () => {
      expect(decideInterruptionContinuation({ ...usual, ...change })).to.equal(decision);
    });
  }
});

describe('continuing after a compile', () => {
  const report = { importedAt: 0, result: { success: true } };
  const usual = { report, now: 1000, enabled: true, suspended: false, busy: false };
  for (const [change, decision] of [
    [{}, 'send'],
    [{ report: { ...report, result: { success: false } } }, 'send'],
    [{ enabled: false }, 'off'],
    [{ busy: true }, 'wait'],
    [{ report: { ...report, result: null } }, 'wait'],
    [{ report: { importedAt: null, result: null }, now: 9e9 }, 'wait'],
    [{ now: 299_999 }, 'send'],
    [{ now: 300_000 }, 'expired'],
    [{ now: 300_000, enabled: false }, 'drop'],
    [{ suspended: true }, 'drop'],
  ]) {
    it(`is "${decision}" for ${JSON.stringify(change)}`, () => {
      expect(decideCompileContinuation({ ...usual, ...change })).to.equal(decision);
    });
  }
});

describe('auto-refresh', () => {
  for (const [onReload, scriptGate, held] of [
    ['keep', true, false],
    ['keep', false, true],
    ['restart', true, true],
    ['restart', false, true],
  ]) {
    it(`is ${held ? 'held' : 'left alone'} with ${onReload} and scriptGate ${scriptGate}`, () => {
      expect(holdsRefreshInTurn({ onReload, scriptGate })).to.equal(held);
    });
  }
});

describe('the Play-mode advice', () => {
  for (const [enabled, disableDomainReload, onReload, reloadsDomain, turn] of [
    [false, false, 'keep', true, 'keptThroughReload'],
    [false, true, 'restart', true, 'interrupted'],
    [true, false, 'restart', true, 'interrupted'],
    [true, true, 'restart', false, 'untouched'],
    [true, true, 'keep', false, 'untouched'],
  ]) {
    it(`is ${turn} for options ${enabled}, no domain reload ${disableDomainReload}, ${onReload}`, () => {
      const playModeOptions = { enabled, disableDomainReload, disableSceneReload: true };
      const advice = playModeAdvice({ unityVersion: '2022.3.22f1', playModeOptions }, onReload);
      expect(advice).to.include({ reloadsDomain, turn, reloadsScene: !enabled });
    });
  }

  it('uses the controls of the Unity version', () => {
    const control = (unityVersion) =>
      playModeAdvice({ unityVersion, playModeOptions: {} }, 'keep').control;
    expect(['2022.3.22f1', '6000.0.78f1'].map(control)).to.eql(['checkboxes', 'dropdown']);
  });
});
