import assert from 'node:assert/strict';
import { eventually } from './waiting.ts';

/** The visible text on one line, so that a pattern does not depend on the layout. */
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');

export const shows = (locator, pattern) =>
  eventually(async () => assert.match(await textOf(locator), pattern));
