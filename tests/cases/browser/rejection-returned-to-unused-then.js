// Firefox does not follow a promise that is returned to an unused `then`, so it reports that one, unless it is handled.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log(event.reason + (event.promise === returned ? ', the returned promise' : ', another promise'));
});
let returned;
Promise.resolve().then(() => (returned = Promise.reject('unhandled')));
const handled = Promise.reject('handled');
handled.catch(() => {});
Promise.resolve().then(() => handled);
