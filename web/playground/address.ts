import type { Session } from '../client/session.ts';
import { decodeLink, type LinkProblem } from '../share/read-link.ts';
import { Drafts } from './drafts.ts';
import { WELCOME } from './welcome.ts';

/** Keeps the session and the address in step, so that a reload shows what the tab showed. */
export class Address {
  readonly drafts: Drafts;
  problem?: LinkProblem;
  #followsAddress = false;

  constructor(
    private session: Session,
    private onChange: () => void,
  ) {
    this.drafts = new Drafts(session, () => {
      if (this.#followsAddress) return;
      this.problem = undefined;
      history.replaceState({ draft: this.drafts.current?.key }, '', location.pathname + location.search);
    });
    addEventListener('hashchange', () => this.follow());
  }

  /** Opens the link in the address; failing that this tab's draft, the latest draft, or the first example. */
  async follow() {
    const { session, drafts } = this;
    const link = await decodeLink(location.hash);
    this.problem = link && 'problem' in link ? link.problem : undefined;
    this.#followsAddress = true;
    if (link && 'shared' in link) {
      session.open(link.shared, 'link');
      session.set({ concealed: link.shared.concealed ?? session.concealed });
    } else if (!session.opened || !location.hash) {
      const all = drafts.list();
      const draft = all.find(({ key }) => key === history.state?.draft) ?? all[0];
      if (draft) drafts.open(draft);
      else session.open({ source: WELCOME }, 'picked');
    }
    this.#followsAddress = false;
    this.onChange();
  }
}
