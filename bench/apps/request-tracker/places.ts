export const HOME = '/';
export const QUEUES = '/Admin/Queues/';
export const USERS = '/Admin/Users/';
export const GROUPS = '/Admin/Groups/';
export const TICKETS = `/Search/Results.html?Query=${encodeURIComponent("Status = '__Active__'")}`;

export const ticket = (id: number) => `/Ticket/Display.html?id=${id}`;
