// A structural rule as it travels between the host and the parsers: plain data, for one language.
import type { NapiConfig } from '@ast-grep/napi';
import type { Needs } from './needs.js';

/** A rule file's fields, with the request's pattern and kind merged into its rule. */
export type RuleConfig = Pick<NapiConfig, 'rule' | 'constraints' | 'utils' | 'transform'>;

export interface CompiledRule {
  lang: string;
  /** Absent if ast-grep rejects the rule in this language, for the reason in `error`. */
  config?: RuleConfig;
  error?: string;
  needs: Needs;
  /** A JavaScript regex for the words that give away a possible match in text that did not parse. Absent if any text could be one. */
  telltale?: string;
  captures: string[];
  /** The rule is one call and nothing else, so what is around a match makes no difference. */
  isLoneCall?: boolean;
  /** Each pattern of the rule, with the kind of node that it parsed as. A broken one has none. */
  patterns: { source: string; kind?: string }[];
}
