// The tables and keys of TOML.
import { dataRules, keyRule } from '../../rules/key-rules.js';
import { child, each } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

const name = child('bare_key', 'quoted_key', 'dotted_key');

export const rules: LanguageRules = dataRules(
  {
    ...each(['table', 'table_array_element'], keyRule(name, child('pair'), /^pair$/)),
    pair: keyRule(name, (node) => node.namedChildren()[1], /^inline_table$/),
  },
  true,
);
