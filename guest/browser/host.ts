import { bindings, library } from '../runtime.ts';
import type { Callback, ItemId, Steps, WebHost } from '../web/host.ts';
import type { Answer } from '../web/routes.ts';

/** The natives of engine/hosts/browser. Whatever decides when something runs is among them. */
export interface BrowserHost extends WebHost {
  reportError(error: unknown): void;

  postToWindow(steps: Steps): void;
  postToPort(port: number, steps: Steps): void;
  enablePort(port: number): void;

  /** Without a callback, it is a continuation. `level` counts from 0, user-blocking. */
  postTask(steps: Steps, callback: Callback | undefined, priority: string, level: number, delay: number): ItemId;
  rerank(item: ItemId, level: number, isContinuation: boolean): void;
  /** The task that the running code belongs to, across any `await`. */
  owningTask(): ItemId;

  requestAndBlock(latency: Answer['latency']): void;
  awaitBody(request: ItemId, steps: Steps): ItemId;

  hasMarkup: boolean;
  readyState(): string;
  runInsertedScript(text: string): void;
  /** The names in `scope` come before the globals. */
  compileHandler(body: string, scope: object): Callback;
  queueDocumentTask(type: string, steps: Steps): void;
  queueMutations(callback: Callback): void;
  /** The page needs painting, and perhaps a round of resize observations first. */
  invalidate(hasResizes: boolean): void;
  missElement(selector: string): void;
}

export const host = bindings<BrowserHost>();

export const windowLibrary = () => library<typeof import('./browser-window.library.ts')>('browser-window');
export const parserLibrary = () => library<typeof import('./browser-parser.library.ts')>('browser-parser');
export const domLibrary = () => library<typeof import('./browser-dom.library.ts')>('browser-dom');
