import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerRequest, matchRoute } from '../../guest/web/routes.ts';

const json = (url, method?, body?) => JSON.parse(answerRequest({}, { url, method, body }).body);

test.each([
  ['https://a.test/data.json', 'data.json'],
  ['https://a.test/data.json?v=2#top', 'data.json'],
  ['https://a.test/metadata.json', '*'],
  ['https://a.test/v2/data.json', '/v2/data.json'],
  ['https://a.test/users?page=2', 'users?page=2'],
  ['https://a.test/long/path/users/?page=3', './long/path/users'],
  ['https://a.test/long/path/users?page=2', 'users?page=2'],
  ['https://b.test/', 'https://b.test'],
  ['https://a.test/%ED%95%9C', '한'],
  ['https://a.test/constructor', '*'],
])('%s takes the route %s', (url, key) => {
  const keys = ['*', 'data.json', '/v2/data.json', 'users?page=2', './long/path/users', 'https://b.test', '한'];
  expect(matchRoute(Object.fromEntries(keys.map((key) => [key, {}])), url)).toBe(key);
});

test('a route sets the status, headers and latency', () => {
  const routes = { x: { status: 404, body: 'no', headers: { 'X-Why': 'gone' }, latency: 7 } };
  expect(answerRequest(routes, { url: 'https://a.test/x' })).toEqual({
    status: 404,
    statusText: 'Not Found',
    headers: { 'content-type': 'text/plain', 'x-why': 'gone' },
    body: 'no',
    latency: { least: 7, usual: 7, most: 7 },
    fail: false,
    route: 'x',
  });
});

test('sample JSON has the shapes that tutorials read', () => {
  expect(json('https://a.test/users?since=250')[0].login).toBe('user251');
  expect(json('https://a.test/users/octo').login).toBe('octo');
  expect(json('https://a.test/todos/2')).toEqual({ userId: 1, id: 2, title: 'Task 2', completed: true });
  expect(json('https://a.test/users/1/posts?_limit=5')).toHaveLength(5);
  expect(json('https://a.test/user.json').name).toBe('User 1');
  expect(json('https://a.test/posts', 'POST', '{"title":"x"}')).toEqual({ id: 101, title: 'x' });
});

test('any URL without a route gets JSON after 20 to 300 ms', () => {
  const check = fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
    const answer = answerRequest({}, { url });
    expect(answer).toMatchObject({ status: 200, latency: { least: 20, most: 300 }, route: undefined });
    expect(JSON.parse(answer.body)).toBeTypeOf('object');
  });
  fc.assert(check, { seed: 1 });
});
