// The way down a tree to an offset. Going up is slow in tree-sitter, and each step down is remembered for the next offset.
import { kindOf, type Node } from './node.js';

export class Step {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  #children: (Node | Step)[] | undefined;

  constructor(readonly node: Node) {
    const { start, end } = node.range();
    this.kind = kindOf(node);
    this.start = start.index;
    this.end = end.index;
  }

  /** The nodes that hold `index`, from the innermost up to this one. */
  pathTo(index: number): Step[] {
    const path: Step[] = [];
    for (let step: Step | undefined = this; step; step = step.#childAt(index)) path.push(step);
    return path.reverse();
  }

  #childAt(index: number): Step | undefined {
    this.#children ??= this.node.children();
    for (let low = 0, high = this.#children.length; low < high; ) {
      const middle = (low + high) >> 1;
      const known = this.#children[middle] as Node | Step;
      const step = known instanceof Step ? known : new Step(known);
      this.#children[middle] = step;
      if (index < step.start) high = middle;
      else if (index >= step.end) low = middle + 1;
      else return step;
    }
    return undefined;
  }
}
