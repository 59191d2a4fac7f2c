// JavaScript: its files, its grammar and how its patterns are read.
import { BODY, IN_CLASS } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const javascript = defineLanguage({
  name: 'javascript',
  aliases: ['js', 'jsx'],
  files: ['.js', '.jsx', '.mjs', '.cjs'],
  grammar: 'napi',
  sigil: '$',
  fragments: {
    contexts: ['try {} %', 'switch (w) { % }', BODY, '%($$$) { $$$ }|', '({ % })', ...IN_CLASS, '% class W {}'],
    misread: ['labeled_statement', 'function_signature'],
    lookalikes: [
      [/^[\w-]+=[{"'$]/, '<w % />'],
      [/^export\b.*\bfunction\b.*\)$/s, BODY],
      [/^else\b/, 'if (w) {} %'],
    ],
  },
  loadRules: () => import('./symbols.js'),
});
