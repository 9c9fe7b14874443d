import { test } from 'vitest';
import { openBrowser } from '../support/browsers.ts';
import { recordings } from '../support/cases.ts';
import { serveHarness } from './site.ts';

for (const name of (process.env.B ?? 'chromium,firefox,webkit').split(','))
  test(name, async () => {
    const site = await serveHarness();
    const b = await openBrowser(name as any);
    const out = [];
    let n = 0;
    try {
      await b.open(site.page.url);
      for (const c of recordings('browser').filter(
        (c) => c.host === name && !c.options.inputs && new RegExp(process.env.O ?? '').test(c.name),
      )) {
        const r = await b.evaluate((s, o) => runReal(s, { ...o, least: 60, most: 2000 }), c.source, c.options);
        n++;
        if (!c.orders.some((o) => JSON.stringify(o.lines) == JSON.stringify(r.texts)))
          out.push(
            `${c.name} late=${r.late | 0} ${r.halt ?? ''} ${r.refused ?? ''}\n   got ${r.texts.join(' | ')}\n   exp ${c.orders[0].lines.join(' | ')}`,
          );
      }
    } finally {
      console.log(name, n, '\n' + out.join('\n'));
      await b.close();
      await site.close();
    }
  }, 300000);
