export const EVENT = '/orga/event/dev/';
export const SESSIONS = `${EVENT}submissions/`;
export const SPEAKERS = `${EVENT}speakers/`;
export const ROOMS = `${EVENT}schedule/rooms/`;
export const TRACKS = `${EVENT}cfp/tracks/`;
export const TEAMS = '/orga/organiser/club/teams/';
