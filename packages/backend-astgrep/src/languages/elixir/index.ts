// Elixir: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const elixir = defineLanguage({
  name: 'elixir',
  aliases: ['ex'],
  files: ['.ex', '.exs'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-oKaLIX62nMb1H/utcbRe67eHooY7tobUniuUtNb8T5B/vfaFYAec2qCJbdFEh0sng69LwmOU9ojikAMRWkVFXw==',
  },
  fragments: {
    contexts: ['case w do\n%\nend', 'w(%)', 'try do\nw\n%\nend', '%\n$$$\nend|'],
  },
  loadRules: () => import('./symbols.js'),
});
