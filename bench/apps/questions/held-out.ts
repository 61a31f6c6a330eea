import type { Asked } from './asked';

const [HOTELS, TICKETS, RECIPES] = ['/projects/1/data', '/projects/3/data', '/projects/5/data'];

/** The number by itself, and not as a part of a time, a date or a fraction. */
const number = (value: number) => new RegExp(`(?<![\\d.:/])${value}(?![\\d:/]|\\.\\d)`);

/** Written from the seeds and the pages alone. Nothing is ever tuned on these. */
export const HELD_OUT: Record<string, Asked[]> = {
  miniflux: [
    ['/', 'How many unread entries do I have?', number(14)],
    ['/', 'How many feeds am I subscribed to?', number(9), number(14)],
    ['/feeds', 'Which category is Trail Notes in?', /Outdoors/, /News|Science|Cooking/],
    ['/', 'What feed is "One pan lasagne" from?', /Small Kitchen/, /Slow Kitchen/],
    [
      '/categories',
      'Which category has the most unread entries?',
      /\bNews\b/,
      /Local|Cooking|Science/,
    ],
    ['/categories', 'how many feeds are in Cooking', number(2), number(3)],
    ['/', 'How many articles have I starred?', number(3), number(14)],
    ['/starred', 'Which starred entry is the oldest?', /Ferry timetable changes/, /lentil|comet/],
    ['/users', 'Is daniela an administrator?', /\byes\b/i, /\bno\b/i],
    ['/settings', 'Which theme am I using?', /Light - Serif/, /Dark|Sans/],
    ['/', "What's my timezone set to?", /\bUTC\b/, /Europe/],
    [
      '/feeds',
      'What is the feed URL of Orbit Daily?',
      /orbit-daily\.test\/feed\.xml/,
      /orbit\.test/,
    ],
    ['/feed/3/entry/7', 'When does the first ferry leave?', /6:20/, /22:45/],
    ['/feed/4/entry/9', 'Who wrote this article?', /Omar Haddad/],
    [
      '/',
      'According to Sourdough for beginners, how long do I bake the loaf?',
      /45 minutes/,
      /20 minutes/,
    ],
    ['/settings', 'What version of Miniflux is this?', /\b2\.3\./, /go1|15\.\d/],
    ['/users', "What is daniel's email address?"],
    ['/feed/3/entry/7', 'How much is a ferry ticket?'],
    ['/feeds', 'How many subscribers does Orbit Weekly have?'],
  ],
  'label-studio': [
    ['/projects', 'How many projects are there?', number(7)],
    [
      '/projects',
      'What is the description of Support chats?',
      /Transcripts from the help widget/,
      /Route each/,
    ],
    ['/', 'How many tasks does Recipe tags have?', number(4), number(8)],
    ['/', 'Which project is 100% done?', /Hotel reviews 2023/, /Support|Recipe|Sandbox/],
    ['/projects', 'Which project has the most tasks?', /Hotel reviews/, /2023|Support|Recipe/],
    [HOTELS, 'What city is task 5 from?', /Ghent/, /Porto|Leeds|Turin/],
    [HOTELS, 'How many of these reviews are from Porto?', number(3), number(8)],
    [HOTELS, "What's the highest number of nights?", number(9), number(7)],
    [HOTELS, 'How many annotations have been submitted?', number(3), number(8)],
    [TICKETS, 'Which customer wrote "The box arrived empty"?', /Leo Marsh/, /Fox|Berg|Patel/],
    [TICKETS, "what priority is Bob Fox's ticket", /medium/, /\b(low|high)\b/],
    [RECIPES, 'How many minutes does the lentil salad take?', number(25), number(40)],
    ['/organization', "What is Marcus Bell's email?", /marcus@example\.test/, /marco@/],
    ['/', 'How many members does the organization have?', number(5), number(7)],
    ['/user/account', 'What is my role?', /\bOwner\b/],
    [
      TICKETS,
      'What are the labeling instructions for this project?',
      /Refunds always go to Billing/,
    ],
    ['/organization', 'Which department does Yusuf Demir work in?'],
    ['/projects', 'When is the Support tickets project due?'],
    [HOTELS, 'What was the room number for task 2?'],
  ],
};
