import assert from 'node:assert/strict';
import { test } from 'node:test';
import { soak } from '../soak/soak.ts';

test('a short soak of 20 reloads and 3 kills loses and doubles no call or playtest', async (t) => {
  const { calls } = await soak(t, { seed: 1, turns: 4, reloadsPerTurn: 5, kills: 3 });
  assert.ok(calls >= 8, 'Too few calls ran.');
});
