import { defineMessages } from '../index.ts';

/** The playground's Embed button and its dialog. */
export const embedDialog = defineMessages('embedDialog', {
  embed: 'Embed',
  title: 'Embed this example',
  form: 'Form',
  forms: { element: 'Element', frame: 'Iframe' },
  about: {
    element: 'For HTML or Markdown. It fits any column, and one `script` tag serves a whole page.',
    frame: 'For sites that allow no scripts. The address holds the code, so nothing is uploaded.',
  },
  panelsLabel: 'Show',
  panels: {
    stack: 'Call stack',
    queues: 'Queues',
    console: 'Console',
    loop: 'Event loop',
    timeline: 'Timeline',
    heap: 'Heap',
    promises: 'Promises',
    real: 'Real browser',
  },
  optionsLabel: 'Options',
  options: {
    step: 'Start at this step',
    autoplay: 'Play by itself',
    predict: 'Predict first',
    editable: 'Allow edits',
  },
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  code: 'Code to paste',
  preview: 'Preview',
  frameTitle: 'The JavaScript event loop, step by step',
  local: 'This address works only on your computer. Publish the files from `loopscope export`, and use theirs.',
});
