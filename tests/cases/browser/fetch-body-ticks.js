// How many ticks a body that has arrived takes, where it takes only microtasks.
async function countTicks(ticks) {
  for (let tick = 1; tick <= ticks; tick++) {
    await null;
    console.log('tick ' + tick);
  }
}
fetch('data.json').then((response) => setTimeout(() => {
  response.json().then(({ value }) => console.log('body ' + value));
  countTicks(4);
}, 60));
