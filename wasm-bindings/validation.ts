type Method = 'run' | 'orders';

/** Whether an option is plainly right. These are all that a plain embed passes, so it never downloads the schema. */
function isPlain(method: Method, [name, value]: [string, unknown]): boolean {
  if (name === 'host') return value === undefined || typeof value === 'string';
  if (name === 'signal') return value instanceof AbortSignal;
  if (name === 'onProgress') return typeof value === 'function';
  if (method === 'run') return false;
  if (name === 'onOrder') return typeof value === 'function';
  return (name === 'maxRuns' || name === 'maxTime') && typeof value === 'number' && value >= 1;
}

let schema: typeof import('./schema.ts') | undefined;

/** Rejects with a TypeError that names what is wrong. */
export async function check(method: Method, source: unknown, options: object): Promise<void> {
  if (typeof source !== 'string') throw new TypeError(`The source must be a string, not ${typeof source}.`);
  if (options?.constructor === Object && Object.entries(options).every((entry) => isPlain(method, entry))) return;
  schema ??= await import('./schema.ts');
  schema.checkOptions(method, options);
}
