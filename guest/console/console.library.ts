import { createBrowserFormat } from './browser-format.ts';
import { engine } from './engine.ts';
import { createConsole } from './methods.ts';

const style = createBrowserFormat(engine);

export const { format } = style;
export const run = createConsole({ ...engine, ...style });
