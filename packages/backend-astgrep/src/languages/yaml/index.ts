// YAML: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const yaml = defineLanguage({
  name: 'yaml',
  aliases: ['yml'],
  files: ['.yml', '.yaml'],
  data: true,
  grammar: 'download',
  pin: {
    version: '0.0.6',
    integrity: 'sha512-r/gVR+Tomr2eR8P7VoNW+L2brhQGjQC9IGOk6oAVEshN9b0/4molI3bvY309GnGVF0ZPTT5CmY32T8EtUJsPwA==',
  },
  sigil: '$',
  loadRules: () => import('./symbols.js'),
});
