import { type Asked, number } from '../questions/asked';
import { categories, HOME, parties, products, sales } from './places';

/** Prices are shown with two or four decimals. */
const price = (whole: string) => new RegExp(`(?<![\\d.,])${whole}(?:\\.0+)?(?![.,]?\\d)`);

export const questions: Asked[] = [
  [parties(2), 'Which city is this customer in?', /Galway/],
  [parties(4), "what's their phone number", /555 0113/],
  [parties(), "What is Novak Bakery's email address?", /hello@novakbakery\.example/, /novakbooks/],
  [parties(), 'Which country is Meijer Design in?', /Netherlands/, /Germany/],
  [products(), 'How many products are there?', number(8)],
  [products(), "What's the code of the Office Chair Plus?", /CH-350/, /CH-300/],
  [products(1), 'How long is the guarantee on this lamp?', /3 years/],
  [products(5), 'What is the list price?', price('480')],
  [HOME, 'How much do we charge for a Whiteboard?', price('62')],
  [sales(), 'Who placed the order with reference PO-9051?', /Meijer Design/, /Meyer/],
  [sales(), 'Which customer has the largest sale?', /Oakfield College/, /Primary|Harbour/],
  [sales(), 'How many sales are still drafts?', number(3)],
  [sales(), 'What state is the Classroom boards sale in?', /Quotation/i, /Draft|Done/],
  [sales(2), 'How many office chairs did they order?', number(9), number(4)],
  [sales(2), 'Who should the driver ask for?', /Brennan/],
  [sales(3), 'What are the payment terms?', /30 days/],
  [products(5), 'How much does this desk weigh?'],
  [sales(), 'What is the total of the order PO-4400?'],
  [categories(), 'In which city was Trade Fair 2025 held?'],
];
