// Works out what a rule's transforms and fix make of one match. ast-grep's library has neither fixes nor rewriters.
import type { Node } from '../../tree/node.js';
import { firstNodeOf, nodesOf, spanOf } from '../captured-nodes.js';
import type { Expansion, RuleCore, Transform } from '../compiled-rule.js';
import { endOf, startOf } from '../pattern-tree.js';
import { filled, type Indented, indentAt, reindented } from './template.js';
import { transformText } from './text-transform.js';

/** The text to put in place of all from the start of `first` to the end of `last`. */
export interface Edit {
  first: Node;
  last: Node;
  text: string;
}

/** What all the matches of a rule in one tree share. */
export interface Source {
  text: string;
  rewriters: Record<string, RuleCore>;
}

/** A rewriter that keeps applying itself to the same node would never end. */
const MAX_DEPTH = 200;

function expanded(node: Node, step: 'prev' | 'next', expansion?: Expansion): Node {
  if (!expansion) return node;
  const { to, stopBy } = expansion;
  for (let sibling = node[step](); sibling; sibling = sibling[step]()) {
    if (sibling.matches(to)) return sibling;
    if (stopBy === 'neighbor' || (stopBy !== 'end' && sibling.matches(stopBy))) break;
  }
  return node;
}

export class Rewriting {
  /** A rewriter met code with parts that its pattern left out. */
  #losesCode = false;
  readonly #depth: number;

  /** `outer` is the match whose transform ran this rewriter. */
  constructor(
    readonly source: Source,
    readonly rule: Omit<RuleCore, 'config'>,
    readonly match: Node,
    readonly outer?: Rewriting,
  ) {
    this.#depth = outer ? outer.#depth + 1 : 0;
    if (this.#depth > MAX_DEPTH) throw new Error(`rewriters apply each other over ${MAX_DEPTH} deep`);
  }

  /** Nothing if there is no fix, or if it would drop code that the rule doesn't mention. */
  edit(): Edit | undefined {
    const { match, rule, source } = this;
    if (!rule.fix || !match.matches(rule.fix.whole)) return undefined;
    const text = filled(rule.fix.template, (variable) => this.textOf(variable));
    if (this.#losesCode) return undefined;
    const first = firstNodeOf(match, rule);
    return {
      first: expanded(first, 'prev', rule.fix.start),
      last: expanded(match, 'next', rule.fix.end),
      text: reindented({ text, indent: 0 }, indentAt(source.text, startOf(first))),
    };
  }

  /** `variable` has its `$` or `$$$`, and is a capture or a transform. */
  textOf(variable: string): Indented {
    const transform = this.rule.transform?.[variable.slice(1)];
    if (transform) return { text: this.#transformed(transform), indent: 0 };
    const span = spanOf(nodesOf(this.match, variable, this.rule.suffixes));
    if (!span) return this.outer?.textOf(variable) ?? { text: '', indent: 0 };
    return { text: this.source.text.slice(...span), indent: indentAt(this.source.text, span[0]) };
  }

  #transformed(transform: Transform): string {
    const { text, indent } = this.textOf(transform.source);
    const result = transform.operation === 'rewrite' ? this.#rewritten(transform) : transformText(transform, text);
    return reindented({ text: result, indent }, 0);
  }

  /** The edits of the outermost nodes that a rewriter matches, in order. On one node, the first rewriter wins. */
  #editsIn(nodes: Node[], ids: string[]): Edit[] {
    const found = ids.flatMap((id) => {
      const rule = this.source.rewriters[id] as RuleCore;
      const matches = nodes.flatMap((node) => node.findAll(rule.config));
      return matches.map((match) => ({ rule, match, start: startOf(firstNodeOf(match, rule)), end: endOf(match) }));
    });
    const edits: Edit[] = [];
    let editedTo = 0;
    for (const { rule, match, start } of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (start < editedTo) continue;
      const edit = new Rewriting(this.source, rule, match, this).edit();
      this.#losesCode ||= !edit;
      if (!edit || startOf(edit.first) < editedTo) continue;
      edits.push(edit);
      editedTo = endOf(edit.last);
    }
    return edits;
  }

  #rewritten({ source, options }: Transform): string {
    const nodes = nodesOf(this.match, source, this.rule.suffixes);
    const edits = this.#editsIn(nodes, options.rewriters as string[]);
    if (typeof options.joinBy === 'string') return edits.map(({ text }) => text).join(options.joinBy);
    let [at, end] = spanOf(nodes) ?? [0, 0];
    let result = '';
    for (const { first, last, text } of edits) {
      result += this.source.text.slice(at, startOf(first)) + text;
      at = endOf(last);
    }
    return result + this.source.text.slice(at, end);
  }
}
