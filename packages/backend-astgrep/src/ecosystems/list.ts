// The ecosystem of each language that has rules for binding names, or that holds such code as it is written.
import type { Ecosystem } from '../resolving/meanings.js';
import type { Language } from '../rules/language.js';
import { go } from './go.js';
import { java } from './java.js';
import { node } from './node.js';
import { python } from './python.js';
import { rust } from './rust.js';

const ECOSYSTEMS: Record<string, Ecosystem> = {
  javascript: node,
  typescript: node,
  tsx: node,
  vue: node,
  svelte: node,
  html: node,
  python,
  go,
  rust,
  java,
};

export function ecosystemOf({ name }: Language): Ecosystem | undefined {
  return ECOSYSTEMS[name];
}
