import { mount } from '../../lib/ui/panel/mount';
import { PREDICATES } from '../../predicates';

await mount('panel', PREDICATES);
