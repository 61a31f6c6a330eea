import { useWords } from './words';

export function Icon({ name }) {
  return (
    <svg aria-hidden="true" width="18" height="18">
      <use xlinkHref={`#pplx-icon-${name}`} />
    </svg>
  );
}

export function IconButton({ label, icon, ...rest }) {
  const t = useWords();
  return (
    <button aria-label={t(label)} data-state="closed" type="button" {...rest}>
      <div>
        <Icon name={icon} />
      </div>
    </button>
  );
}
