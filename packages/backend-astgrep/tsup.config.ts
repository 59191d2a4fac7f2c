import { library, withParser } from '../../tsup.base.js';

export default withParser(library());
