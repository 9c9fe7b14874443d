#!/usr/bin/env node
import { type Command, CommanderError, Option, program } from 'commander';
import { description, version } from '../package.json';
import { addSettingFlags, hostFlag, jsonFlag, langFlag, port, positive, scheduleFlag, width } from './flags.ts';
import { EXIT, messageOf, safe, status } from './terminal.ts';

/** A command's code loads only when it runs. */
const lazy =
  (load: () => Promise<{ action: (...args: never[]) => Promise<void> }>) =>
  async (...args: unknown[]) =>
    (await load()).action(...(args as never[]));

const snippetCommand = (name: string, summary: string): Command =>
  program
    .command(name)
    .description(summary)
    .argument('<file>', 'JavaScript, TypeScript or an HTML page; - is standard input');

program
  .name('loopscope')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(safe(text.replace(/^error:/, 'loopscope:'))) })
  .addHelpText(
    'after',
    `
Examples:
  loopscope run puzzle.js --host node
  echo 'setTimeout(() => console.log(1)); console.log(2)' | loopscope trace -
  loopscope compare puzzle.js --report puzzle.html

Exit codes: 1 the program or a check failed, 2 bad usage, 3 no answer.`,
  );

program
  .command('serve')
  .description('serve the playground on loopback (the default)')
  .option('--port <number>', 'the port (default: 4173, or a free one)', port)
  .action(lazy(() => import('./commands/serve.ts')));

addSettingFlags(
  snippetCommand('run', 'print the output').addOption(hostFlag()).addOption(scheduleFlag()).addOption(jsonFlag()),
).action(lazy(() => import('./commands/run.ts')));

addSettingFlags(
  snippetCommand('trace', 'print every step, in words')
    .addOption(hostFlag())
    .addOption(scheduleFlag())
    .addOption(langFlag())
    .addOption(jsonFlag()),
).action(lazy(() => import('./commands/trace.ts')));

addSettingFlags(
  snippetCommand('orders', 'list every order that the program can print').addOption(hostFlag()).addOption(jsonFlag()),
  { searches: true },
).action(lazy(() => import('./commands/orders.ts')));

addSettingFlags(
  snippetCommand('compare', 'set the model beside the real browsers and Node on this machine')
    .option('--host <ids>', 'only these, separated by commas: chromium, firefox, webkit, node')
    .option(
      '--node <path>',
      'the Node binary to use (default: this one); may be repeated',
      (path, all: string[] = []) => [...all, path],
    )
    .option('--unconfined', 'let Node run the program with your rights: network, writes and child processes')
    .option('--runs <count>', 'real runs on each runtime', positive, 5)
    .option('--report <file>', 'also write a report: HTML, or JSON if the name ends in .json')
    .addOption(jsonFlag()),
  { searches: true },
).action(lazy(() => import('./commands/compare.ts')));

addSettingFlags(
  program
    .command('check')
    .description('check the outputs that a tutorial claims')
    .argument('<files...>', 'Markdown with fences marked `js loopscope`; - is standard input')
    .addOption(hostFlag('for fences that name none'))
    .option('--strict', 'fail on warnings too')
    .addOption(jsonFlag()),
  { searches: true },
).action(lazy(() => import('./commands/check.ts')));

addSettingFlags(
  snippetCommand('timeline', "draw the run's timeline as SVG")
    .addOption(hostFlag())
    .addOption(scheduleFlag())
    .addOption(langFlag())
    .option('--out <file>', 'write it here instead of printing it')
    .option('--width <pixels>', 'how wide it is', width)
    .addOption(new Option('--theme <name>', 'its colours').choices(['light', 'dark']))
    .addOption(
      new Option('--scale <name>', 'stretch short runs to be readable, or keep true time').choices([
        'readable',
        'true',
      ]),
    ),
).action(lazy(() => import('./commands/timeline.ts')));

program
  .command('export')
  .description("write the static site and the embed's files")
  .argument('<folder>', 'made if it is missing')
  .option('--force', 'replace files of the same names')
  .action(lazy(() => import('./commands/export.ts')));

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const args = process.argv.slice(2);
  // Commander's own default command would take a mistyped name as its argument.
  const serves = args[0]?.startsWith('--port') ?? true;
  await program.parseAsync(serves ? ['serve', ...args] : args, { from: 'user' });
} catch (error) {
  status();
  if (!(error instanceof CommanderError)) console.error(safe(`loopscope: ${messageOf(error)}`));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.usage;
}
