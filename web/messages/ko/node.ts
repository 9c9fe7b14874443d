import type { node } from '../en/node.ts';
import type { Translation } from '../index.ts';

export default {
  items: { immediate: { noun: '`setImmediate` 콜백' } },
} satisfies Translation<typeof node>;
