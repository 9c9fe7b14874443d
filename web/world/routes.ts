import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { answerRequest, defaultLatency, matchRoute } from '../../guest/web/routes.ts';
import type { Route } from '../../wasm-bindings/index.ts';
import { Query } from '../components/query.ts';
import { world } from '../messages/en/world.ts';
import { EntriesEditor, textOf } from './entries.ts';

const LONGEST_LATENCY = 3_600_000;

type Figure = 'status' | 'least' | 'most';
interface Draft extends Record<Figure | 'body', string>, Pick<Route, 'headers'> {
  fail: boolean;
}

/** Takes full-width digits and a decimal comma too. */
const numberIn = (text: string) => Number(text.normalize('NFKC').replace(',', '.').trim() || Number.NaN);

/** What answers the snippet's requests in place of a server. */
@customElement('ls-routes')
export class RoutesEditor extends EntriesEditor<Route, Draft> {
  protected readonly setting = 'routes';

  #requested = new Query(
    this,
    () => [],
    async (run) =>
      (await run.ask('timeline', { maxSpans: 500 })).flatMap(({ item }) => /https?:\/\/\S+/.exec(item.detail) ?? []),
  );

  protected missing() {
    const { routes = {} } = this.session.settings;
    return (this.#requested.value ?? []).filter((url) => matchRoute(routes, url) === undefined);
  }

  /** A new route for a URL that was asked for starts as the sample that answered it. */
  protected draftOf(route?: Route, url?: string): Draft {
    const sample = url ? JSON.stringify(JSON.parse(answerRequest({}, { url }).body), null, 2) : '';
    const { status = 200, body = sample, latency = defaultLatency, fail = false, headers } = route ?? {};
    const [least, most] = typeof latency === 'number' ? [latency, latency] : latency;
    return { status: `${status}`, least: `${least}`, most: `${most}`, body, fail, headers };
  }

  protected read({ body, fail, headers, ...figures }: Draft): Route {
    const t = this.t(world).routes;
    const [status, least, most] = [numberIn(figures.status), numberIn(figures.least), numberIn(figures.most)];
    if (!Number.isInteger(status) || status < 200 || status > 599) throw new Error(t.badStatus);
    if (!(least >= 0 && least <= most && most <= LONGEST_LATENCY)) throw new Error(t.badLatency(LONGEST_LATENCY));
    return { status, body, latency: [least, most], ...(fail && { fail }), ...(headers && { headers }) };
  }

  protected fields(draft: Draft, change: (fields: Partial<Draft>) => void) {
    const t = this.t(world).routes;
    const figure = (name: Figure, disabled = false) =>
      html`<input class="field figure" name=${name} inputmode="decimal" aria-label=${t[name]} ?disabled=${disabled} .value=${draft[name]} @input=${(event: Event) => change({ [name]: textOf(event) })} />`;
    return html`
      <div class="row">
        <label>${t.status} ${figure('status', draft.fail)}</label>
        <div class="group">${t.after} ${figure('least')} – ${figure('most')} ${t.ms}</div>
        <label><input type="checkbox" .checked=${draft.fail} @change=${() => change({ fail: !draft.fail })} />${t.fail}</label>
      </div>
      <textarea class="field mono" aria-label=${t.body} placeholder=${t.body} spellcheck="false" ?disabled=${draft.fail} .value=${draft.body} @input=${(event: Event) => change({ body: textOf(event) })}></textarea>
    `;
  }
}
