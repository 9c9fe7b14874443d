import { bindings } from '../runtime.ts';

/** What the engine gives builtins.library.ts. */
export const engine = bindings<{
  isNode: boolean;
  isV8: boolean;
  /** The iterator that `for await` would use. */
  asyncIteratorOf(items: unknown): AsyncIterator<unknown>;
}>();
