import { buildEngine } from './engine.ts';

await buildEngine({ quick: true });
