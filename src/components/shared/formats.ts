// Numbers and times in the page's language, which may differ from the browser's.
const language = () => document.documentElement.lang || 'en';

export const formatCount = (count: number) => count.toLocaleString(language());

export const formatMeasure = (value: number) =>
  value.toLocaleString(language(), {
    maximumSignificantDigits: Math.abs(value) < 1000 ? 3 : 15,
    maximumFractionDigits: Math.abs(value) < 1000 ? 3 : 0,
    roundingPriority: 'lessPrecision',
  });

export const formatPercent = (fraction: number) => `${Math.round(fraction * 100)}%`;

/** The time alone for today, and the year only for another one. */
export function formatMoment(milliseconds: number): string {
  const moment = new Date(milliseconds);
  const now = new Date();
  const today = moment.toDateString() === now.toDateString();
  return moment.toLocaleString(language(), {
    ...(moment.getFullYear() !== now.getFullYear() && { year: 'numeric' }),
    ...(!today && { month: 'short', day: 'numeric' }),
    hour: 'numeric',
    minute: '2-digit',
  });
}
