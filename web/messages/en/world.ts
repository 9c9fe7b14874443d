import { defineMessages, numbers } from '../index.ts';

const { number } = numbers('en');

export const world = defineMessages('world', {
  preview: 'The simulated page',
  painted: 'As last painted.',
  unpainted: 'Not painted yet.',
  concealed: 'The markup as written, while you predict.',
  invitation: 'Click or type in it to add an input at this step.',
  inputs: 'Inputs',
  click: (target: string) => `Click \`${target}\``,
  key: (key: string, target: string) => `Key \`${key}\` in \`${target}\``,
  at: (ms: number) => `at ${number(ms)} ms`,
  remove: (what: string) => `Remove ${what}`,
  removeAll: 'Remove all',

  routes: {
    about:
      'Nothing reaches the network: these answer instead. A route is a URL, its end, or `*` for the rest. Any other URL gets simulated JSON after 20 to 300 ms.',
    add: 'Add a route',
    name: 'URL, or its end',
    example: '/api/users',
    nameless: 'Give the route a URL.',
    twice: 'Another route has this URL.',
    status: 'Status',
    after: 'After',
    least: 'Least latency, in ms',
    most: 'Most latency, in ms',
    ms: 'ms',
    fail: 'Network failure',
    body: 'Body',
    badStatus: 'A status is a whole number from 200 to 599.',
    badLatency: (longest: number) => `The latency is two numbers from 0 to ${number(longest)}, the smaller first.`,
  },
  files: {
    about: 'Files that `fs` finds beside the script. They exist only in the simulation.',
    add: 'Add a file',
    name: 'File name',
    example: 'notes.txt',
    nameless: 'Give the file a name.',
    twice: 'Another file has this name.',
    content: 'Content',
  },
});
