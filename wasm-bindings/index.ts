export { createEngine } from './engine.ts';
export type * from './types/engine.ts';
export type * from './types/inspection.ts';
export type * from './types/options.ts';
export type * from './types/trace.ts';
