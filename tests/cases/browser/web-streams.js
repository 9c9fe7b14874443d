let ticks = 0;
const log = (text) => console.log(`${text} at ${ticks}`);

(async () => {
  while (ticks < 40) {
    await 0;
    ticks++;
  }
})();

(async () => {
  let count = 0;
  const readable = new ReadableStream({
    start: async () => log('start'),
    pull: async (controller) => controller.enqueue(count++),
    cancel: () => log('cancel'),
  });
  const writer = new WritableStream({ write: async (chunk) => log(`write ${chunk}`), close: () => log('close') }).getWriter();
  for await (const chunk of readable) {
    log(`read ${chunk}`);
    await writer.write(chunk);
    if (chunk === 1) break;
  }
  await writer.close();
  log('done');
})();
