// The build puts here the words that the first paint does not need. See scripts/split-translation.ts.
export { templates } from './generated/ja.ts';
