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

  /** The children, from the first that ends after `index`. */
  *childrenFrom(index: number): Generator<Step> {
    for (let at = this.#firstEndingAfter(index); at < (this.#children?.length ?? 0); at++) yield this.#child(at);
  }

  #child(at: number): Step {
    const children = this.#children as (Node | Step)[];
    const known = children[at] as Node | Step;
    children[at] = known instanceof Step ? known : new Step(known);
    return children[at];
  }

  #firstEndingAfter(index: number): number {
    this.#children ??= this.node.children();
    let low = 0;
    for (let high = this.#children.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (index >= this.#child(middle).end) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #childAt(index: number): Step | undefined {
    const [child] = this.childrenFrom(index);
    return child && child.start <= index ? child : undefined;
  }
}
