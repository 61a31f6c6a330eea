/** An address as a link if it is a web page's, and as text otherwise. */
export function PageLink({ url, label }: { url: string; label?: string }) {
  if (!/^https?:\/\//.test(url)) {
    return <span class="clipped">{label || url}</span>;
  }
  return (
    <a class="clipped" href={url} title={url} target="_blank" rel="noreferrer">
      {label || url.replace(/^https?:\/\//, '').replace(/\/$/, '')}
    </a>
  );
}
