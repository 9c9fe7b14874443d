import { defineMessages } from '../index.ts';

/** The labels of panels whose other words load with them. */
export const tabWords = defineMessages('tabs', {
  preview: 'Page',
  routes: 'Routes',
  files: 'Files',
  orders: 'Orders',
  real: 'Real browser',
  compare: 'Side by side',
});
