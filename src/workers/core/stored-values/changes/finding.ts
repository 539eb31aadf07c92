import type { Loss } from '../../../../bridge/stored-values.ts';

/** What a change does to one stored value. Those of one `kind` and `name` make a loss. */
export type Finding = Pick<Loss, 'kind' | 'name' | 'from' | 'to' | 'cure'>;
