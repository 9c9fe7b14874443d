import type { Selection, Session } from '../client/session.ts';
import type { Catalogue } from '../messages/index.ts';

/** Where a panel goes. The layout sets its size, and draws the card and the tab where there is one. */
export type Slot =
  /** Buttons in the header, which open their own popovers or dialogs. */
  | 'toolbar'
  /** Above the editor, as tall as its content: a lesson's text. */
  | 'banner'
  /** Tabs beside Script and HTML, filling the editor's card. */
  | 'editor'
  /** Tabs of a card under the editor, closed at first: about 500 by 270 px, and it can be enlarged. */
  | 'inspector'
  /** Tabs beside Loop, taking the whole right side: about 820 by 600 px. */
  | 'stage'
  /** In the console's heading. */
  | 'badge'
  /** In place of the console's card, while its `when` holds. It draws its own heading. */
  | 'console'
  /** A card beside the console: about 400 by 220 px. It draws its own heading. */
  | 'real'
  /** A card at the foot of the right side, closed at first: about 820 px wide, and as tall as its content. */
  | 'timeline';

export interface Panel {
  id: string;
  slot: Slot;
  /** A `SessionElement`, which `load` defines. It is loaded when it is first shown. */
  tag: string;
  load: () => Promise<unknown>;
  /** The text of its tab. */
  label?: (t: <T>(catalogue: Catalogue<T>) => T) => string;
  /** It is offered only while this holds. */
  when?: (session: Session) => boolean;
  /** It opens by itself when this turns true for a run, as the preview does for a snippet that has a page. */
  opensWhen?: (session: Session) => boolean;
  /** It opens when the reader selects one of these. */
  opensOn?: Selection['kind'][];
}
