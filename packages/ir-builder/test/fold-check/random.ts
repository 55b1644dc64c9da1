/** A seeded source of choices. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b1) || 1;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 8) % count;
  }

  /** True once in `count` times. */
  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  /** The result of one of `makers`. */
  call<T>(...makers: (() => T)[]): T {
    return this.pick(makers)();
  }

  /** An unsigned integer of `count` bits. */
  bits(count: number): bigint {
    let value = 0n;
    for (let made = 0; made < count; made += 16) value = (value << 16n) | BigInt(this.below(1 << 16));
    return BigInt.asUintN(count, value);
  }
}
