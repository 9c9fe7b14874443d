// These packages ship no types.
declare module '*/implementation' {
  const method: (...values: unknown[]) => unknown;
  export default method;
}
declare module 'array-from-async' {
  export default function fromAsync(items: unknown, ...rest: unknown[]): Promise<unknown[]>;
}
