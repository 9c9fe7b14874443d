// Modules that @types/selenium-webdriver leaves out, or declares under names that Node can't import.
declare module 'selenium-webdriver/http/index.js' {
  export { Executor, HttpClient } from 'selenium-webdriver/http';
}
declare module 'selenium-webdriver/http/util.js' {
  export function waitForServer(url: string, timeout: number): Promise<unknown>;
}
declare module 'selenium-webdriver/net/portprober.js' {
  export function findFreePort(host: string): Promise<number>;
}
