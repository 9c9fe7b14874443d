/** Wraps `work` so that one call runs at a time, and all the calls made meanwhile become a single further one. */
export function coalesce(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  async function drain() {
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    again = true;
    running ??= drain();
    return running;
  };
}
