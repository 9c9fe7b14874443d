import { learningPanels } from '../learn/panels.ts';
import type { Panel } from './panel.ts';

/** Everything that the playground loads on demand, in the order of its tabs. */
export const panels: Panel[] = [
  // Lessons and learning
  ...learningPanels,
  // The page and its world
  // Orders and real runtimes
  // Embedding
  { id: 'embed', slot: 'toolbar', tag: 'ls-embed-button', load: () => import('../embed/button.ts') },
];
