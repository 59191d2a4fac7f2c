// The definitions, exports and calls of HTML, by the kinds of node in its grammar.

import { each } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';
import type { Rule } from '../../tree/node.js';

const ID: Rule = { kind: 'attribute', regex: '^id\\s*=' };

export const rules: LanguageRules = {
  symbols: each(['element', 'script_element', 'style_element'], {
    kind: 'object',
    where: { has: { has: ID } },
    name: (node) => node.find({ rule: ID })?.find({ rule: { kind: 'attribute_value' } }),
    body: (node) => node.child(1),
  }),
  exports: () => () => true,
  comments: ['comment'],
  strings: ['attribute_value', 'text'],
  calls: [],
  unparsed: ['raw_text'],
};
