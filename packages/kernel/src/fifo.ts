/** A queue whose `shift` stays cheap at any length, which an array's does not. */
export class Fifo<T> {
  #incoming: T[] = [];
  #outgoing: T[] = [];

  push(item: T): void {
    this.#incoming.push(item);
  }

  shift(): T | undefined {
    if (this.#outgoing.length === 0 && this.#incoming.length > 0) {
      [this.#outgoing, this.#incoming] = [this.#incoming.toReversed(), this.#outgoing];
    }
    return this.#outgoing.pop();
  }
}
