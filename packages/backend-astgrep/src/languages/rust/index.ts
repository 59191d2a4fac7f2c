// Rust: its files, its grammar and how its patterns are read.
import { BODY } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const rust = defineLanguage({
  name: 'rust',
  aliases: ['rs'],
  files: ['.rs'],
  grammar: 'bundled',
  bodies: {
    opener: /^( *)(?:pub\S* )?(?:\w+ )*fn .*\{\n/gm,
    keep: /\b(?:fn|struct|enum|union|trait|impl|type|const|static|mod|use|macro_rules)\b|#"/,
  },
  fragments: {
    contexts: [
      'fn w() { % }',
      BODY,
      '%($$$) { $$$ }|',
      'fn w() { %; }',
      'fn w() { match w { % } }',
      'struct W { % }',
      'enum W { % }',
      'type W = %;',
    ],
    macros: {
      kinds: ['macro_invocation', 'macro_definition'],
      body: 'token_tree',
      needsBraces: /^\s*(?:#\[|(?:pub|fn|impl|struct|enum|trait|mod|use|let|static|const|type)\b)/,
      mention: /macro_|token_tree|\w!\s*[([{]/,
    },
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
