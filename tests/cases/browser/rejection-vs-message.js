// unhandledrejection against window messages posted by the same task.
addEventListener('unhandledrejection', (event) => { event.preventDefault(); console.log('unhandled'); });
onmessage = () => console.log('message');
setTimeout(() => { Promise.reject('x'); postMessage(null, '*'); }, 60);
