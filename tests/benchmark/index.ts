// Measures the built package and prints a Markdown table. Arguments choose sections by name.
import { cpus } from 'node:os';
import '../../scripts/build.ts';
import { command } from './command.ts';
import { recordedOrders } from './coverage.ts';
import { againstEngine262, longTraces, scaling, search } from './engine.ts';
import { loading } from './loading.ts';
import { responsiveness } from './page.ts';
import { downloads } from './sizes.ts';

const SECTIONS = {
  againstEngine262,
  loading,
  scaling,
  longTraces,
  search,
  recordedOrders,
  downloads,
  responsiveness,
  command,
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section ${unknown}. The sections are ${Object.keys(SECTIONS).join(', ')}.`);

const { createEngine } = await import('../../dist/api/index.js');
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log('| Measure | Figure | Must reach | Detail |\n|---|---|---|---|');
for (const name of chosen.length > 0 ? chosen : Object.keys(SECTIONS)) {
  for await (const { measure, figure, detail, target, holds } of SECTIONS[name](await createEngine())) {
    console.log(`| ${measure} | ${figure} | ${target}${holds === false ? ', missed' : ''} | ${detail} |`);
  }
}
