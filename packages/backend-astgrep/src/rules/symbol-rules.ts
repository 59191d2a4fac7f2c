// The shape of a language's rules for symbols and roles.
import type { SymbolKind } from '@grepkit/core';
import type { Node, Rule } from '../tree/node.js';

export type Part = (node: Node) => Node | null | undefined;

/** What a rule may ask about a symbol. */
export interface SymbolFacts {
  name: string;
  kind: SymbolKind;
  signature: string;
  node: Node;
  parent?: SymbolFacts;
}

export interface SymbolRule {
  /** Nothing means that this node is no symbol. A function in a class or a type becomes a method by itself. */
  kind: SymbolKind | ((node: Node, parent?: SymbolFacts) => SymbolKind | undefined);
  /** Tested in native code, which is much faster than turning a node down here. */
  where?: Rule;
  /** The rule is left out for a file whose text doesn't match. For a rare symbol in a common kind of node. */
  when?: RegExp;
  /** Whether the node is a symbol inside this one, or at the top if there is none. */
  under?: (parent?: SymbolFacts) => boolean;
  /**
   * The commonest forms, read from the node's text, since each question put to a node is a slow native call. A form
   * matches the signature, with what is before the name as its first group and the name as its second.
   */
  plain?: { form: RegExp; kind: SymbolKind; isDeclaration?: true }[];
  /** Default: the field `name`. Several nodes make several symbols. */
  name?: (node: Node) => Node | Node[] | string | null | undefined;
  /** Where the signature ends. Default: the field `body`. */
  body?: Part;
  /** Stays in the signature if it is short. */
  value?: Part;
  /** The type that a method written outside it belongs to. */
  owner?: (node: Node) => string | undefined;
  /** The symbol starts at this node, which comes before it. */
  from?: Part;
  /** The symbol ends with this node, which comes after it. */
  to?: Part;
  isImport?: (node: Node) => boolean;
  /** It is only a signature, and its body is elsewhere. */
  isDeclaration?: (node: Node) => boolean;
}

export interface LanguageRules {
  /** By kind of node. */
  symbols: Record<string, SymbolRule>;
  /** Given a file, says which of its symbols other files can use. A member of a private symbol is private anyway. */
  exports: (text: string) => (symbol: SymbolFacts) => boolean;
  /** Parents that are part of a definition, such as `export`. */
  wrappers?: string[];
  /** The kinds of node that may have such a parent. */
  wrapped?: RegExp;
  /** Decorators and attributes. They are in a symbol's range, but not in its signature. */
  decorators?: string[];
  /** Line comments start with `#`. */
  hashComments?: true;
  /** Blanks out what the grammar would stumble on. Every offset must stay as it is. */
  mask?: (text: string, parse: (code: string) => Node) => string;
  /** Definitions that `mask` had to blank, as a text of their own with the same offsets. Nothing if there are none. */
  setAside?: (text: string, masked: string) => string | undefined;
  /** What may stand before a function's braces. With it, a body that doesn't parse spoils nothing around it. */
  functionHead?: string;
  /** A definition at the top of a file is several nodes in a row, and not one. */
  isFlat?: true;
  /** The kinds of node that are comments and strings, and those that are code inside a string. */
  comments: string[];
  strings: string[];
  interpolations?: string[];
  /** Nodes that call something. */
  calls: string[];
  /** For a grammar with no node for a call: nodes that hold arguments, and follow the name that is called. */
  argumentLists?: string[];
  /** Nodes that call the name in a field with no brackets, as `a max b` does. Some do so only `after` an operator. */
  bareCalls?: Record<string, { field: string; after?: string }>;
  /** Nodes that may stand between a call and the name that it calls. */
  callees?: string[];
  /** Nodes that list a type's parents, or whose `field` does. With `where`, only those that it matches. */
  parents?: Record<string, { field?: string; where?: Rule }>;
  /** Nodes that define a local name, with the field that holds it. */
  locals?: Record<string, string>;
  /** Nodes whose content the grammar leaves as bare tokens. */
  unparsed?: string[];
}
