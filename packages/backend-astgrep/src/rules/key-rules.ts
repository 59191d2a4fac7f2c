// The rules of a data format, whose symbols are its keys.
import { kindOf, type Node } from '../tree/node.js';
import type { LanguageRules, Part, SymbolRule } from './symbol-rules.js';

const keyText = (key: Node | null | undefined): string | undefined => key?.text().replace(/^(["'])(.*)\1$/s, '$2');

/** A key's signature shows its value if that is short, and isn't of one of the kinds that hold `members`. */
export function keyRule(key: Part, value: Part, members: RegExp): SymbolRule {
  return {
    kind: 'key',
    name: (node) => keyText(key(node)),
    body(node) {
      const own = value(node);
      return own && members.test(kindOf(own)) ? own : undefined;
    },
    value,
  };
}

export function dataRules(symbols: LanguageRules['symbols'], hashComments?: true): LanguageRules {
  return { symbols, exports: () => () => true, hashComments, comments: [], strings: [], calls: [] };
}
