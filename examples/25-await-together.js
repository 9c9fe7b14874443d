/**
 * @title One by one, or together
 * @chapter async
 * @intro The same two waits happen twice: first with an `await` each, then inside `Promise.all`.
 * @explanation `await` holds back the next line, so the second timer isn’t even set until the first has fired.
 *   Started together, the waits overlap, and the shorter one ends first.
 * @panel timeline
 * @watch 1200
 */
const wait = (name, ms) =>
  new Promise((done) => setTimeout(done, ms))
    .then(() => console.log(name));

async function main() {
  await wait('slow', 250);
  await wait('quick', 50);
  console.log('now together');
  await Promise.all([wait('slow', 250), wait('quick', 50)]);
}

main();
