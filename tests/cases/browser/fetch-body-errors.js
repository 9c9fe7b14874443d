// A body can be read once, unless it was cloned first; text that is not JSON rejects with a SyntaxError.
(async () => {
  const response = await fetch('data.txt');
  const copy = response.clone();
  console.log([response.ok, response.status, response.statusText, response.headers.get('Content-Type'), response.bodyUsed].join());
  await response.json().catch((error) => console.log(error.name));
  await response.text().catch((error) => console.log(error.name + ': ' + error.message));
  console.log(await copy.text());
  console.log('missing ' + (await fetch('missing.txt')).ok);
})();
