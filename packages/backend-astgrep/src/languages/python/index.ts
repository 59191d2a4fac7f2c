// Python: its files, its grammar and how its patterns are read.
import { defineLanguage } from '../../rules/language.js';

export const python = defineLanguage({
  name: 'python',
  aliases: ['py'],
  files: ['.py', '.pyi', '.pyw', '.py3', '.bzl'],
  grammar: 'bundled',
  bodies: { opener: /^( *)(?:async )?def .*\).*:\n/gm, keep: /\b(?:def|class|import|type) |\t/, byIndentation: true },
  fragments: {
    contexts: [
      '%:\n  $$$|',
      '%\n  $$$|',
      '%($$$):\n  $$$|',
      '%\ndef w(): pass',
      'try: pass\n%',
      'try: pass\n%\n  $$$|',
      'try: pass\n%:\n  $$$|',
      '{%}',
      'if w: pass\n%',
      'if w: pass\n%\n  $$$|',
      'match w:\n %',
    ],
    lookalikes: [[/^[\w$]+=(?!=)/, 'w(%)']],
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
