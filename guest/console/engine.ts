import { bindings } from '../runtime.ts';
import type { Slots } from './browser-format.ts';
import type { Printer } from './methods.ts';

interface ConsoleBindings extends Slots, Pick<Printer, 'print' | 'now'> {
  /** 0 in a browser. */
  nodeVersion: number;
  /** The snippet's global object. The console's libraries have another, whose built-ins nothing can change. */
  global: object;
}

export const engine = bindings<ConsoleBindings>();
