/** What a newer release stored. This one must leave it untouched. */
export class NewerDataError extends Error {
  constructor(what: string) {
    super(`Saved by a newer Agent Panel (${what}). Update the package.`);
  }
}

export function refuseNewer(version: unknown, known: number): void {
  if (typeof version === 'number' && version > known)
    throw new NewerDataError(`version ${version}`);
}
