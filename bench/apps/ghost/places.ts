export const DASHBOARD = '/ghost/#/dashboard';
export const POSTS = '/ghost/#/posts';
export const TAGS = '/ghost/#/tags';
export const MEMBERS = '/ghost/#/members';
export const SETTINGS = '/ghost/#/settings';

const id = (row: number) => `${row}`.padStart(24, '0');
export const post = (row: number) => `/ghost/#/editor/post/${id(row)}`;
export const member = (row: number) => `${MEMBERS}/${id(row)}`;
