import { askAll } from './support/ask-all';

const page = (heading: string, body: string) =>
  `<!doctype html><meta charset=utf-8><title>${heading} - Guild</title><main><h1>${heading}</h1>${body}</main>`;
const table = (head: string, ...rows: string[]) =>
  `<table><thead><tr><th>${head.replaceAll('|', '<th>')}<tbody>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const field = (label: string, value: string) =>
  `<p><label>${label} <small>Optional</small> <input value="${value}"></label>`;
const twelve = Array.from({ length: 12 }, (_, at) => `Kiln ${at + 1}|${at < 3 ? 'Hot' : 'Cold'}`);
const kilns = `<div>${table('Name|Status', ...twelve)}<button>Zvětšit</button></div>`;

askAll(
  {
    '/courses': page(
      'Courses',
      table(
        'Title|Teacher|Reviewer|Status|Priority|Seats|Views|Certified|Updated|Next lesson|Purchase date',
        'Pottery|Ida Moll|Ida Moll|Open|High|12|40|Yes|2031-01-02|2031-03-01|2030-05-01',
        'Weaving|Raj Nair|Ida Moll|Rejected|Low|30|95|No|2031-01-09|2031-03-08|2030-06-01',
        'About|Ida Moll|Sue Park|Open|Low|8|7|No|2031-01-05|2031-03-15|2030-07-01',
      ),
    ),
    '/members/4': page(
      'Dana Cruz',
      `<form method=post>${field('Capacity', '6')}${field('Nickname', '')}
      <p><label>Notes <textarea>The kit costs 12 euros. The apron used to cost 9 euros.</textarea></label>
      <p><button>Save</button></form>
      <form method=post><label>Message <textarea>The mug costs 4 euros.</textarea></label><button>Send</button></form>`,
    ),
    '/stock': page(
      'Inventory',
      table(
        'Name|Quantity|Status|Date',
        'Clay pot|14|Fine|2031-01-02',
        'Sieve|3|Recalled|2031-01-03',
      ),
    ),
    '/payments': page(
      'Payments',
      table(
        'Reference|Customer|Paid|Method|Total',
        'P-1|Ann Roe|2031-01-02|Card|9',
        'P-2|Bo Lee|2031-01-03|Cash|40',
      ),
    ),
    '/shops/4': page('Dana Tools', '<dl><dt>City<dd>Kiel</dl>'),
    '/call': page('Call for Papers', '<dl><dt>Deadline<dd>3 May 2031</dl>'),
    '/kilns': page('12 kilns', kilns),
    '/more/kilns': page('Kilns', kilns),
  },
  {
    'a label may be asked for in other words': [
      ['/courses', 'Who teaches Weaving?', 'Raj Nair'],
      ['/courses', 'When did we buy Pottery?', '2030-05-01'],
      ['/courses', 'How many people fit in Weaving?', '30'],
      ['/courses', 'How many seats are taken in Weaving?'],
      ['/courses', "What's the priorty of Pottery?", 'High'],
      ['/courses', 'When is the next lesson of Weaving?', '2031-03-08'],
      ['/courses', 'When was the lesson of Weaving?'],
      ['/courses', 'When was About last updated?', '2031-01-05'],
      ['/courses', 'When was Weaving published?'],
      ['/courses', 'Who certified Pottery?'],
      ['/stock', 'How many Clay pots do we have?', '14'],
      ['/stock', 'How many Clay jugs do we have?'],
      ['/stock', 'When was the Sieve recalled?'],
    ],
    'records are counted by the column that the verb names': [
      ['/courses', 'How many courses does Ida Moll teach?', '2'],
      ['/courses', 'How many courses has Raj Nair rejected?'],
      ['/courses', 'How many courses are in IT?'],
      ['/courses', "What's the most viewed course?", 'Weaving'],
      ['/courses', 'Are any courses rejected yet?', 'Yes'],
      ['/payments', 'Which payment has the highest total?', 'P-2'],
      ['/payments', 'Which payment was by Cash?', 'P-2'],
      ['/payments', 'Which customer paid by Card?'],
      ['/kilns', 'How many kilns are hot?', '3'],
      ['/more/kilns', 'How many kilns are hot?'],
    ],
    "a record's form and its heading": [
      ['/members/4', 'How much does the kit cost?', '12 euros'],
      ['/members/4', 'How much does the apron cost?'],
      ['/members/4', 'How much does the mug cost?'],
      ['/members/4', "What is Dana's capacity?", '6'],
      ['/members/4', 'What is her nickname?'],
      ['/shops/4', "What is Dana's city?"],
      ['/call', 'When is the CfP deadline?', '3 May 2031'],
      ['/call', 'When is the RfP deadline?'],
    ],
  },
);
