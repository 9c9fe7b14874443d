/** Draws a curve from each `[data-to]` to the `[data-object]` that it names, in the coordinates of `board`. */
export function arrowsOn(board: Element): { path: string; to: string; grey: boolean }[] {
  const origin = board.getBoundingClientRect();
  return Array.from(board.querySelectorAll<HTMLElement>('[data-to]')).flatMap((dot) => {
    const { to = '' } = dot.dataset;
    const target = board.querySelector(`[data-object="${to}"]`)?.firstElementChild?.getBoundingClientRect();
    if (!target) return [];
    const source = dot.getBoundingClientRect();
    const [x1, y1] = [source.right - origin.left - 2, source.top + source.height / 2 - origin.top];
    // A reference back to the left arrives from the right, so as not to cross its own object.
    const side = target.left > source.right ? -1 : 1;
    const [x2, y2] = [
      (side < 0 ? target.left : target.right) - origin.left + side,
      target.top + target.height / 2 - origin.top,
    ];
    const bend = Math.max(26, Math.abs(x2 - x1) / 2);
    const curve = `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 + side * bend} ${y2} ${x2} ${y2}`;
    return { path: `${curve}m${side * 5} -3.5L${x2} ${y2}l${side * 5} 3.5`, to, grey: !!dot.closest('.unreachable') };
  });
}
