import { defineMessages } from '../index.ts';

/** What an embed says besides its panels. */
export const embedWords = defineMessages('embed', {
  edit: 'Edit',
  reset: 'Reset',
  open: 'Playground',
  openAbout: 'Open this step in the Loopscope playground',
  order: (index: number, count: number, complete: boolean) => `Order ${index} of ${count}${complete ? '' : '+'}`,
  race: 'Timing can change this order. Show the next one.',
  loadFailed: 'Part of this example could not be loaded. Check the connection, then reload.',
});
