export const INBOX = '/?_task=mail&_mbox=INBOX';
export const CONTACTS = '/?_task=addressbook';
