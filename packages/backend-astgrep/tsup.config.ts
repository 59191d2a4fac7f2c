import { library } from '../../tsup.base.js';

export default library('parser-process');
