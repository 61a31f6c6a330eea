import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { EVENT, ROOMS, SESSIONS, TEAMS, TRACKS } from './places';

export const dictated = choreGoals('dictated', [
  [
    ROOMS,
    'click New room, type Library as the Name, 25 in Capacity, and click Save',
    { 'room/5/name': 'Library', 'room/5/capacity': 25 },
    { also: 'room/5/' },
  ],
  [
    SESSIONS,
    'Open Running a meetup, change the proposal title to "Running a small meetup" and press Save',
    { 'talk/6/title': 'Running a small meetup' },
  ],
  [
    SESSIONS,
    'type caching in the search box and hit Enter',
    endsAt(/\/submissions\/\?(.*&)?q=caching(&|$)/),
  ],
  [
    `${SESSIONS}TALK04/`,
    'pick Community from the Track dropdown, then save',
    { 'talk/4/track_id': 3 },
  ],
  [
    SESSIONS,
    'click Accessible charts, go to the Comments tab, write Needs a projector in the comment box and click Save',
    { 'comment/1/text': 'Needs a projector', 'comment/1/submission_id': 8 },
    { also: 'comment/1/' },
  ],
  [`${EVENT}cfp/types/`, 'click Make default in the Workshop row', { 'cfp/1/default_type_id': 3 }],
  [
    EVENT,
    'Go to Call for Proposals in the sidebar, tick Send mail on new proposal and click Save.',
    { 'event/1/mail_settings/mail_on_new_submission': true },
  ],
  [
    TRACKS,
    'press the delete button next to Hardware hacking and confirm',
    { 'track/5/name': undefined },
    { destroys: true, also: 'track/5/' },
  ],
  [
    TEAMS,
    'click Reviewers, check Always hide speaker names, Save',
    { 'team/2/force_hide_speaker_names': 1 },
  ],
  [
    '/orga/event/',
    'open Harbour Dev Days, click submitters and then Priya Raman',
    endsAt(/\/dev\/speakers\/PRIYA\/$/),
  ],
]);
