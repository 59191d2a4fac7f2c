// The queries that need a parser.

import type { Role } from '../request/fields.js';
import type { Settings } from '../request/request.js';
import type { EnclosingSymbol } from '../result/result.js';
import type { Content, Scope } from './query.js';

export interface StructuralQuery
  extends Pick<Settings, 'pattern' | 'kind' | 'rule' | 'lang' | 'selector' | 'strictness' | 'rewrite'> {
  action: 'structural';
  scope: Scope;
  /** Source files with no match are wanted too, with a count of 0. */
  include_zero: boolean;
  /** It only looks for why a search found nothing, so its targets were not named by the caller. */
  is_probe?: boolean;
}

export interface OutlineQuery extends Pick<Settings, 'lang'> {
  action: 'outline';
  scope: Scope;
  /** A regex that some line matches in every file with a wanted symbol. A backend may leave the other files out, or empty. */
  mentions?: string;
  /** No import is wanted unless it is exported again, so a file that only imports what is mentioned may be empty too. */
  skips_imports?: boolean;
  /** Data files have their keys listed even if the scope doesn't ask for them by name or by extension. */
  with_keys?: boolean;
  /** The outline only adorns a page, so a file with no grammar is left out, and none is installed. */
  is_optional?: boolean;
}

/** Where a match starts and how long it is. The line and column count from 1; units are UTF-16. */
export interface Spot {
  line: number;
  column: number;
  length: number;
  /** For a match that goes on past its line. `length` then counts from the start of this line. */
  end_line?: number;
}

export interface Label {
  role?: Role;
  symbol?: EnclosingSymbol;
  /** The symbol is a prototype or an overload's signature, and has no body. */
  is_declaration?: boolean;
}

/** Asks what is at each spot. A file is answered with one label a spot, or left out if it can't be parsed. */
export interface LabelQuery {
  action: 'label';
  scope: Scope;
  /** The labels only adorn a page, so a grammar is neither installed nor waited for. */
  is_optional: boolean;
  /** Files whose labels are not at hand are parsed only up to this size in all. The hint `not_labelled` tells of the others. */
  max_parsed_bytes?: number;
  /** In path order. */
  files: { path: string; content?: Content; spots: Spot[] }[];
}

/** Asks for the uses of a symbol, or with only a path in `at` for the lines that import that file. */
export interface ReferencesQuery {
  action: 'references';
  /** Where definitions, imports and manifests may be looked for. */
  scope: Scope;
  /** The part of it whose uses are wanted. */
  within: Scope;
  /** `containers` are the names written before it, as `Cart` is in `Cart.total`. */
  symbol?: { name: string; containers: string[] };
  at?: { path: string; line?: number };
  roles?: Role[];
  /** The answer will be shown with those for other symbols, so `owners` are wanted even if only one fits. */
  wants_owners?: boolean;
  /** It only looks for why nothing was found, so nothing is wanted but the uses. */
  is_probe?: boolean;
}

export interface FoundDefinition extends EnclosingSymbol {
  /** The same for the twins of one symbol, as under build flags. */
  key: string;
}

export type SyntaxQuery = ReferencesQuery | StructuralQuery | OutlineQuery | LabelQuery;
