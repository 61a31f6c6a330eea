import type { Facts } from '../app';
import { queryFacts } from '../sqlite';

const TABLES = {
  event: 'event_event',
  link: 'event_eventextralink',
  organiser: 'event_organiser',
  team: 'event_team',
  invite: 'event_teaminvite',
  user: 'person_user',
  token: 'person_userapitoken',
  notice: 'person_speakerinformation',
  template: 'mail_mailtemplate',
  mail: 'mail_queuedmail',
  room: 'schedule_room',
  schedule: 'schedule_schedule',
  cfp: 'submission_cfp',
  field: 'submission_question',
  talk: 'submission_submission',
  type: 'submission_submissiontype',
  track: 'submission_track',
  tag: 'submission_tag',
  code: 'submission_submitteraccesscode',
  comment: 'submission_submissioncomment',
  review: 'submission_review',
  phase: 'submission_reviewphase',
  score: 'submission_reviewscorecategory',
};

const QUERIES = {
  ...Object.fromEntries(
    Object.entries(TABLES).map(([name, table]) => [name, `SELECT * FROM ${table}`]),
  ),
  // Looking at one's own public profile makes an empty one.
  speaker: 'SELECT * FROM person_speakerprofile WHERE biography NOT NULL',
  member: `SELECT team_id || '/' || user_id AS id, 1 AS present FROM event_team_members`,
  speaks: `SELECT submission_id || '/' || user_id AS id, 1 AS present FROM submission_speakerrole`,
  tagged: `SELECT submission_id || '/' || tag_id AS id, 1 AS present FROM submission_submission_tags`,
  slot: 'SELECT id, submission_id, room_id, start FROM schedule_talkslot WHERE start NOT NULL',
};

/** Times, and a setting for several languages that saving the form of the CfP drops. */
const IGNORED = /\/(?:created|updated|last_login|fields\/content_locale)$/;

/** A saved form turns null into '', and a text into `{"en": text}`. Neither is a change. */
function plain([key, value]: [string, unknown]): [string, Facts[string]][] {
  if (value === null || value === '' || IGNORED.test(key)) {
    return [];
  }
  const parsed = typeof value === 'string' && value.startsWith('{"') ? JSON.parse(value) : value;
  if (typeof parsed !== 'object') {
    return value === '{}' ? [] : [[key, parsed]];
  }
  return Object.entries(parsed).flatMap(([name, part]) =>
    plain([name === 'en' ? key : `${key}/${name}`, part]),
  );
}

export async function readFacts(database: string): Promise<Facts> {
  return Object.fromEntries(Object.entries(await queryFacts(database, QUERIES)).flatMap(plain));
}
