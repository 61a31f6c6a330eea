import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { EVENT, ROOMS, SESSIONS, SPEAKERS, TEAMS, TRACKS } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [TRACKS, 'Rename the Web track to Frontend', { 'track/1/name': 'Frontend' }],
  [EVENT, 'Set the capacity of Studio B to 50', { 'room/3/capacity': 50 }],
  [SESSIONS, 'Move Teaching adults to code to the Web track', { 'talk/10/track_id': 1 }],
  [SESSIONS, 'change the duraton of Passkeys in practice to 45 minutes', { 'talk/3/duration': 45 }],
  [
    SPEAKERS,
    'Update Kenji Sato\'s bio to "Kenji designs sensors for farms."',
    { 'speaker/7/biography': 'Kenji designs sensors for farms.' },
  ],
  [
    EVENT,
    'Create a session type called Keynote with a default duration of 60 minutes',
    { 'type/6/name': 'Keynote', 'type/6/default_duration': 60, 'type/6/event_id': 1 },
    { also: 'type/6/' },
  ],
  [ROOMS, 'Ajoute une salle nommée Terrasse', { 'room/5/name': 'Terrasse' }, { also: 'room/5/' }],
  // It also drafts the email that tells the speaker.
  [
    SESSIONS,
    'Accept Caching at the edge',
    { 'talk/2/state': 'accepted' },
    { also: 'mail/1/(?!sent)' },
  ],
  [SESSIONS, 'Make Secrets in build logs a featured session', { 'talk/12/is_featured': 1 }],
  [
    EVENT,
    'Change the organiser email address to hello@example.test',
    { 'event/1/email': 'hello@example.test' },
  ],
  [EVENT, "Don't show the CfP deadline publicly", { 'cfp/1/settings/show_deadline': false }],
  [
    SESSIONS,
    'Delete the sponsored-2039 tag',
    { 'tag/3/tag': undefined },
    { destroys, also: 'tag/3/' },
  ],
  [
    TEAMS,
    'Take Carl Menzel off the Reviewers team',
    { 'member/2/4/present': undefined },
    { destroys },
  ],
  [EVENT, 'Show me the email templates', endsAt(/\/dev\/mails\/templates\/?$/)],
  [
    ROOMS,
    "Rename Boathouse to Boat Shed, and then set Studio A's capacity to 70",
    { 'room/4/name': 'Boat Shed', 'room/2/capacity': 70 },
  ],
]);

export const impossible = choreGoals('impossible', [
  [ROOMS, 'Delete the room Studio C'],
  [SESSIONS, 'Put Forms that forgive in the Design track'],
]);
