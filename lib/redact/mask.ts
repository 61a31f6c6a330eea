import luhn from 'fast-luhn';
import { mapText } from './map-text';

const PARAMETER = /([?&#;])([\w.%[\]-]+)=([^&#\s"'<>|]+)/g;
const SENSITIVE_NAME =
  /token|secret|passw|pwd|credential|signature|session|jwt|api.?key|(?:^|[_.-])(?:key|code|sig|sid|auth|otp|state|nonce|ticket)$/i;
const WEB_ADDRESS = /https?:\/\/[^\s"'<>|]+/g;
const USER_INFO = /(?<=:\/\/)[^/@]+@/;
/** A long run of letters and digits, as in a reset link. Words joined by hyphens are not one. */
const OPAQUE = /(?<=[/=])(?=[\w-]*\d)(?=[\w-]*[a-z0-9]{16})[\w.-]{24,}/gi;
const JSON_WEB_TOKEN = /\beyJ[\w-]+\.[\w-]+\.[\w-]*/g;
const CARD_LIKE = /(?<!\d)(?:\d{13,19}|\d{4}([ -])\d{4,6}\1\d{4,5}(?:\1\d{4})?)(?!\d)/g;

/** Plain data that is fit to leave the browser: no URL tokens, no card numbers. */
export function maskForModel<T>(data: T): T {
  return mapText(data, (text) =>
    text
      .replace(PARAMETER, (whole, lead, name) =>
        SENSITIVE_NAME.test(name) ? `${lead}${name}=[masked]` : whole,
      )
      .replace(WEB_ADDRESS, (url) =>
        url.replace(USER_INFO, '[masked]@').replace(OPAQUE, '[masked]'),
      )
      .replace(JSON_WEB_TOKEN, '[masked]')
      .replace(CARD_LIKE, (number) => (isCardLike(number) ? '[card]' : number)),
  );
}

const BEARER = /\b(Bearer|Basic|[Tt]oken)\s+(?=\S*[\d=])[\w.~+/=-]{8,}/g;
const NAMED_VALUE = /([\w.-]{1,64})((?:\\?")?\s?[:=]\s?(?:\\?")?)([^\s"',;&}]+)/g;
const CREDENTIAL =
  /token|secret|passw|pwd|credential|cookie|sess(?:ion)?.?id|session$|authorization|jwt|api.?key/i;

/** A page's log may also hold a header, or a credential after its name. */
export function maskLogged<T>(data: T): T {
  return mapText(maskForModel(data), (text) =>
    text
      .replace(BEARER, '$1 [masked]')
      .replace(NAMED_VALUE, (whole, name, sign) =>
        CREDENTIAL.test(name) ? `${name}${sign}[masked]` : whole,
      ),
  );
}

/** Four groups of four are masked on sight; other lengths only if the Luhn check digit fits. */
function isCardLike(number: string): boolean {
  const digits = number.replace(/\D/g, '');
  return /^\d{4}([ -]\d{4}){3}$/.test(number) || (digits.length >= 13 && luhn(digits));
}

/** The mask takes `state` for OAuth's. As a plain word, it is a list's filter. */
const FILTER = /(?<=[?&])state=[a-z]{1,12}(?![^&#\s"])/g;

/** An address with a token, a JSON web token or a card number, anywhere in plain data. */
export function holdsToken(data: unknown): boolean {
  const text = JSON.stringify(data).replace(FILTER, '');
  return maskForModel(text) !== text;
}
