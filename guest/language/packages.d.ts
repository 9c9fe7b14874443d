// These packages ship no types.
declare module '*/implementation' {
  const method: (...values: unknown[]) => unknown;
  export default method;
}
