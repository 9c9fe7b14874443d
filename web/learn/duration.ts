import { timelineWords } from '../messages/en/timeline.ts';
import { type Locale, translate } from '../messages/index.ts';

/** Virtual milliseconds in the unit that suits them, no finer than `grain` milliseconds. */
export function formatTime(ms: number, locale: Locale, grain = ms / 50): string {
  const { units } = translate(timelineWords, locale);
  const [size, unit] =
    ms > 0 && ms < 1 && grain < 0.1
      ? [0.001, units.micro]
      : ms >= 10_000 && grain >= 100
        ? [1000, units.second]
        : [1, units.milli];
  const digits = Math.min(4, Math.max(0, Math.ceil(-Math.log10(grain / size)) || 0));
  return `${(ms / size).toLocaleString(locale, { maximumFractionDigits: digits })} ${unit}`;
}
