import type { node } from '../en/node.ts';
import type { Translation } from '../index.ts';

export default {
  items: { immediate: { noun: 'колбэк `setImmediate`' } },
} satisfies Translation<typeof node>;
