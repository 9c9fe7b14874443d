// A reader gets a body that has arrived in one chunk, and then its end.
const response = await fetch('data.txt');
await new Promise((resolve) => setTimeout(resolve, 50));
const reader = response.body.getReader();
const race = (name) => {
  setTimeout(() => console.log('timer at ' + name));
  Promise.resolve().then(() => {}).then(() => {}).then(() => console.log('third tick at ' + name));
};
const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
race('first read');
console.log(new TextDecoder().decode((await reader.read()).value) + ' ' + response.bodyUsed);
await pause();
race('second read');
console.log('done ' + (await reader.read()).done);
