import { learn } from '../messages/en/learn.ts';
import type { Panel } from '../playground/panel.ts';
import { isPredicting } from './prediction.ts';

/** A panel with a tab, which would give the output away to someone who is predicting it. */
const revealing = (id: keyof typeof learn.english, load: Panel['load'], more: Partial<Panel>): Panel => ({
  id,
  slot: 'inspector',
  tag: `ls-${id}`,
  label: (t) => t(learn)[id],
  when: ({ concealed }) => !concealed,
  load,
  ...more,
});

export const learningPanels: Panel[] = [
  { id: 'lessons', slot: 'toolbar', tag: 'ls-lessons', load: () => import('./lessons/gallery.ts') },
  {
    id: 'lesson',
    slot: 'banner',
    tag: 'ls-lesson',
    when: ({ lesson }) => !!lesson,
    load: () => import('./lessons/banner.ts'),
  },
  { id: 'predict-toggle', slot: 'toolbar', tag: 'ls-predict-toggle', load: () => import('./predict/toggle.ts') },
  { id: 'predict', slot: 'console', tag: 'ls-predict', when: isPredicting, load: () => import('./predict.ts') },
  revealing('why', () => import('./why.ts'), { opensOn: ['item', 'line'] }),
  revealing('heap', () => import('./heap.ts'), { opensOn: ['frame'] }),
  revealing('promises', () => import('./promises.ts'), { opensOn: ['promise'] }),
  revealing('timeline', () => import('./timeline.ts'), { slot: 'timeline' }),
];
