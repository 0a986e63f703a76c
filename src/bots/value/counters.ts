/** 32 counters from 0 to 31, worked at once: each field holds one binary digit of them all. A mask picks counters. */
export class Counters {
  private ones = 0;
  private twos = 0;
  private fours = 0;
  private eights = 0;
  private sixteens = 0;

  clear(): void {
    this.ones = 0;
    this.twos = 0;
    this.fours = 0;
    this.eights = 0;
    this.sixteens = 0;
  }

  copy(other: Counters): void {
    this.ones = other.ones;
    this.twos = other.twos;
    this.fours = other.fours;
    this.eights = other.eights;
    this.sixteens = other.sixteens;
  }

  increment(mask: number): void {
    const intoTwos = mask & this.ones;
    const intoFours = intoTwos & this.twos;
    const intoEights = intoFours & this.fours;
    this.sixteens |= intoEights & this.eights;
    this.eights ^= intoEights;
    this.fours ^= intoFours;
    this.twos ^= intoTwos;
    this.ones ^= mask;
  }

  /** The mask of the counters that are below `limit`, which is from 0 to 31. */
  below(limit: number): number {
    let less = isLess(this.ones, limit, 0);
    less = isLess(this.twos, limit >> 1, less);
    less = isLess(this.fours, limit >> 2, less);
    less = isLess(this.eights, limit >> 3, less);
    return isLess(this.sixteens, limit >> 4, less);
  }
}

/** Compares one digit with the lowest of `limit`. Where they are equal, the lower digits have decided. */
function isLess(digit: number, limit: number, lowerAreLess: number): number {
  return limit & 1 ? ~digit | lowerAreLess : ~digit & lowerAreLess;
}
