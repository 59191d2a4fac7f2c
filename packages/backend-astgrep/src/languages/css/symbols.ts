// The definitions, exports and calls of CSS, by the kinds of node in its grammar.

import { child, imports, textWithout } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

const body = child('block', 'keyframe_block_list');

export const rules: LanguageRules = {
  symbols: {
    import_statement: imports(textWithout(/^@import\s+(?:url\()?["']?|["']?\)?\s*;$/g)),
    rule_set: { kind: 'class', name: child('selectors'), body },
    media_statement: { kind: 'module', name: textWithout(/\s*\{[\s\S]*/), body },
    keyframes_statement: { kind: 'function', name: child('keyframes_name'), body },
    declaration: { kind: 'variable', where: { regex: '^--' }, name: child('property_name') },
  },
  exports: () => (symbol) => !symbol.node.is('import_statement'),
  comments: ['comment', 'js_comment'],
  strings: ['string_value'],
  calls: ['call_expression'],
};
