import { learningPanels } from '../learn/panels.ts';
import { tabWords } from '../messages/en/tabs.ts';
import type { Panel } from './panel.ts';

/** Everything that the playground loads on demand, in the order of its tabs. */
export const panels: Panel[] = [
  // Lessons and learning
  ...learningPanels,
  // The page and its world
  {
    id: 'preview',
    slot: 'inspector',
    tag: 'ls-preview',
    label: (t) => t(tabWords).preview,
    when: ({ run }) => run?.host.family === 'browser',
    opensWhen: ({ run }) => run?.host.family === 'browser' && !!(run.program.html || run.pageText),
    load: () => import('../world/preview.ts'),
  },
  {
    id: 'routes',
    slot: 'editor',
    tag: 'ls-routes',
    label: (t) => t(tabWords).routes,
    load: () => import('../world/routes.ts'),
  },
  {
    id: 'files',
    slot: 'editor',
    tag: 'ls-files',
    label: (t) => t(tabWords).files,
    when: ({ settings }) => !!settings.host?.startsWith('node'),
    load: () => import('../world/files.ts'),
  },
  // Orders and real runtimes
  { id: 'order-count', slot: 'badge', tag: 'ls-orders-badge', load: () => import('../orders/badge.ts') },
  {
    id: 'orders',
    slot: 'inspector',
    tag: 'ls-orders',
    label: (t) => t(tabWords).orders,
    load: () => import('../orders/panel.ts'),
  },
  {
    id: 'real',
    slot: 'real',
    tag: 'ls-real',
    label: (t) => t(tabWords).real,
    when: ({ concealed }) => !concealed,
    load: () => import('../real/panel.ts'),
  },
  {
    id: 'compare',
    slot: 'stage',
    tag: 'ls-compare',
    label: (t) => t(tabWords).compare,
    load: () => import('../compare/panel.ts'),
  },
  // Embedding
  { id: 'embed', slot: 'toolbar', tag: 'ls-embed-button', load: () => import('../embed/button.ts') },
];
