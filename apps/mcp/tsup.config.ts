import { app } from '../../tsup.base.js';

export default app('grepkit-mcp', 'src/main.ts');
