// TSX: its files, its grammar and how its patterns are read.

import { defineLanguage } from '../rules/language.js';
import { withoutVariance } from './typescript/gaps.js';
import { typescript } from './typescript/index.js';

export const tsx = defineLanguage({
  name: 'tsx',
  files: ['.tsx'],
  partOf: 'typescript',
  grammar: 'napi',
  sigil: '$',
  // A `<` that starts a line is usually an element here, so TypeScript's other repairs would do harm.
  repair: withoutVariance,
  fragments: typescript.fragments,
  loadRules: typescript.loadRules,
  loadBindings: typescript.loadBindings,
});
