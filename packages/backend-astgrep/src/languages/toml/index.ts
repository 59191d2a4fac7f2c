// TOML: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const toml = defineLanguage({
  name: 'toml',
  files: ['.toml'],
  data: true,
  grammar: 'download',
  pin: {
    version: '0.0.5',
    integrity: 'sha512-1+6PAxmPyu4LHpwLzXOtjUrK5DtBEhl+wOKT4kangy1+0Ys6QLpSEov9LYZdgB3f61wPG+Mugbp131t3mAP06Q==',
  },
  sigil: '_',
  loadRules: () => import('./symbols.js'),
});
