import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { prose, SessionElement } from '../components/base.ts';
import { world } from '../messages/en/world.ts';
import { closeIcon, plusIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';

/** An entry as it is being typed. `saved` is what it last was while valid, which is what runs meanwhile. */
interface Row<Value, Draft> {
  name: string;
  draft: Draft;
  saved?: [string, Value];
}

export const textOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** Edits a setting that maps names to values, rerunning as the reader types. */
export abstract class EntriesEditor<Value, Draft> extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.6em; padding: 0.2em 0.9em 0.9em; overflow: var(--ls-scroll, auto); }
      ul, li { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
      li { padding: 0.6em; border-radius: 0.7em; background: var(--ls-sunken); }
      .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.9em; }
      .row.tight { gap: 0.4em; }
      .name { flex: 1; width: 0; font-weight: 600; }
      label, .group { display: flex; align-items: center; gap: 0.35em; font-size: 0.93em; }
      .figure { width: 4em; padding-inline: 0.5em; }
      input[type='checkbox'] { width: 1.2em; height: 1.2em; margin: 0.3em 0; accent-color: var(--ls-accent); }
      textarea.field { min-height: 3.4em; max-height: 8.5em; padding-block: 0.4em; field-sizing: content; resize: vertical; }
      :disabled { opacity: 0.5; }
      .problem { color: var(--ls-bad); font-size: 0.93em; }
      .button { max-width: 100%; }
      .button span { overflow: hidden; text-overflow: ellipsis; }
    `,
  ];

  @state() private rows: Row<Value, Draft>[] = [];
  /** The setting that the rows stand for. Any other has come from outside, and replaces them. */
  #shown?: unknown;
  #opened?: number;

  protected abstract readonly setting: 'routes' | 'files';
  protected abstract draftOf(value?: Value, name?: string): Draft;
  /** Throws an error that says what is wrong. */
  protected abstract read(draft: Draft): Value;
  protected abstract fields(draft: Draft, change: (fields: Partial<Draft>) => void): unknown;
  /** Names that the run asked for in vain. */
  protected abstract missing(): string[];

  override willUpdate() {
    const { settings, opened } = this.session;
    const entries = settings[this.setting] as Record<string, Value> | undefined;
    if (entries === this.#shown && opened === this.#opened) return;
    this.#shown = entries;
    this.#opened = opened;
    this.rows = Object.entries(entries ?? {}).map(([name, value]) => ({
      name,
      draft: this.draftOf(value),
      saved: [name, value],
    }));
  }

  #entryOf(row: Row<Value, Draft>): [string, Value] | string {
    const t = this.t(world)[this.setting];
    const name = row.name.trim();
    if (!name) return t.nameless;
    if (this.rows.some((other) => other !== row && other.saved?.[0] === name)) return t.twice;
    try {
      return [name, this.read(row.draft)];
    } catch (error) {
      return (error as Error).message;
    }
  }

  #commit(rows: Row<Value, Draft>[]) {
    this.rows = [...rows];
    for (const row of rows) {
      const entry = this.#entryOf(row);
      if (typeof entry !== 'string') row.saved = entry;
    }
    const entries = rows.flatMap(({ saved }) => (saved ? [saved] : []));
    const setting = entries.length ? Object.fromEntries(entries) : undefined;
    if (JSON.stringify(setting) === JSON.stringify(this.#shown)) return;
    this.#shown = setting;
    this.session.configure({ [this.setting]: setting });
  }

  async #add(name: string) {
    this.#commit([...this.rows, { name, draft: this.draftOf(undefined, name) }]);
    await this.updateComplete;
    const field = this.renderRoot.querySelector<HTMLInputElement>(`li:last-child ${name ? 'textarea' : '.name'}`);
    field?.setSelectionRange(0, 0);
    field?.focus({ preventScroll: true });
    field?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }

  #row(row: Row<Value, Draft>) {
    const t = this.t(world);
    const words = t[this.setting];
    const entry = this.#entryOf(row);
    const change = (fields: Partial<typeof row>) => {
      Object.assign(row, fields);
      this.#commit(this.rows);
    };
    const remove = t.remove(row.name);
    return html`<li>
      <div class="row tight">
        <input class="field mono name" aria-label=${words.name} placeholder=${words.example} spellcheck="false" autocapitalize="off" .value=${row.name} @input=${(event: Event) => change({ name: textOf(event) })} />
        <button class="button quiet square remove" aria-label=${remove} title=${remove} @click=${() => this.#commit(this.rows.filter((other) => other !== row))}>${closeIcon}</button>
      </div>
      ${this.fields(row.draft, (fields) => change({ draft: { ...row.draft, ...fields } }))}
      ${typeof entry === 'string' ? html`<p class="problem" role="status">${entry}</p>` : ''}
    </li>`;
  }

  override render() {
    const words = this.t(world)[this.setting];
    const add = (name: string) =>
      html`<button class="button small add" @click=${() => this.#add(name)}>${plusIcon}<span class=${name && 'mono'}>${name || words.add}</span></button>`;
    return html`
      <p class="empty">${prose(words.about)}</p>
      ${
        this.rows.length
          ? html`<ul>${repeat(
              this.rows,
              (row) => row,
              (row) => this.#row(row),
            )}</ul>`
          : ''
      }
      <div class="row tight">${[...new Set(this.missing())].slice(0, 6).map(add)}${add('')}</div>
    `;
  }
}
