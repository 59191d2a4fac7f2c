// TypeScript: its files, its grammar and how its patterns are read.

import { defineLanguage } from '../../rules/language.js';
import { javascript } from '../javascript/index.js';
import { withoutGaps } from './gaps.js';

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
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
