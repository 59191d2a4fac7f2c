// A node that keeps its identity and its answers. The native one is a new object each time it is reached, and each
// question put to it is a slow call.
import { kindOf, type Node } from '../tree/node.js';
import type { TermId } from './binding-model.js';

export type MaybeNode = SyntaxNode | undefined;

export class SyntaxNode {
  readonly kind: string;
  /** What it came to, once it has been visited. */
  term: TermId | undefined;
  /** The type that its place calls for, from which a callback's parameters get theirs. */
  expected: (() => TermId) | undefined;
  #children: SyntaxNode[] | undefined;
  #id: number | undefined;
  #span: [start: number, end: number] | undefined;

  /** `shift` is where the parsed text starts in `source`, for a part of a file that was parsed by itself. */
  constructor(
    readonly native: Node,
    private readonly source: string,
    readonly parent?: SyntaxNode,
    private readonly shift = 0,
  ) {
    this.kind = kindOf(native);
  }

  /** The named ones, less comments. */
  get children(): SyntaxNode[] {
    this.#children ??= this.native
      .namedChildren()
      .map((child) => new SyntaxNode(child, this.source, this, this.shift))
      .filter(({ kind }) => !kind.endsWith('comment'));
    return this.#children;
  }

  get first(): SyntaxNode | undefined {
    return this.children[0];
  }

  get last(): SyntaxNode | undefined {
    return this.children.at(-1);
  }

  get start(): number {
    return this.#range()[0];
  }

  get end(): number {
    return this.#range()[1];
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  field(name: string): SyntaxNode | undefined {
    const native = this.native.field(name);
    // A keyword may stand for a name, as `default` does in an export.
    return native ? (this.#childFor(native) ?? new SyntaxNode(native, this.source, this, this.shift)) : undefined;
  }

  fields(name: string): SyntaxNode[] {
    return this.native.fieldChildren(name).flatMap((native) => this.#childFor(native) ?? []);
  }

  child(kind: string): SyntaxNode | undefined {
    return this.children.find((child) => child.kind === kind);
  }

  /** The text of a field that is a bare token, such as an operator. */
  token(name: string): string | undefined {
    return this.native.field(name)?.text();
  }

  /** Its text up to one of its children, where its keywords are. */
  textBefore(child: SyntaxNode | undefined): string {
    return this.source.slice(this.start, child?.start ?? this.end);
  }

  #childFor(native: Node): SyntaxNode | undefined {
    const id = native.id();
    return this.children.find((child) => {
      child.#id ??= child.native.id();
      return child.#id === id;
    });
  }

  #range(): [start: number, end: number] {
    if (!this.#span) {
      const { start, end } = this.native.range();
      this.#span = [start.index + this.shift, end.index + this.shift];
    }
    return this.#span;
  }
}
