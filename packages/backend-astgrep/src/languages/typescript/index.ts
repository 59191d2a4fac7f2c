// TypeScript: its files, its grammar and how its patterns are read.

import { defineLanguage } from '../../rules/language.js';
import { javascript } from '../javascript/index.js';
import { withoutGaps } from './gaps.js';

const FUNCTIONS = ['function_declaration', 'function_expression', 'arrow_function', 'method_definition'];

export const typescript = defineLanguage({
  name: 'typescript',
  aliases: ['ts'],
  files: ['.ts', '.mts', '.cts'],
  grammar: 'napi',
  sigil: '$',
  repair: withoutGaps,
  fragments: {
    ...javascript.fragments,
    contexts: [...javascript.fragments.contexts, 'interface W { % }', 'type W = %'],
    optional: [
      { kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] },
      { kinds: ['new_expression'], after: 'constructor', unless: 'type_arguments', texts: ['<$$$>'] },
      { kinds: FUNCTIONS, after: 'parameters', unless: 'return_type', texts: [': $_'] },
    ],
    functions: [...FUNCTIONS, 'generator_function_declaration'],
  },
  loadRules: () => import('./symbols.js'),
});
