import { booksBalance } from './bookkeeping.ts';
import { nothingRunsUnallowed } from './consent.ts';
import { receiptIsTrue } from './receipts.ts';
import { takingBackCostsNothing } from './taking-back.ts';

/** Each is called with a new `Run`, and gives its checks: `afterStep`, `atRest` or both. */
export const INVARIANTS = [
  nothingRunsUnallowed,
  takingBackCostsNothing,
  receiptIsTrue,
  booksBalance,
];
