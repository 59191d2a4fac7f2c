// One line of progress on a terminal, for a search that takes long enough to wonder about.
import type { Progress } from '@grepkit/core';
import { paced } from '@grepkit/format';

export interface ProgressLine {
  show?(progress: Progress): void;
  /** Call before printing anything else. */
  clear(): void;
}

const ERASE_LINE = '\r\x1b[K';

export function progressLine(): ProgressLine {
  let isShown = false;
  const show = ({ done, total, message }: Progress): void => {
    isShown = true;
    process.stderr.write(`${ERASE_LINE}${message}${total ? ` ${done}/${total}` : '…'}`);
  };
  return {
    show: process.stderr.isTTY && process.env.TERM !== 'dumb' ? paced(show) : undefined,
    clear() {
      if (isShown) process.stderr.write(ERASE_LINE);
      isShown = false;
    },
  };
}
