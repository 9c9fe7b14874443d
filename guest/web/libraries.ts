import { library } from '../runtime.ts';

// Each loads on first use. Through these, guest code is unaffected by a snippet's own `const URL` or `class Event`.
export const events = () => library<typeof import('./web-events.library.ts')>('web-events');
export const urls = () => library<typeof import('./web-url.library.ts')>('web-url');
export const encoding = () => library<typeof import('./web-encoding.library.ts')>('web-encoding');
export const cloning = () => library<typeof import('./web-clone.library.ts')>('web-clone');
export const fetching = () => library<typeof import('./web-fetch.library.ts')>('web-fetch');

export const domError = (name: string, message: string): Error => new (events().DOMException)(message, name);
