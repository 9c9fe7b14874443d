import { defineMessages } from '../index.ts';

/** What an embed says besides its panels. */
export const embedWords = defineMessages('embed', {
  edit: 'Edit',
  reset: 'Reset',
  open: 'Playground',
  openAbout: 'Open this step in the Loopscope playground',
  loadFailed: 'Part of this example could not be loaded. Check the connection, then reload.',
});
