// What a command needs in order to search. A dispatcher in this process has it, and so does a server's client.
import type { Dispatcher } from '@grepkit/dispatcher';

export type CommandSearcher = Pick<Dispatcher, 'run' | 'stream' | 'close'> &
  Partial<Pick<Dispatcher, 'ready' | 'rehearse'>>;
