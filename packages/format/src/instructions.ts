// What a model is told about the tools as a whole. Every word is paid for in every conversation.
import { ACTIONS } from '@grepkit/core';

export const INSTRUCTIONS: string = [
  'Code search. Pick by question:',
  ...Object.values(ACTIONS).flatMap(({ questions }) => questions.map((question) => `- ${question}`)),
  'Totals are exact unless they say "at least". Lines in [brackets] are the tool\'s own: an empty result says why, and a truncated one says where the rest is.',
].join('\n');
