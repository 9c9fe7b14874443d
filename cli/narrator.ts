import type { Run } from '../wasm-bindings/index.ts';
import { loadHostWords } from '../web/messages/hosts.ts';
import { type Locale, loadLocale } from '../web/messages/index.ts';
import { Narrator } from '../web/messages/narrator.ts';

export async function narratorOf({ host, end }: Run, locale: Locale): Promise<Narrator> {
  const [words] = await Promise.all([loadHostWords(host.family), loadLocale(locale)]);
  return new Narrator({ host, end, words }, locale);
}
