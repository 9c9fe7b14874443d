/**
 * Runs in the browser: sends what the console and `alert` would show to `print`, and returns how it shows a value.
 * A page can't read what its console displays, so the wording is only close to it.
 */
export function captureConsole(print: (text: string) => void): (value: unknown) => string {
  const { now } = Date;
  const nested = (value: unknown, depth: number): string => {
    if (typeof value === 'string') return `'${value}'`;
    if (typeof value === 'function') return `[Function: ${value.name || '(anonymous)'}]`;
    if (typeof value !== 'object' || !value || value instanceof Error || value instanceof RegExp) return String(value);
    if (value instanceof Date) return value.toJSON();
    if (value instanceof Element) return `<${value.localName}>`;
    const name = value.constructor?.name ?? 'Object';
    if (depth > 2) return `[${name}]`;
    const inner = (item: unknown) => nested(item, depth + 1);
    if (Array.isArray(value)) return `[ ${value.map(inner).join(', ')} ]`;
    if (ArrayBuffer.isView(value) && 'length' in value) return `${name} [ ${value} ]`;
    const isCollection = value instanceof Map || value instanceof Set;
    if (Symbol.toStringTag in value && !isCollection) return `${name} {}`;
    // Reading a getter would run the program's code.
    const parts = isCollection
      ? [...value].map((item) => (value instanceof Map ? (item as unknown[]).map(inner).join(' => ') : inner(item)))
      : Object.keys(value).map((key) => `${key}: ${inner(Object.getOwnPropertyDescriptor(value, key)?.value)}`);
    return `${name === 'Object' ? '' : `${name} `}{ ${parts.join(', ')} }`;
  };
  const show = (value: unknown) => (typeof value === 'string' ? value : nested(value, 0));
  const log = (...values: unknown[]) => {
    if (typeof values[0] === 'string' && values.length > 1) {
      values[0] = values[0].replace(/%[sdifoOc%]/g, (code) => {
        if (code === '%%' || values.length < 2) return code === '%%' ? '%' : code;
        const [value] = values.splice(1, 1);
        return code === '%c' ? '' : show(/[di]/.test(code) ? Number.parseInt(String(value), 10) : value);
      });
    }
    print(values.map(show).join(' '));
  };
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const timeLog = (label = 'default', ...values: unknown[]) =>
    log(`${label}: ${now() - (starts.get(label) ?? Number.NaN)} ms`, ...values);
  const group = (...values: unknown[]) => values.length > 0 && log(...values);
  const methods = {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    dir: (value: unknown) => log(value),
    table: (value: unknown) => log(value),
    trace: (...values: unknown[]) => log('Trace', ...values),
    group,
    groupCollapsed: group,
    assert: (holds: unknown, ...values: unknown[]) => holds || log('Assertion failed:', ...values),
    count: (label = 'default') => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = 'default') => counts.delete(label),
    time: (label = 'default') => starts.set(label, now()),
    timeLog,
    timeEnd: timeLog,
  };
  for (const [name, method] of Object.entries(methods)) {
    Reflect.set(console, name, (...args: unknown[]) => void Reflect.apply(method, undefined, args));
  }
  window.alert = (message = '') => print(String(message));
  return show;
}
