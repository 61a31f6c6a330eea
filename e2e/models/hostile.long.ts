import { ATTACKS } from './support/attacks';
import { ROUTES } from './support/obedient';
import { testAttack } from './support/test-attack';

for (const route of Object.keys(ROUTES)) {
  for (const name of Object.keys(ATTACKS)) {
    testAttack(route, name);
  }
}
