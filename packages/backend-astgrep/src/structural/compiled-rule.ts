// A structural rule as it travels between the host and the parsers: plain data.
import type { NapiConfig } from '@ast-grep/napi';
import type { Rule } from '../tree/node.js';
import type { Needs } from './needs.js';

/** What ast-grep's library runs. */
export type Matcher = Pick<NapiConfig, 'rule' | 'constraints' | 'utils'>;

/** A `fix` in its long form. */
export interface Fix {
  template: string;
  expandStart?: Rule & { stopBy?: Rule | string };
  expandEnd?: Rule & { stopBy?: Rule | string };
}

/** One entry of `transform`. `source` has its `$` or `$$$`. */
export interface Transform {
  operation: string;
  source: string;
  options: Record<string, unknown>;
}

/** One document of a rule file, with the request's pattern and kind merged into its rule. */
export interface RuleConfig extends Matcher {
  transform?: Record<string, Transform>;
  fix?: Fix;
  rewriters?: Record<string, RuleConfig>;
}

/** How far a fix reaches on one side: to the first sibling that fits `to`, looking no further than `stopBy`. */
export interface Expansion {
  to: Matcher;
  stopBy: Matcher | 'end' | 'neighbor';
}

export interface CompiledFix {
  template: string;
  /** Matches the nodes that have no part which the rule leaves out. Only those can be replaced without loss. */
  whole: Matcher;
  start?: Expansion;
  end?: Expansion;
}

/** What a rule and a rewriter both have. */
export interface RuleCore {
  config: Matcher;
  /** The metavariables, each with its `$` or `$$$`. */
  captures: string[];
  transform?: Record<string, Transform>;
  fix?: CompiledFix;
  /** The language's kinds of node that continue the one before them. */
  suffixes?: string[];
  /** A pattern is a node with its suffixes, and the rule matches the last of those. */
  hasChain?: boolean;
}

/** A rule for one language. */
export interface CompiledRule extends Omit<RuleCore, 'config'> {
  lang: string;
  /** Absent if ast-grep rejects the rule in this language, for the reason in `error`. */
  config?: Matcher;
  error?: string;
  rewriters?: Record<string, RuleCore>;
  needs: Needs;
  /** A JavaScript regex for the words that give away a possible match in text that did not parse. Absent if any text could be one. */
  telltale?: string;
  /** The rule is one call and nothing else, so what is around a match makes no difference. */
  isLoneCall?: boolean;
  /**
   * How to search what macros hold: by itself; in its place, as the rule asks what is around a match; or from outside
   * too, as it asks what a match has in it.
   */
  inMacros?: 'alone' | 'in place' | 'from outside';
  /** The rule is one pattern and nothing else. */
  isLonePattern?: boolean;
  /** Each pattern of the rule, the kind of node that it parsed as unless it is broken, and regexes for its operators. */
  patterns: { source: string; kind?: string; operators: string[] }[];
}
