/**
 * Lets only so many callers go on in each turn of the event loop, in the order of asking.
 *
 * After a pause, such as a full garbage collection, Node reads every waiting request before it notices a finished
 * commit. Started all at once, the oldest would be answered no sooner than the newest.
 */
export class Pacer {
  readonly #perTurn: number;
  readonly #waiting: (() => void)[] = [];
  #started = 0;

  constructor(perTurn: number) {
    this.#perTurn = perTurn;
  }

  wait(): Promise<void> {
    return new Promise((resolve) =>
      this.#started < this.#perTurn ? this.#start(resolve) : this.#waiting.push(resolve),
    );
  }

  #start(caller: () => void): void {
    if (this.#started++ === 0) setImmediate(() => this.#nextTurn());
    caller();
  }

  #nextTurn(): void {
    this.#started = 0;
    for (const caller of this.#waiting.splice(0, this.#perTurn)) this.#start(caller);
  }
}
