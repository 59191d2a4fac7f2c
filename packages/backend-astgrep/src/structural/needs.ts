// The text that a file must hold for a rule to match in it. Leaving a word out costs time; a wrong one loses matches.

/** A file must hold at least one word of every list. */
export type Needs = string[][];

/** The list that is likely to be in the fewest files: the one whose shortest word is longest. */
export function rarest(needs: Needs): string[] | undefined {
  const shortest = (words: string[]): number => Math.min(...words.map((word) => word.length));
  return needs.toSorted((a, b) => shortest(b) - shortest(a))[0];
}

/** What holds when any one of `branches` does. */
export function needsOfAny(branches: Needs[]): Needs {
  const lists = branches.map(rarest);
  if (lists.length === 0 || lists.includes(undefined)) return [];
  const isShared = (list: string[]): boolean =>
    branches.every((needs) => needs.some((other) => other.join('\n') === list.join('\n')));
  return [...(branches[0] ?? []).filter(isShared), [...new Set(lists.flat() as string[])]];
}

export function meetsNeeds(text: string, needs: Needs): boolean {
  return needs.every((words) => words.some((word) => text.includes(word)));
}
