const EMPTY = 0;
const REMOVED = -1;

/**
 * A hash table of node ids with open addressing. It is one typed array of (id + 1, hash) pairs, so it adds no object
 * for the garbage collector to trace, and a probe reads a node only when the whole hash matches.
 */
export class NodeTable {
  private cells = new Int32Array(2 * 16);
  /** Cells that are not empty, removed ones included. */
  private used = 0;

  /** Where the search for `hash` starts. */
  start(hash: number): number {
    return (hash << 1) & (this.cells.length - 1);
  }

  /** The first cell from `from` on that holds a node with `hash`, or -1. Go on from that cell plus 2. */
  seek(hash: number, from: number): number {
    const cells = this.cells;
    const mask = cells.length - 1;
    for (let at = from & mask; cells[at] !== EMPTY; at = (at + 2) & mask) {
      if (cells[at + 1] === hash && cells[at] !== REMOVED) return at;
    }
    return -1;
  }

  /** The id in the cell that `seek` found. */
  idAt(cell: number): number {
    return this.cells[cell] - 1;
  }

  add(id: number, hash: number): void {
    if (this.used * 3 > this.cells.length) this.rebuild();
    const cells = this.cells;
    let at = this.start(hash);
    while (cells[at] !== EMPTY) at = (at + 2) & (cells.length - 1);
    cells[at] = id + 1;
    cells[at + 1] = hash;
    this.used++;
  }

  remove(id: number, hash: number): void {
    for (let at = this.seek(hash, this.start(hash)); at >= 0; at = this.seek(hash, at + 2)) {
      if (this.idAt(at) === id) this.cells[at] = REMOVED;
    }
  }

  /** Drops the removed cells, and grows if the table would still be over a third full. */
  private rebuild(): void {
    const old = this.cells;
    let live = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at] > 0) live++;
    this.cells = new Int32Array(live * 6 > old.length ? old.length * 2 : old.length);
    this.used = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at] > 0) this.add(old[at] - 1, old[at + 1]);
  }
}
