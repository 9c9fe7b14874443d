import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { world } from '../messages/en/world.ts';
import { EntriesEditor, textOf } from './entries.ts';

interface Draft {
  text: string;
}

/** The files that a Node snippet finds beside itself. */
@customElement('ls-files')
export class FilesEditor extends EntriesEditor<string, Draft> {
  protected readonly setting = 'files';

  /** The names that the code gives to `readFile` and its like. */
  protected missing() {
    const { source, settings } = this.session;
    return [...source.matchAll(/\b(?:readFile|stat|createReadStream)(?:Sync)?\(\s*['"`](?:\.\/)?([^'"`$\n]+)['"`]/g)]
      .map(([, name = '']) => name)
      .filter((name) => !Object.hasOwn(settings.files ?? {}, name));
  }

  protected draftOf(text = ''): Draft {
    return { text };
  }

  protected read({ text }: Draft) {
    return text;
  }

  protected fields({ text }: Draft, change: (fields: Draft) => void) {
    const { content } = this.t(world).files;
    return html`<textarea class="field mono" aria-label=${content} placeholder=${content} spellcheck="false" .value=${text} @input=${(event: Event) => change({ text: textOf(event) })}></textarea>`;
  }
}
