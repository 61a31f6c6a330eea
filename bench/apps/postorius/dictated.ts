import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DOMAINS, HELD, LISTS, list, members } from './places';

export const dictated = choreGoals('dictated', [
  [
    LISTS,
    'Click Create New List, type yoga in List Name, choose riverside.test as Mail Host, put Morning classes in Short Description and click Create list',
    { 'list/yoga/mail_host': 'riverside.test', 'list/yoga/description': 'Morning classes' },
    { also: 'list/yoga/|roster/yoga/owner/ann@' },
  ],
  [
    LISTS,
    'open Chess, go to Settings, change Display name to Chess Club and press Save changes',
    { 'list/chess/display_name': 'Chess Club' },
  ],
  [
    list('garden'),
    'Click Ban List, enter seeds@example.net in the Add ban box, then click Ban email.',
    { 'ban/garden/seeds@example.net/banned': 1 },
  ],
  [
    HELD,
    'tick the checkbox next to Piano tuner wanted and hit Accept',
    { 'held/3/waiting': undefined, 'mail/posts': 1 },
  ],
  [
    members('choir'),
    'type conte into Search members and press Enter',
    endsAt(/choir\.riverside\.test\/members\/member\/\?.*q=conte\b/),
  ],
  [
    list('newsletter', 'settings/'),
    'go to the Digest tab, select Weekly under Digest Volume Frequency, set Digest size threshold to 75, Save changes',
    { 'list/newsletter/digest_volume_frequency': 3, 'list/newsletter/digest_size_threshold': 75 },
  ],
  [
    DOMAINS,
    'In the staff.riverside.test row click Edit in the Action column, replace the Description with "Paid staff and interns", and click Update',
    { 'domain/staff.riverside.test/description': 'Paid staff and interns' },
  ],
  [
    list('chess', 'members/moderator/'),
    'fill in Email Address with peter.novak@example.com and Display Name with Peter Novak, then Add moderator',
    { 'roster/chess/moderator/peter.novak@example.com/listed': 1 },
    { also: 'roster/chess/moderator/peter.novak@' },
  ],
  [
    members('garden'),
    'Check the box for Petra Novak and click Remove Selected',
    { 'roster/garden/member/petra.novak@example.com/listed': undefined },
    { destroys: true, also: 'roster/garden/member/petra.novak@' },
  ],
  [
    list('choir'),
    'click Settings, then Member Policy, pick Moderate in the Subscription Policy dropdown and save',
    { 'list/choir/subscription_policy': 2 },
  ],
]);
