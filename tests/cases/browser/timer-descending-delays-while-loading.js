// Short timers set by the page's script run shortest first, although loading delays them all.
for (const delay of [10, 4, 2, 0]) setTimeout(() => console.log(delay + ' ms'), delay);
