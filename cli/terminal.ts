import picocolors from 'picocolors';

export const colors = picocolors.createColors(Boolean(process.stdout.isTTY && process.stdout.hasColors()));

/** A fault in what the user gave, shown as one line. */
export class UsageError extends Error {}

export const EXIT = { failed: 1, usage: 2, unfinished: 3 } as const;

/** Control characters other than tab and newline, and those that reverse the direction of text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out what a terminal would act on. The spelling is JSON's, so JSON keeps its value. */
export const safe = (text: string) =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printJson = (value: unknown) => console.log(safe(JSON.stringify(value, null, 2)));

/** Shows a passing status line on a terminal. Empty text clears it. */
export function status(text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${colors.dim(safe(text))}`);
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
