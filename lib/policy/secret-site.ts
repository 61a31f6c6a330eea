/** The site of `home`, its subdomains and its move to https; never another port or plain http. */
export function isSecretSite(address: string, home: string): boolean {
  if (!URL.canParse(address) || !URL.canParse(home)) {
    return false;
  }
  const [there, given] = [new URL(address), new URL(home)];
  const site = given.hostname.replace(/^www\./, '');
  return (
    (there.hostname === site || there.hostname.endsWith(`.${site}`)) &&
    there.port === given.port &&
    (there.protocol === given.protocol || there.protocol === 'https:')
  );
}
