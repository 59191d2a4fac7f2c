// Runs the matcher ahead of the first search, which would take ten times as long in code that V8 has not compiled yet.
import { preparePattern, Scanner } from '@grepkit/pattern';
import { confirm } from './search/confirm.js';

/** One pattern for each path through the planner and the matcher. */
const shapesOf = (name: string): string[] => [
  name,
  name.toUpperCase(),
  `\\b${name}\\s*\\(`,
  `${name}|\\w+_${name}.*;$`,
];
const names = (count: number): string[] => Array.from({ length: count }, (_, i) => `rehearsed_name_${i}`);

/** Loads and compiles the matcher on this thread. It needs no index, so it is done while the tree is being listed. */
export function rehearseMatching(): void {
  const lines = names(300).map((name, i) => `\tresult = my_${name}(${i}, "${i % 50 ? 'text' : 'é'}");\n`);
  const text = Buffer.from(lines.join(''));
  for (const written of names(6).flatMap(shapesOf)) {
    const query = { ...preparePattern(written), invert_match: false, search_binary: false };
    new Scanner(query).scan([text]);
    confirm({ query, files: [''], regions: [-1, 1, 0, text.length, 1] }, [text], 100);
  }
}
