import { type Catalogue, defineMessages } from './index.ts';
import type { HostWords } from './words.ts';

const NO_WORDS = defineMessages<HostWords>('', { items: {}, places: {}, phases: {}, notes: {}, decisions: {} });

/** The wording of a family of hosts. A family without any is drawn from its description alone. */
export async function loadHostWords(family: string): Promise<Catalogue<HostWords>> {
  if (family === 'browser') return (await import('./en/browser.ts')).browser;
  if (family === 'node') return (await import('./en/node.ts')).node;
  return NO_WORDS;
}
