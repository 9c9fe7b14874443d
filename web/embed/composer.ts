import { css, html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { coalesce } from '../client/latest.ts';
import { prose, SessionElement } from '../components/base.ts';
import { embedDialog } from '../messages/en/embed-dialog.ts';
import { playground } from '../messages/en/playground.ts';
import { segmented, segmentedStyles } from '../playground/segmented.ts';
import { checkIcon, copyIcon, infoIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { ATTRIBUTES, type Attributes, attributesFromSettings, DEFAULT_PANELS } from './attributes.ts';
import './index.ts';
import { elementCode, frameCode, frameUrl } from './snippets.ts';

type Words = typeof embedDialog.english;
type Choice = keyof Words['panels'] | keyof Words['options'];

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/** Lets an author choose how this snippet is embedded, see the result, and copy its code. */
@customElement('ls-embed-composer')
export class Composer extends SessionElement {
  static override styles = [
    shared,
    segmentedStyles,
    css`
      :host { display: grid; grid-template-columns: 22em minmax(0, 1fr); align-items: start; gap: 1em; padding: 0.5em 1em 1em; }
      .choices { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; }
      .segmented button { flex: 1; padding-inline: 0.3em; }
      fieldset { display: grid; grid-template-columns: 1fr 1fr; gap: 0 0.5em; min-width: 0; margin: 0; padding: 0; border: 0; }
      legend { padding: 0 0 0.2em; font-weight: 650; }
      label { display: flex; align-items: center; gap: 0.4em; min-height: 1.9em; line-height: 1.15; }
      input { flex: none; margin: 0; accent-color: var(--ls-accent); }
      textarea.field { width: 100%; height: 9em; padding: 0.5em; background: var(--ls-sunken); font-size: 0.82em; resize: none; word-break: break-all; }
      .notice { align-items: start; font-size: 0.93em; }
      .preview { position: relative; }
      loop-scope { margin: 0; }
      iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; color-scheme: light; }
      loop-scope:has(+ iframe) { visibility: hidden; }
      @media (width < 860px) { :host { grid-template-columns: minmax(0, 1fr); } }
    `,
  ];

  @state() private form: keyof Words['forms'] = 'element';
  @state() private theme: keyof Words['themes'] = 'auto';
  @state() private chosen = new Set([...DEFAULT_PANELS, 'editable'] as Choice[]);
  @state() private url = '';
  @state() private height = 0;
  @state() private copied = '';
  @query('textarea') private field!: HTMLTextAreaElement;
  #preview = document.createElement('loop-scope');
  #resizes = new ResizeObserver(() => (this.height = this.#preview.offsetHeight));

  #readdress = coalesce(async () => {
    this.url = await frameUrl(location.href, { source: this.session.source, settings: this.#settings }, this.#looks);
  });

  get #settings() {
    const { settings, run } = this.session;
    return { ...settings, host: settings.host ?? run?.host.id };
  }

  /** The attributes that say how the snippet is shown, where they differ from the defaults. */
  get #looks(): Attributes {
    const { chosen, theme, session } = this;
    const panels = (Object.keys(embedDialog.english.panels) as Choice[]).filter((id) => chosen.has(id)).join(' ');
    return {
      ...(panels !== DEFAULT_PANELS.join(' ') && { panels }),
      ...(chosen.has('step') && { step: String(session.step) }),
      ...(theme !== 'auto' && { theme }),
      ...(session.locale !== 'en' && { lang: session.locale }),
      ...(chosen.has('autoplay') && { autoplay: '' }),
      ...(chosen.has('predict') && { predict: '' }),
      ...(!chosen.has('editable') && { editable: 'false' }),
    };
  }

  get #attributes(): Attributes {
    return { ...attributesFromSettings(this.#settings), ...this.#looks };
  }

  override connectedCallback() {
    super.connectedCallback();
    if (this.session.concealed) this.chosen.add('predict');
    this.#resizes.observe(this.#preview);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override willUpdate() {
    const attributes: Attributes = { ...this.#attributes, playground: './' };
    for (const name of ATTRIBUTES) {
      const value = attributes[name];
      if (value === undefined) this.#preview.removeAttribute(name);
      else this.#preview.setAttribute(name, value);
    }
    // As a code block, so that it is read just as the author's page will be.
    const block = Object.assign(document.createElement('pre'), { textContent: this.session.source });
    this.#preview.replaceChildren(block);
    this.#readdress();
  }

  #checkboxes(legend: string, labels: Partial<Record<Choice, string>>) {
    const toggle = (id: Choice) => {
      if (!this.chosen.delete(id)) this.chosen.add(id);
      this.requestUpdate();
    };
    return html`<fieldset>
      <legend>${legend}</legend>
      ${(Object.keys(labels) as Choice[]).map(
        (id) =>
          html`<label><input type="checkbox" name=${id} .checked=${this.chosen.has(id)} @change=${() => toggle(id)} />${labels[id]}</label>`,
      )}
    </fieldset>`;
  }

  async #copy() {
    // Where the clipboard is refused, the selection is ready for the author's own copy.
    this.field.select();
    await navigator.clipboard.writeText(this.field.value);
    this.copied = this.field.value;
  }

  override render() {
    const t = this.t(embedDialog);
    const { copy, copied, theme } = this.t(playground);
    const framed = this.form === 'frame' && !!this.url;
    const code = framed
      ? frameCode(this.url, t.frameTitle, this.height)
      : elementCode(location.href, this.session.source, this.#attributes);
    return html`
      <div class="choices">
        ${segmented(t.form, t.forms, this.form, (form) => (this.form = form))}
        <p class="empty">${prose(t.about[this.form])}</p>
        ${this.#checkboxes(t.panelsLabel, t.panels)}
        ${this.#checkboxes(t.optionsLabel, t.options)}
        ${segmented(theme, t.themes, this.theme, (picked) => (this.theme = picked))}
        <textarea class="field mono" readonly aria-label=${t.code} .value=${code}></textarea>
        <button class="button primary copy" aria-live="polite" @click=${this.#copy}>${this.copied === code ? [checkIcon, copied] : [copyIcon, copy]}</button>
        ${LOOPBACK.test(location.hostname) ? html`<div class="notice" data-tone="event">${infoIcon}<p>${prose(t.local)}</p></div>` : ''}
      </div>
      <div class="preview" role="group" aria-label=${t.preview}>
        ${this.#preview}${framed ? keyed(this.url, html`<iframe title=${t.preview} src=${this.url}></iframe>`) : ''}
      </div>
    `;
  }
}
