// JavaScript: its files, its grammar and how its patterns are read.
import { ANNOTATION, BODY, CLAUSES, inClass } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const javascript = defineLanguage({
  name: 'javascript',
  aliases: ['js', 'jsx'],
  files: ['.js', '.jsx', '.mjs', '.cjs'],
  grammar: 'napi',
  sigil: '$',
  fragments: {
    contexts: [...CLAUSES, BODY, '%($$$) { $$$ }|', '({ % })', ...inClass(['%', BODY])],
    misread: ['labeled_statement', 'function_signature'],
    lookalikes: [[/^[\w-]+=[{"'$]/, '<w % />'], [/^export\b.*\bfunction\b.*\)$/s, BODY], ANNOTATION],
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
