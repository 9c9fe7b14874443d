import { loadLocale, pickLocale, translate } from '../messages/index.ts';
import { decodeLink } from '../share/read-link.ts';
import { ATTRIBUTES, type Attributes, attributesFromSettings } from './attributes.ts';
import './index.ts';

/** Shows the share link in the fragment as one embed. The query holds its attributes, which win over the link's. */
async function show() {
  const query = new URLSearchParams(location.search);
  const locale = pickLocale([query.get('lang') ?? '', ...navigator.languages]);
  const link = (await decodeLink(location.hash)) ?? { problem: 'damaged' };
  document.documentElement.lang = locale;
  if ('problem' in link) {
    const [{ playground }] = await Promise.all([import('../messages/en/playground.ts'), loadLocale(locale)]);
    const textContent = translate(playground, locale).linkProblems[link.problem];
    return document
      .querySelector('main')
      ?.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
  }
  const { source, settings = {}, step = 0, concealed } = link.shared;
  const attributes: Attributes = {
    ...attributesFromSettings(settings),
    theme: 'system',
    step: String(step),
    predict: String(!!concealed),
    ...Object.fromEntries(query),
    // Whoever writes the address must not be able to point our link elsewhere.
    playground: query.get('playground') === 'false' ? 'false' : './',
  };
  const embed = document.createElement('loop-scope');
  for (const name of ATTRIBUTES) if (attributes[name] !== undefined) embed.setAttribute(name, attributes[name]);
  embed.source = source;
  document.querySelector('main')?.replaceChildren(embed);
}

addEventListener('hashchange', show);
show();
