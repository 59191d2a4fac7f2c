import type { Rule } from '../parsers/syntax-tree.js';
import { each, type LanguageRules } from './rule.js';

const ID: Rule = { kind: 'attribute', regex: '^id\\s*=' };

export const html: LanguageRules = {
  symbols: each(['element', 'script_element', 'style_element'], {
    kind: 'object',
    where: { has: { has: ID } },
    name: (node) => node.find({ rule: ID })?.find({ rule: { kind: 'attribute_value' } }),
    body: (node) => node.child(1),
  }),
  exports: () => () => true,
  calls: [],
};
