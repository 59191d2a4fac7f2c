// Bash: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const bash = defineLanguage({
  name: 'bash',
  aliases: ['sh', 'shell'],
  files: ['.sh', '.bash', '.bats', '.ksh', '.zsh', '.bashrc'],
  grammar: 'download',
  pin: {
    version: '0.0.8',
    integrity: 'sha512-qFykSsOdBv35I1rtt2PstJ4luzV9J1YCiFZBgySI8UPOh+TFnmpdlq9CrryNOj0Q7f6zZhc1OIau+/mUSs6HAg==',
  },
  sigil: '$',
  parsesAnything: true,
  loadRules: () => import('./symbols.js'),
});
