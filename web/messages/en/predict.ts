import { defineMessages, numbers } from '../index.ts';

const { number } = numbers('en');

export const predictWords = defineMessages('predict', {
  about: 'Hide the output, and guess it first',
  title: 'What will it print?',
  way: 'How to answer',
  ways: { type: 'Type', order: 'Order the lines' },
  guess: 'Your guess',
  placeholder: 'One line for each line of output',
  pickFirst: 'Pick the lines in the order that they print.',
  pool: 'Lines left',
  takeBack: (position: number, text: string) => `Take back line ${position}: ${text}`,
  noCode: 'Paste some code. Its output stays hidden until you have guessed.',
  broken: 'Mend the code first: it does not run yet.',
  check: 'Check',
  checking: 'Checking…',
  reveal: 'Show the output',
  again: 'Try again',
  right: 'Right!',
  rightOtherOrder: 'Right! This code has more than one order, and yours is one of them.',
  wrong: (line: number) => `Your guess goes wrong at line ${number(line)} of the output.`,
  tooShort: 'Right so far, but more is printed.',
  tooLong: 'The output ends sooner than your guess.',
  unsure: 'The search for other orders was cut short, so yours may still be possible.',
  goThere: 'Go to that step',
  printed: 'Printed',
  nothing: '(nothing)',
  same: 'right',
  differs: 'wrong',
});
