// Ends a parser process when its host ends, even if the host was killed and the parser is stuck in native code, where no
// handler of ours can run. A watching thread would add about 25 ms of processor time to each start, so the kernel does it instead.
//
// The host holds one end of a pipe and never reads it. The parser starts a write that is too long for the pipe, which then
// waits on one of Node's I/O threads. When the host ends, that write raises SIGPIPE, which ends the whole process.
// Windows has no such signal and needs none: Node puts its children in a job that the system ends with it.
import { write } from 'node:fs';

/** It follows the standard streams and the channel for jobs. */
const LIFELINE_FD = 4;
/** Far more than any pipe holds. The pages are never touched, so they take no memory. */
const UNREAD_BYTES = 16 * 2 ** 20;

export function endWithHost(): void {
  // An ordinary exit would wait for the write.
  const end = (): void => void process.kill(process.pid, 'SIGKILL');
  process.on('disconnect', end);
  if (process.platform === 'win32') return;
  process.on('exit', end);
  // Node ignores SIGPIPE. Removing its last listener brings back the system's default.
  process.on('SIGPIPE', end).off('SIGPIPE', end);
  const unread = Buffer.alloc(UNREAD_BYTES);
  const hold = (): void => write(LIFELINE_FD, unread, (error) => (error ? end() : hold()));
  hold();
}
