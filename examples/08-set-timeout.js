/**
 * @title Waiting without blocking
 * @chapter tasks
 * @intro `setTimeout` is not part of the JavaScript engine. It belongs to the host: a Web API in a browser, C++ in
 *   Node. Follow `ring` from the call to the stack.
 * @explanation The host counts the time while the script carries on. When it is up, `ring` joins the task queue,
 *   and the event loop moves it to the stack once that is empty.
 * @panel timeline
 * @watch 1500
 */
function setAlarm() {
  setTimeout(function ring() {
    console.log('ring!');
  }, 1000);
}

console.log('good night');
setAlarm();
console.log('asleep');
