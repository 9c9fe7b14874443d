// Bundled into a page, to drive the real frame alone.
import { RealRun } from '../../web/real/run.ts';

let current: RealRun | undefined;

function settled() {
  const { frame, ...facts } = current;
  return facts.settled && JSON.parse(JSON.stringify({ ...facts, texts: facts.lines.map(({ text }) => text) }));
}

function runReal(script, { html = '', module = false, routes = {}, least = 0, most = 30_000, patience = 30_000 } = {}) {
  current?.dispose();
  return new Promise((resolve) => {
    const job = { program: { script, html, module }, routes, random: [0.25], patience };
    current = new RealRun(job, { least, most }, () => settled() && resolve(settled()));
    document.body.prepend(current.frame);
  });
}

Object.assign(window, { runReal, settled });
