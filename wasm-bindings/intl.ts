/** `Intl[service]` made with these locales and options, and a call of its method. With no service, a call of Intl's own.
 * The service `String` stands for the text that is in place of the locales. */
export type IntlQuestion = [
  made: [service: string, locales: unknown, options: unknown] | null,
  method: string,
  values: unknown[],
];
export type IntlAnswer = { value: unknown } | { error: [name: string, message: string] };

type Service = Record<string, ((...values: unknown[]) => unknown) | undefined>;

// Sorting asks one collator again and again.
let latest: { key: string; service: Service } | undefined;

function serviceOf(made: IntlQuestion[0]): Service {
  if (!made) return Intl as unknown as Service;
  if (made[0] === 'String') return Object(made[1]);
  const key = JSON.stringify(made);
  if (latest?.key !== key) latest = { key, service: Reflect.construct(Reflect.get(Intl, made[0]), made.slice(1)) };
  return latest.service;
}

/** Locale data would outweigh the engine, so the snippet's Intl asks the one that we run on. */
export function askIntl(question: string): string {
  try {
    const [made, method, values]: IntlQuestion = JSON.parse(question);
    const service = serviceOf(made);
    const owner = method in service ? service : (service.constructor as unknown as Service);
    const member = owner[method];
    const value = typeof member === 'function' ? member.apply(owner, values) : member;
    if (value instanceof Intl.Locale) return JSON.stringify({ value: `${value}` });
    if (method !== 'segment') return JSON.stringify({ value });
    // Each segment would repeat the whole text.
    return JSON.stringify({ value: Array.from(value as Intl.Segments, (part) => ({ ...part, input: '' })) });
  } catch (error) {
    return JSON.stringify({ error: [(error as Error).name, (error as Error).message] });
  }
}
