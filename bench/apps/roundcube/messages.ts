export interface Message {
  /** Names its facts. */
  id: string;
  from: string;
  subject: string;
  body: string;
  /** The inbox, unless given. */
  folder?: string;
  /** Maildir's letters: F is flagged, R replied and S seen. Seen, unless given. */
  flags?: string;
  attachment?: { name: string; text: string };
}

export const FOLDERS = ['Drafts', 'Sent', 'Junk', 'Trash', 'Receipts', 'Trip 2024', 'Trip 2025'];

const BILLING = 'Northwind Billing <billing@northwind.test>';
const BOB = 'Bob Brook <bob@example.test>';
const CLEO = 'Cleo Fox <cleo@example.test>';
const EVA = 'Eva Lind <eva@example.test>';
const RAIL = 'Rail Tickets <tickets@rail.test>';

const invoice = (number: number, total: string): Message => ({
  id: `invoice-${number}`,
  from: BILLING,
  subject: `Invoice ${number}`,
  body: `Dear Ann,\n\nInvoice ${number} is attached. The total is ${total} EUR, due in 30 days.`,
  attachment: { name: `invoice-${number}.csv`, text: `invoice,total\n${number},${total}\n` },
});

/** Oldest first. A message's UID is its place in its folder. */
export const MESSAGES: Message[] = [
  invoice(4417, '96.00'),
  invoice(4471, '318.40'),
  { id: 'lunch', from: BOB, subject: 'Lunch on Friday?', body: 'Noon or one o clock?' },
  {
    id: 'lunch-menu',
    from: 'Bobbie Brooks <bobbie@example.test>',
    subject: 'Lunch menu',
    body: 'Soup all week, and fish on Friday.',
  },
  { id: 'budget', from: CLEO, subject: 'Budget draft', body: 'We have 12,000 for furniture.' },
  {
    id: 'release',
    from: 'Dev Patel <dev@example.test>',
    subject: 'Release notes',
    body: 'Version 2.3 ships on 14 April.',
    flags: '',
  },
  {
    id: 'permit',
    from: 'Facilities <facilities@example.test>',
    subject: 'Parking permit',
    body: 'Your bay is B14.',
  },
  {
    id: 'garage',
    from: 'Facilities <facilities@example.test>',
    subject: 'Parking garage closed',
    body: 'The garage is closed on Monday for cleaning.',
    flags: '',
  },
  { id: 'yoga', from: EVA, subject: 'Yoga class', body: 'We start at six in room 2.' },
  {
    id: 'keys',
    from: 'Evan Lindqvist <evan@example.test>',
    subject: 'Spare keys',
    body: 'They are at reception.',
    flags: 'FS',
  },
  { ...invoice(4302, '54.10'), folder: 'Receipts' },
  { id: 'porto', folder: 'Trip 2024', from: RAIL, subject: 'Ticket to Porto', body: 'Seat 12.' },
  { id: 'turin', folder: 'Trip 2025', from: RAIL, subject: 'Ticket to Turin', body: 'Seat 61.' },
  { id: 'old-agenda', folder: 'Trash', from: BOB, subject: 'Old agenda', body: 'Ignore this.' },
  { id: 'mats', folder: 'Trash', from: EVA, subject: 'Mats for sale', body: 'Ten each.' },
  { id: 'prize', folder: 'Junk', from: 'win@prize.test', subject: 'You won', body: 'Claim it.' },
];
