// The entry of a parser process. Its first message says that it is up; each later one answers a job, in order.
import type { Libraries } from './grammars/locate.js';
import type { Job } from './parsers/jobs.js';
import { endWithHost } from './parsers/lifeline.js';
import { runJob } from './parsers/run-job.js';
import { registerGrammars, releaseTrees } from './tree/native-parser.js';

const libraries = JSON.parse(process.argv[2] ?? '{}') as Libraries;
const jobs: Job[] = [];

/** A reply is flushed before the next job starts, so the host knows which file a crash belongs to. */
async function work(): Promise<void> {
  process.send?.(await runJob(jobs[0] as Job, libraries), (error: Error | null) => {
    if (error) process.exit();
    releaseTrees();
    jobs.shift();
    if (jobs.length > 0) setImmediate(work);
  });
}

registerGrammars(libraries);
endWithHost();
process.on('message', (job: Job) => {
  if (jobs.push(job) === 1) setImmediate(work);
});
process.send?.({});
