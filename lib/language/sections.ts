/** Tells the words for a site's own parts from the names of what people keep there. Unknown words count as names. */
import { isWord } from './lexicon';
import { hasWord, nameWords } from './request-words';
import { isPlural, singular, squeeze, terms } from './terms';

const words = (text: string) => new Set(text.trim().split(/\s+/).map(singular));

/** What stands below one of these is a section, whatever it is called. */
const SETTINGS = words(`admin administration settings preferences prefs options config configuration
  setup manage management`);
/** These may stand where a record's name would, as in `/projects/new`. */
const VIEWS = words('new add create edit index list all overview search');
/** These hold records though they are not in the plural. */
const HOLDERS = words('wiki blog tag user profile project folder page channel group team category');
/** Addresses are nearly always English, whatever the language of the page. */
const SECTIONS = words(`about access account action activity address advanced agent alert alias
  analytics api app appearance application appointment approval archive article asset attachment
  attribute audit authentication author automation backup basic bill billing board book booking
  bookmark branch brand budget calendar campaign card case catalog catalogue class client code
  collaborator collection comment company component connection console contact content contract
  coupon course currency custom customer dashboard data database deal default department deployment
  detail device directory discount discussion display doc document domain draft email employee entry
  environment event expense explore extension feature feed field file filter form forum gallery
  general global help history home hook identity image inbox info information integration inventory
  invitation invoice issue item job key label language layout lead library link local localization
  location log mail main media meeting member membership menu merge message milestone model module my
  network news note notification order org organisation organization package panel participant
  password payment people permission personal photo pipeline plan playlist plugin policy portal post
  price priority privacy product public pull query queue question quote record region release repo
  report repository request resource review roadmap role room rule run sale schedule security server
  service shipping shop site source space staff stat statistic status statuses stock storage store
  subscription supplier support system table task tax template term theme ticket time timeline token
  tool topic tracker transaction type ui usage variable vendor version view web webhook widget
  workflow workspace your html htm php asp aspx jsp cgi do`);
/** The further words of which a field's label may be made. */
const LABELS = words(`name title subject summary description text body first last full display
  phone number city country zone date day week month daily weekly digest start end due amount
  quantity size colour color owner assignee url website visibility private active enable allow show
  hide send receive notify use require only every per format signature mode dark level limit`);

const LONGEST_NAME = 4;
const LONGEST_LABEL = 60;

const isKnown = (word: string) =>
  [SECTIONS, SETTINGS, VIEWS, HOLDERS].some((set) => set.has(singular(word)));
const isLabelWord = (word: string) => isKnown(word) || LABELS.has(singular(word));

/**
 * Whether one part of an address names a section. `above` is the part before it, or `*` if that is a
 * name, and `sorts` are the site's own sorts of things, in the singular.
 */
export function namesSection(part: string, above: string, sorts: ReadonlySet<string>): boolean {
  const own = nameWords(part.replace(/^(new|add|edit)(?=[a-z]{4})(?!ress)/, '$1-'));
  const last = nameWords(above).at(-1) ?? '';
  const isInSettings = SETTINGS.has(singular(last));
  // Below an owner's name, words with hyphens are the name of what is theirs: `/ann/order-notes`.
  if (!/^[a-z._-]+$/i.test(part) || (above === '*' && /\w-\w/.test(part))) {
    return false;
  }
  if (!isInSettings && (isPlural(last) || HOLDERS.has(last))) {
    return own.every((word) => VIEWS.has(word) || SETTINGS.has(singular(word)));
  }
  const isSort = (word: string) =>
    isPlural(word) && (sorts.has(singular(word)) || (isInSettings && own.length === 1));
  return own.every((word) => isKnown(word) || isSort(word));
}

/** A parameter whose value someone has typed. `page` also chooses a section. */
export function holdsSearch(parameter: string): boolean {
  return parameter !== 'page' && hasWord(nameWords(parameter), 'searchField');
}

/** A link's name without its count, unless a word of it may be a record's. */
export function sectionName(name: string, sorts: ReadonlySet<string>): string | undefined {
  const bare = squeeze(name.replace(/\(?\d[\d.,]*\)?/g, ' '));
  const own = terms(bare).filter((term) => !isWord(term, 'stopWord'));
  const isPlain = own.every((term) => isKnown(term) || sorts.has(singular(term)));
  return isPlain && own.length > 0 && own.length <= LONGEST_NAME ? bare : undefined;
}

/** A label without its marks, unless it holds a number, an address, a secret or a name: "Quota for Ann". */
export function fieldLabel(label: string, needs?: 'some' | 'every'): string | undefined {
  const bare = squeeze(label.replace(/[:*]/g, ' '));
  const named = bare.match(/(?<=(?:^|\s)\p{Ll}+ .*)\p{Lu}\p{Ll}+|\p{Lu}\p{L}+(?=['’]s\b)/gu) ?? [];
  const hasName = named.some((word) => !isLabelWord(word.toLowerCase()));
  const own = terms(bare).filter((term) => !isWord(term, 'stopWord'));
  const isShort = own.length > 0 && bare.length <= LONGEST_LABEL;
  const isPlain = !needs || own[needs](isLabelWord);
  return isShort && isPlain && !hasName && !/[\d@{}"“«]|\w\.\w/.test(bare) ? bare : undefined;
}
