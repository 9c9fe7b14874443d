import type { Hint } from '../types/engine.ts';
import { hintWords } from './words.ts';

export function hint(code: keyof typeof hintWords, subject: string, rest: Pick<Hint, 'range' | 'fix'> = {}): Hint {
  const given = Object.entries({ subject, ...rest }).filter(([, value]) => value);
  return { code, message: hintWords[code](subject), ...Object.fromEntries(given) };
}
