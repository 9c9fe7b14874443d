/** Hints in English, by code. Each is given the hint's subject. `Backticks` mark code. */
export const hintWords = {
  'curly-quotes': (mark: string) => `\`${mark}\` is a typographic quote. JavaScript needs straight ones.`,
  'full-width': (mark: string) => `\`${mark}\` only looks like JavaScript’s punctuation, which is plain ASCII.`,
  'zero-width': (code: string) => `There is an invisible character (${code}) in the code.`,
  'html-entities': (entity: string) => `\`${entity}\` is an HTML escape, copied in place of its character.`,
  'line-numbers': () => 'The line numbers were copied along with the code.',
  placeholder: (dots: string) => `\`${dots}\` stands for code that was left out.`,
  jsx: () => 'This is JSX, which needs a compiler and a library such as React. Loopscope runs neither.',
  'await-outside-async': () => 'The function around this `await` needs `async` in front of it.',
  'typescript-code': () =>
    'Types are ignored, but enums and parameter properties make code of their own. Turn it into JavaScript first.',
  'typescript-error': () => 'Read as TypeScript, the code goes wrong here instead.',
  'html-page': () => 'This is an HTML page, which needs a browser.',
  package: (name: string) =>
    `\`${name}\` is a package, and none is installed here. Paste the code that you need from it.`,
  'other-file': (name: string) => `\`${name}\` is another file. Paste its code in place of the import.`,
  undeclared: (name: string) => `\`${name}\` is never declared. It may come from an earlier part of the tutorial.`,
  misspelled: (name: string) => `This name is never declared. Did you mean \`${name}\`?`,
  'other-host': (name: string) => `\`${name}\` does not exist on this host, but it does on another.`,
  'newer-host': (name: string) => `This host has no \`${name}\`, though others of its kind do.`,
  'missing-element': (selector: string) => `The page has no element that matches \`${selector}\`.`,
  'call-depth': (limit: string) =>
    `Calls went ${limit} deep, which throws a RangeError here. Real engines each have a limit of their own, mostly near 10,000.`,
  nesting: () =>
    'Very deep recursion or nested data threw a RangeError here. Real engines each have a limit of their own.',
};
