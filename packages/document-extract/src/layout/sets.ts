/** Sets of numbers from 0, which start apart. */
export class Sets {
  private readonly parents: number[] = [];

  add(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  find(start: number): number {
    const parents = this.parents;
    let index = start;
    while (parents[index] !== index) index = parents[index] = parents[parents[index]!]!;
    return index;
  }

  join(a: number, b: number): void {
    this.parents[this.find(a)] = this.find(b);
  }
}
