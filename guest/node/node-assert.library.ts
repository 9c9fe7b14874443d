import bundled from 'assert';
import { load } from './core/libraries.ts';

export const assert = load('node-core').fit('assert', bundled);
export { isDeepStrictEqual } from 'assert/build/internal/util/comparisons.js';
