/** The fastest of several rounds, in milliseconds a call: the figure that other load on the machine disturbs least. */
export async function fastest(work, { rounds = 7, calls = 1 } = {}) {
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    for (let call = 0; call < calls; call++) await work();
    best = Math.min(best, (performance.now() - start) / calls);
  }
  return best;
}

export const milliseconds = (time) =>
  `${time.toPrecision(3).replace(/^(.*)e\+(\d)$/, (all) => Number(all).toFixed(0))} ms`;

export const ratio = (value) => `${value >= 100 ? Math.round(value) : value.toFixed(1)}×`;

/** One line of the report. `holds` says whether the target is met; without a target it is left out. */
export const row = (measure, figure, detail = '', target = '', holds = undefined) => ({
  measure,
  figure,
  detail,
  target,
  holds,
});

export const atLeast = (measure, value, least, detail) =>
  row(measure, ratio(value), detail, `≥ ${least}×`, value >= least);

export const atMost = (measure, value, most, detail) => row(measure, ratio(value), detail, `≤ ${most}×`, value <= most);
