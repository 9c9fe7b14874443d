import { defineMessages } from '../index.ts';

/** The playground's own frame: header, tabs, sharing and help. */
export const playground = defineMessages('playground', {
  title: 'Loopscope: watch the JavaScript event loop',
  host: 'Run on',
  families: { browser: 'Browsers', node: 'Node.js' } as Record<string, string>,
  yours: (host: string) => `${host} (yours)`,
  format: 'Kind of file',
  classic: 'Classic',
  module: 'ES module',
  code: 'Code',
  views: 'Views',
  loop: 'Loop',
  inspector: 'Look closer',
  enlarge: 'Enlarge',
  close: 'Close',
  loadFailed: 'This part of the page could not be loaded. Check the connection, then reload.',

  share: 'Share',
  shareAbout: 'This link holds the code, the settings and the step. Nothing is uploaded.',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied',
  linkProblems: {
    damaged:
      'This link is damaged, perhaps cut short when it was copied. Ask for it again. Your own code is untouched.',
    newer: 'This link was made by a newer Loopscope than this one. Your own code is untouched.',
    tooLarge: 'This link holds more than a link may. Your own code is untouched.',
  },

  drafts: 'Drafts',
  draftsAbout: 'What you type is kept in this browser. Editing a link or a lesson starts a new draft.',
  newDraft: 'New draft',
  untitled: '(empty)',
  deleteDraft: (title: string) => `Delete ${title}`,
  restoreDraft: 'Undo the deletion',
  unsaved: 'This browser will not store your draft, so a reload would lose it. Use Share to keep a link to it.',

  settings: 'Language, theme and keys',
  language: 'Language',
  modelMade: 'Translations are model-made.',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  keys: 'Keys',
  shortcuts: {
    play: 'Play or pause',
    step: 'Step back or forward',
    ends: 'Go to the start or the end',
    statement: 'Next statement',
    callback: 'Next callback',
    iteration: 'Next loop turn',
    output: 'Next console line',
    breakpoint: 'Next breakpoint',
    backwards: 'With a letter: backwards',
    toggle: 'Breakpoint on the cursor’s line',
    leave: 'Leave the editor',
  },
});
