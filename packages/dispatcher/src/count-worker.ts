// A thread that counts words for a cold `find`.
import { readChunks, serveTasks } from '@grepkit/files';
import { buffersOfTable } from '@grepkit/pattern/words';
import { type Counted, type CountTask, countWords } from './actions/find/count-words.js';

serveTasks<CountTask, Counted>(
  ({ files, encoding, focus }) => {
    const texts = files.map((file) => readChunks(file, encoding));
    return countWords(texts, focus, () => false).next().value as Counted;
  },
  ({ words }) => buffersOfTable(words),
);
