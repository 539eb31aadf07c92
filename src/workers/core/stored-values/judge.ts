// Whether a change that loses stored values goes back to the model, to the user, or through.
import type { Loss, ValueReport } from '../../../bridge/stored-values.ts';
import { refusalText } from './loss-text.ts';

export type Verdict = { refusal: string } | { mustAsk: boolean };

/** Nothing replaces a removed member, so nobody expects its values to survive. */
const isPlainRemoval = ({ kind }: Loss): boolean =>
  kind === 'fieldRemoved' || kind === 'methodRemoved';

/** The accepted name may have a namespace in front. */
const names = (accepted: string, { name }: Loss): boolean =>
  `.${accepted.trim()}`.endsWith(`.${name}`);

/** `accepted` are the names that the model has insisted on. */
export function judgeLosses(report: ValueReport | undefined, accepted: string[] = []): Verdict {
  const { losses = [], blindSpots = [] } = report ?? {};
  const isAccepted = (loss: Loss) => accepted.some((name) => names(name, loss));
  const refused = losses.filter((loss) => !isPlainRemoval(loss) && !isAccepted(loss));
  if (refused.length > 0) {
    const insisted = losses.filter(isAccepted);
    return { refusal: refusalText(refused, insisted, blindSpots) };
  }
  // A project that does not compile has nothing to compare, and its repair should not need a card.
  const isBlind = blindSpots.some(({ code }) => code !== 'notCompared');
  return { mustAsk: isBlind || losses.some(isAccepted) };
}
