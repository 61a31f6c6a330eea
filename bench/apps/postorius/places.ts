export const LISTS = '/postorius/lists/';
export const DOMAINS = '/postorius/domains/';

export const list = (name: string, page = '') => `${LISTS}${name}.riverside.test/${page}`;
export const members = (name: string) => list(name, 'members/member/');
export const HELD = list('choir', 'held_messages');
