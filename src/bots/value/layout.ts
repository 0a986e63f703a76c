/** Some neighboring rows of the network's first layer, which together describe one thing. */
export interface Block {
  readonly first: number;
  readonly size: number;
}

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Hands out the rows of the first layer, and hashes the blocks' names and sizes in their order. */
export class Layout {
  rows = 0;
  hash = '';
  /** The layout after each call of `add`, by which weights from before a later call are recognized. */
  readonly rowsByHash = new Map<string, number>();
  private state = FNV_START;

  add<Name extends string>(group: string, sizes: Record<Name, number>): Readonly<Record<Name, Block>> {
    const blocks = Object.entries<number>(sizes).map(([name, size]) => {
      for (const letter of `${group}.${name}=${size};`) {
        this.state = Math.imul(this.state ^ letter.charCodeAt(0), FNV_PRIME);
      }
      this.rows += size;
      return [name, { first: this.rows - size, size }];
    });
    this.hash = (this.state >>> 0).toString(16).padStart(8, '0');
    this.rowsByHash.set(this.hash, this.rows);
    return Object.fromEntries(blocks);
  }
}
