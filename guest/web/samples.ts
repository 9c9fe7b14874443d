/** Sample JSON for a URL without a route, in the shapes that tutorials expect of their demonstration APIs. */

type Sample = Record<string, unknown>;

const LIST_LENGTH = 3;
const LONGEST_LIST = 100;

const user = (id: number, login = `user${id}`): Sample => ({
  id,
  login,
  username: login,
  name: `User ${id}`,
  email: `${login}@example.com`,
  avatar_url: `https://example.com/avatars/${id}.png`,
  address: { city: `City ${id}` },
  company: { name: `Company ${id}` },
});
const post = (id: number): Sample => ({ userId: 1, id, title: `Post ${id}`, body: `The text of post ${id}.` });
const item = (id: number): Sample => ({ id, name: `Item ${id}`, title: `Item ${id}`, value: id });

/** By the singular of the path segment that names them. */
const shapes = new Map<string, (id: number, key?: string) => Sample>([
  ['user', user],
  ['follower', user],
  ['post', post],
  ['article', post],
  ['todo', (id) => ({ userId: 1, id, title: `Task ${id}`, completed: id % 2 === 0 })],
  ['comment', (id) => ({ postId: 1, id, name: `Comment ${id}`, email: user(id).email, body: `Comment ${id}.` })],
  ['album', (id) => ({ userId: 1, id, title: `Album ${id}` })],
  ['photo', (id) => ({ albumId: 1, id, title: `Photo ${id}`, url: `https://example.com/photos/${id}.png` })],
  ['product', (id) => ({ id, name: `Product ${id}`, title: `Product ${id}`, price: 10 * id })],
  ['repo', (id) => ({ id, name: `repo${id}`, full_name: `user1/repo${id}`, stargazers_count: id, owner: user(1) })],
  ['commit', (id) => ({ sha: String(id).padStart(7, '0'), commit: { message: `Commit ${id}` }, author: user(id) })],
]);

const singular = (segment: string) => segment.toLowerCase().replace(/s$/, '');

function numberIn(query: string, names: string): number | undefined {
  const digits = new RegExp(`(?:^|&)(?:${names})=(\\d+)`).exec(query)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function list(shape: (id: number) => Sample, query: string): Sample[] {
  const length = Math.min(numberIn(query, '_?limit|per_page') ?? LIST_LENGTH, LONGEST_LIST);
  const skipped = numberIn(query, 'since|offset|_start') ?? ((numberIn(query, '_?page') ?? 1) - 1) * length;
  return Array.from({ length }, (_, index) => shape(skipped + index + 1));
}

/** What a GET of this absolute URL gives: a list for `/users`, and one record for `/users/7` or `/users/name`. */
export function sampleFor(url: string): Sample | Sample[] {
  const [, path = '', query = ''] = /^(?:[a-z]+:\/\/[^/?#]*)?([^?#]*)\??([^#]*)/i.exec(url) ?? [];
  const segments = path.replace(/\.json$/, '').split('/');
  const [last = '', parent = ''] = segments.filter(Boolean).reverse();
  const [ownShape, parentShape] = [shapes.get(singular(last)), shapes.get(singular(parent))];
  if (/^\d+$/.test(last)) return (parentShape ?? item)(Number(last));
  if (!ownShape && parentShape) return parentShape(1, last);
  const shape = ownShape ?? item;
  return last.endsWith('s') ? list(shape, query) : shape(numberIn(query, 'id') ?? 1);
}

/** What a write gives back: the record that was sent, with an id. */
export function echoOf(url: string, method: string, body: string): Sample {
  if (method === 'DELETE') return {};
  const sample = sampleFor(url);
  const id = method === 'POST' || Array.isArray(sample) ? LONGEST_LIST + 1 : sample.id;
  try {
    const sent: unknown = JSON.parse(body);
    return typeof sent === 'object' && !Array.isArray(sent) ? { id, ...sent } : { id, data: sent };
  } catch {
    return { id };
  }
}
