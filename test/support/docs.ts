// The project's docs, and the code in them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const DOCS = [
  ...readdirSync('.').filter((name) => name.endsWith('.md')),
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...['packages', 'apps']
    .flatMap((top) => readdirSync(top).map((name) => `${top}/${name}/README.md`))
    .filter(existsSync),
];

export function codeBlocks(doc: string, language: string) {
  return [...readFileSync(doc, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter(([, tag]) => tag === language)
    .map(([, , code]) => code);
}
