// A thread that counts matches in files, and finds the lines that would hold up the host's thread.
import { serveTasks } from '@grepkit/files';
import { type CountTask, countFiles, type FileCounts, findLines, type Lines, type LinesTask } from './tasks.js';

serveTasks((task: CountTask | LinesTask): FileCounts | Lines => {
  if ('chunks' in task) return findLines(task);
  const counting = countFiles(task);
  for (;;) {
    const step = counting.next();
    if (step.done) return step.value;
  }
});
