export const DASHBOARD = '/dashboard/';
export const TICKETS = '/tickets/';
export const SETTINGS = '/settings/';
export const IGNORED = '/ignore/';
export const KNOWLEDGE = '/kb/';

export const ticket = (id: number, page = '') => `${TICKETS}${id}/${page}`;
