// The few words that every language's symbol rules are written in.
import { kindOf, type Node, type Rule } from '../tree/node.js';
import type { Part, SymbolFacts, SymbolRule } from './symbol-rules.js';

/** The first of these fields that the node has. */
export function field(...names: string[]): Part {
  return (node) => {
    for (const name of names) {
      const found = node.field(name);
      if (found) return found;
    }
    return undefined;
  };
}

export function children(...kinds: string[]): (node: Node) => Node[] {
  return (node) => node.namedChildren().filter((each) => kinds.includes(kindOf(each)));
}

export function child(...kinds: string[]): Part {
  return (node) => node.namedChildren().find((each) => kinds.includes(kindOf(each)));
}

export function anyKind(...kinds: string[]): Rule {
  return { any: kinds.map((kind) => ({ kind })) };
}

export function within(...kinds: string[]): Rule {
  return { inside: anyKind(...kinds) };
}

/** The same rule for several kinds of node. */
export function each(kinds: string[], rule: SymbolRule): Record<string, SymbolRule> {
  return Object.fromEntries(kinds.map((kind) => [kind, rule]));
}

export function imports(name: SymbolRule['name'], where?: Rule): SymbolRule {
  return { kind: 'module', name, where, isImport: () => true };
}

/** A node's text, less what `noise` matches. */
export function textWithout(noise: RegExp): (node: Node) => string {
  return (node) => node.text().replace(noise, '');
}

export function unquoted(node: Node | null | undefined): string | undefined {
  return node?.text().replace(/^["'`<]|["'`>]$/g, '');
}

/** Whether one of `words` comes before the symbol's parameters or value. */
export function hasModifier({ signature }: SymbolFacts, ...words: string[]): boolean {
  return (
    signature
      .split(/[(={]/, 1)[0]
      ?.split(' ')
      .some((word) => words.includes(word)) === true
  );
}
