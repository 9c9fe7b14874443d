/** Zooming stops where this share of the axis fills the chart. */
const NARROWEST = 1e-9;

/** The part of the axis that shows. */
export class Viewport {
  constructor(
    readonly from = 0,
    readonly size = 1,
  ) {
    this.size = Math.min(1, Math.max(NARROWEST, size));
    this.from = Math.min(1 - this.size, Math.max(0, from));
  }

  get to() {
    return this.from + this.size;
  }

  /** The point of the axis at a share of the chart's width. */
  at(share: number) {
    return this.from + share * this.size;
  }

  shareOf(x: number) {
    return (x - this.from) / this.size;
  }

  /** Magnifies, keeping what is at `share` where it is. */
  zoomed(factor: number, share: number) {
    const { size } = new Viewport(0, this.size / factor);
    return new Viewport(this.at(share) - share * size, size);
  }

  panned(share: number) {
    return new Viewport(this.at(share), this.size);
  }

  showing(x: number) {
    return x >= this.from && x <= this.to ? this : new Viewport(x - this.size / 2, this.size);
  }
}
